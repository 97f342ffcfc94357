import { Refusal } from "../../games/common/refusal.js";
import { UsageError } from "../errors.js";
import { GAMES } from "../kits/index.js";
import { defineCommand, flag, seed, viewing } from "./arguments/options.js";
import { findGame, gameNames, ordering, orderOf, suggestGames } from "./arguments/order.js";
import { firstLog, namesPuzzle, puzzlesIn } from "./files/puzzles.js";
import { playInView, usesFullScreen } from "./hosting/views.js";

export const command = defineCommand({
  positionals: {
    what: { type: "string", describe: "ships, mines or a puzzle; a picker opens if left out", suggest: suggestGames },
  },
  options: { ...ordering, seed, daily: flag("Today's puzzle, the same for everyone"), ...viewing },
  examples: [["$0 play ships --size 8x8 --difficulty hard"], ["$0 play mines --daily"], ["$0 play puzzle.txt --lines"]],
  async run(argv) {
    const { what, daily, seed } = argv;
    const game = what === undefined ? (daily ? GAMES[0] : undefined) : findGame(what);
    const order = orderOf(argv, game);
    if (daily && seed !== undefined)
      throw new UsageError("--daily takes its seed from the date, so it cannot have --seed");
    if (game)
      return playInView({ request: daily ? { type: "daily", game, order } : { type: "new", game, order, seed } }, argv);
    if (daily || seed !== undefined)
      throw new UsageError(`--${daily ? "daily" : "seed"} applies only to a new game of ${gameNames()}`);
    if (what !== undefined && /^\w+$/.test(what) && !namesPuzzle(what))
      throw new Refusal(`${what} is not ${gameNames()}, and no file has that name`);

    const puzzles = what === undefined ? undefined : [...puzzlesIn(what)];
    if (puzzles && (puzzles.length === 1 || !usesFullScreen(argv)))
      return playInView({ log: await firstLog(puzzles) }, argv);
    if (!usesFullScreen(argv))
      throw new UsageError(`the picker needs the full screen; name a puzzle, or ${gameNames()}`);
    await (await import("./hosting/lobby.js")).runLobby({ puzzles }, argv);
  },
});
