import { UsageError } from "../errors.js";
import { withProgress } from "../terminal/progress.js";
import { exportPuzzles, formatName, writing } from "./shared/export.js";
import { thinker } from "./shared/jobs.js";
import { defineCommand, jobs, seed, whole } from "./shared/options.js";
import { findGame, freshSeed, gameNames, ordering, orderOf, suggestGames } from "./shared/order.js";

export const command = defineCommand({
  positionals: { game: { type: "string", demandOption: true, describe: "ships or mines", suggest: suggestGames } },
  options: { ...ordering, seed, count: whole("count", "How many puzzles (1)", 1), jobs, ...writing },
  examples: [
    ["$0 generate ships --count 30 --difficulty hard --out sheets.pdf"],
    ["$0 generate mines --size expert --format tatham"],
  ],
  async run(argv) {
    const game = findGame(argv.game);
    if (!game) throw new UsageError(`the game must be ${gameNames()}, not "${argv.game}"`);
    const [order, format] = [orderOf(argv, game), formatName(argv) ?? "board"];
    const { count = 1, seed = freshSeed() } = argv;
    const recipes = function* () {
      for (let index = 1; index <= count; index++) yield { game, order, seed, index };
    };
    const puzzles = thinker.batch("generate", recipes(), argv.jobs);
    // Puzzles that scroll by on the same terminal show the progress themselves.
    const isScrolling = argv.out === undefined && process.stdout.isTTY;
    await exportPuzzles(game, isScrolling ? puzzles : withProgress(puzzles, count, "puzzles"), count, format, argv);
  },
});
