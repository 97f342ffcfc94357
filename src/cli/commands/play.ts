import { Refusal } from "../../games/common/refusal.js";
import { report, UsageError } from "../errors.js";
import { GAMES, namesOfGames } from "../installed.js";
import { defineCommand, flag, seed, text, viewing } from "./arguments/options.js";
import { eitherGame, findGame, orderingOf, orderOf } from "./arguments/order.js";
import { firstRequest, namesPuzzle, puzzlesIn } from "./files/puzzles.js";
import { playInView, usesFullScreen } from "./hosting/views.js";

export const command = defineCommand({
  positionals: {
    what: {
      type: "string",
      describe: `${namesOfGames().join(", ")} or a puzzle; a picker opens if left out`,
      suggest: namesOfGames,
    },
  },
  options: {
    ...orderingOf(GAMES),
    seed,
    daily: flag("Today's puzzle, the same for everyone"),
    date: text("With --daily: an earlier day, such as 2027-01-31"),
    ...viewing,
  },
  examples: [
    ...GAMES.filter(({ setter }) => setter?.options?.difficulty).map(({ name }): [string] => [
      `$0 play ${name} --difficulty hard`,
    ]),
    ["$0 play puzzle.txt --lines"],
  ],
  async run(argv) {
    const { what, date: day, daily = day !== undefined, seed } = argv;
    const game = what === undefined ? (daily ? GAMES[0] : undefined) : findGame(what);
    const order = orderOf(argv, game);
    if (daily && seed !== undefined)
      throw new UsageError("--daily takes its seed from the date, so it cannot have --seed");
    if (game)
      return playInView({ game: game.name, order, ...(daily ? { type: "daily", day } : { type: "new", seed }) }, argv);
    if (daily || seed !== undefined)
      throw new UsageError(`--${daily ? "daily" : "seed"} applies only to a new game of ${eitherGame()}`);
    if (what !== undefined && /^\w+$/.test(what) && !namesPuzzle(what))
      throw new Refusal(`${what} is not ${eitherGame()}, and no file has that name`);

    const all = what === undefined ? [] : [...puzzlesIn(what)];
    if (all.length === 1 || (all.length > 1 && !usesFullScreen(argv))) return playInView(await firstRequest(all), argv);
    if (!usesFullScreen(argv))
      throw new UsageError(`the picker needs the full screen; name a puzzle, or ${eitherGame()}`);
    const puzzles = all.flatMap((found) => (found instanceof Refusal ? [] : found.puzzle));
    if (all.length > 0 && puzzles.length === 0) throw all[0];
    const { runLobby } = await import("./hosting/screens.js");
    await runLobby(all.length > 0 ? { type: "contents", puzzles } : { type: "home" }, argv);
    for (const found of all) if (found instanceof Refusal) report(found);
  },
});
