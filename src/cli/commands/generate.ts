import { freshSeed } from "../../app/opening.js";
import { Refusal } from "../../games/common/refusal.js";
import { eitherOf, quoted } from "../../games/common/words.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Game } from "../../games/contract/game.js";
import type { Order } from "../../games/contract/setter.js";
import { LEVELS, type Level, levelNamed } from "../../games/contract/technique.js";
import type { Puzzle } from "../../games/contract/types.js";
import { withDistinctNames } from "../../games/reading/read.js";
import { deadlineIn } from "../../machines/work.js";
import { UsageError } from "../errors.js";
import { GAMES, namesOfGames } from "../installed.js";
import { withProgress } from "../terminal/progress.js";
import { runBatch } from "../workers/runner.js";
import { defineCommand, jobs, seed, text, whole } from "./arguments/options.js";
import { eitherGame, findGame, orderingOf, orderOf, suggestSizes } from "./arguments/order.js";
import { checkNotRead, destinationOf, writing } from "./files/destination.js";
import { exportPuzzles } from "./files/export.js";

/** The items of an option that takes a list. If it was left out, the one item is `undefined`. */
function listIn(name: string, list: string | undefined): (string | undefined)[] {
  const items = list?.split(",").map((item) => item.trim().toLowerCase()) ?? [undefined];
  if (items.some((item) => item === ""))
    throw new UsageError(`--${name} has an empty item in ${quoted(list as string)}`);
  return items;
}

function levelsIn(list: string | undefined): (Level | undefined)[] {
  return listIn("difficulty", list).map((item) => {
    const level = levelNamed(item);
    if (item && !level) throw new UsageError(`--difficulty takes ${eitherOf(LEVELS)}, not ${quoted(item)}`);
    return level;
  });
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** Every size at every level, ordered so that the first n, for any n, are spread evenly over both. */
function ordersIn(order: Order): Order[] {
  const [sizes, levels] = [listIn("size", order.size), levelsIn(order.difficulty)];
  const count = sizes.length * levels.length;
  const cycle = count / greatestDivisor(sizes.length, levels.length);
  return Array.from({ length: count }, (_, turn) => ({
    ...order,
    size: sizes[(turn + Math.floor(turn / cycle)) % sizes.length],
    difficulty: levels[turn % levels.length],
  }));
}

/** Each puzzle in a file, completed at each level. One that is refused is reported, and the rest go on. */
async function completed(game: Game, source: string, order: Order, seed: string): Promise<Puzzle[]> {
  const complete = game.workbench?.complete;
  if (!complete) throw new UsageError(`--from does not apply to ${game.title}`);
  const { passes, readable, puzzlesIn } = await import("./files/puzzles.js");
  const [levels, puzzles] = [levelsIn(order.difficulty), [] as Puzzle[]];
  for (const found of readable(puzzlesIn(source, { takesLogs: true, picturesOf: [game] })))
    for (const level of levels)
      passes(found, () => {
        if (found.game !== game) throw new Refusal(`this is a ${found.game.title} puzzle`);
        puzzles.push(complete(found.puzzle, level, seed, deadlineIn()));
      });
  return withDistinctNames(puzzles);
}

/** The appraisal of a generated puzzle, which its generator has already proved and graded. */
function vouchedFor(puzzle: Puzzle & Partial<Appraisal>): Appraisal | undefined {
  const { solution, difficulty, rating } = puzzle;
  return solution && { solutions: "one", solution, difficulty, rating };
}

const ordering = orderingOf(GAMES);

export const command = defineCommand({
  positionals: { game: { type: "string", demandOption: true, describe: eitherGame(), suggest: namesOfGames } },
  options: {
    ...ordering,
    size: { ...text(`${ordering.size?.describe ?? "The size"}; or a list, such as 8x8,10x10`), suggest: suggestSizes },
    difficulty: {
      ...text(`${ordering.difficulty?.describe ?? "The level"}: ${eitherOf(LEVELS)}; or a list`),
      suggest: () => LEVELS,
    },
    from: text("Battleships: a picture of a fleet, or an unfinished puzzle, to add the fewest givens to"),
    seed,
    count: whole("count", "How many puzzles in all (one of each size and level)", 1),
    jobs,
    ...writing,
  },
  examples: [
    ["$0 generate ships --count 24 --size 8x8,10x10 --difficulty easy,medium,hard --out booklet.pdf"],
    ["$0 generate ships --from fleet.txt --difficulty medium"],
    ["$0 generate mines --size expert --format tatham"],
  ],
  async run(argv) {
    const game = findGame(argv.game);
    if (!game) throw new UsageError(`the game must be ${eitherGame()}, not "${argv.game}"`);
    const order = orderOf(argv, game);
    const usualFormat = game.formats.some(({ name }) => name === "board") ? "board" : "json";
    const to = { ...destinationOf(argv, usualFormat), appraisalOf: vouchedFor };
    if (argv.from !== undefined) {
      const stray = Object.keys(order).find((name) => name !== "difficulty") ?? (argv.count && "count");
      if (stray) throw new UsageError(`--from takes the ${stray} from its file, so it cannot have --${stray}`);
      checkNotRead(argv.from, to);
      // With no seed named, the same file gives the same puzzle, and the same levels are within reach.
      const puzzles = await completed(game, argv.from, order, argv.seed ?? "");
      return puzzles.length > 0 ? exportPuzzles(game, puzzles, puzzles.length, to) : undefined;
    }
    const orders = ordersIn(order);
    const { count = orders.length, seed = freshSeed() } = argv;
    const recipes = function* () {
      for (let index = 1; index <= count; index++)
        yield { game: game.name, order: orders[(index - 1) % orders.length], seed, index };
    };
    const puzzles = runBatch("generate", recipes(), argv.jobs);
    // Puzzles that scroll by on the same terminal show the progress themselves.
    const isScrolling = argv.out === undefined && process.stdout.isTTY;
    await exportPuzzles(game, isScrolling ? puzzles : withProgress(puzzles, count, "puzzles"), count, to);
  },
});
