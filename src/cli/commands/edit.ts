import { existsSync } from "node:fs";
import type { Opening } from "../../app/editing.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Design } from "../../games/contract/workbench.js";
import { ONLY_THE_FIRST } from "../../games/reading/read.js";
import { UsageError } from "../errors.js";
import { GAMES, namesOfGames } from "../installed.js";
import { notice } from "../terminal/output.js";
import { defineCommand, text, viewing } from "./arguments/options.js";
import { findGame, orderingOf } from "./arguments/order.js";
import { destinationOf } from "./files/destination.js";
import { puzzlesIn } from "./files/puzzles.js";
import { app } from "./hosting/app.js";
import { runFullScreen } from "./hosting/screens.js";
import { usesFullScreen } from "./hosting/views.js";

interface Subject {
  readonly game: Game;
  readonly design: Design;
  readonly opening?: Opening;
}

/** With no game named, the size says which it is: only Minesweeper's have a name or a count of mines. */
function blank(games: readonly Game[], size: string | undefined): Subject {
  const isPlain = /^[\d\sx×]*$/i.test(size ?? "");
  const takesSize = ({ workbench }: Game) => !(attempt(() => workbench?.begin(size)) instanceof Refusal);
  const game = (isPlain ? undefined : games.find(takesSize)) ?? games[0];
  return { game, design: abilityOf(game, "workbench").begin(size) };
}

function opened(argument: string): Subject {
  const [first, second] = puzzlesIn(argument, { takesLogs: true, picturesOf: GAMES });
  if (first instanceof Refusal) throw first;
  const { game, puzzle, format, isWhole } = first;
  // A document, a picture, a log or a file of several puzzles is not the design's own file.
  const file = isWhole && existsSync(argument) ? { path: argument, format } : undefined;
  return {
    game,
    design: abilityOf(game, "workbench").designOf(puzzle),
    opening: { file, message: second && ONLY_THE_FIRST },
  };
}

export const command = defineCommand({
  positionals: {
    puzzle: {
      type: "string",
      describe: "A puzzle to open; or ships or mines, for an empty board",
      suggest: namesOfGames,
    },
  },
  options: {
    size: orderingOf(GAMES).size as ReturnType<typeof text>,
    out: text("The file to offer to save in"),
    ascii: viewing.ascii,
    inspect: viewing.inspect,
  },
  examples: [["$0 edit --size 8x8 --out monday.txt"], ["$0 edit mines --size expert"], ["$0 edit puzzle.json"]],
  async run(argv) {
    const { puzzle, size, out } = argv;
    const game = puzzle === undefined ? undefined : findGame(puzzle);
    if (puzzle !== undefined && !game && size !== undefined)
      throw new UsageError("--size applies only to an empty board; z resizes a puzzle in the editor");
    const named =
      out === undefined ? {} : { file: { path: out, format: destinationOf({ out }, "board").format, isChosen: true } };
    const subject =
      puzzle === undefined || game
        ? blank(game ? [game] : GAMES.filter(({ workbench }) => workbench), size)
        : opened(puzzle);
    if (!usesFullScreen({})) throw new UsageError("the editor needs a terminal for its input and its output");

    const { editing } = await app.pages();
    const open = puzzle === undefined && size === undefined ? editing.resume : editing.open;
    await runFullScreen(
      editing.machine,
      await open(subject.game.name, subject.design, { ...subject.opening, ...named }),
      argv,
    );
    for (const line of app.notices.lines) notice(line);
  },
});
