import { existsSync } from "node:fs";
import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import type { Design } from "../../games/contract/workbench.js";
import { UsageError } from "../errors.js";
import { GAMES } from "../kits/index.js";
import { editorScreen } from "../screen/editor/index.js";
import { GAME_SCREENS } from "../screen/index.js";
import { notice } from "../terminal/output.js";
import { defineCommand, text, viewing } from "./arguments/options.js";
import { findGame, ordering, suggestGames } from "./arguments/order.js";
import { destinationOf } from "./files/destination.js";
import { ONLY_THE_FIRST, puzzlesIn } from "./files/puzzles.js";
import { CurrentDesign, type Offer } from "./hosting/current-design.js";
import { CurrentGame } from "./hosting/current-game.js";
import { runFullScreen } from "./hosting/full-screen.js";
import { usesFullScreen } from "./hosting/views.js";

interface Subject {
  readonly game: Game;
  readonly design: Design;
  readonly offer?: Offer;
}

/** With no game named, the size says which it is: only Minesweeper's have a name or a count of mines. */
function blank(games: readonly Game[], size: string | undefined): Subject {
  const isPlain = /^[\d\sx×]*$/i.test(size ?? "");
  const takesSize = ({ workbench }: Game) => !(attempt(() => workbench.begin(size)) instanceof Refusal);
  const game = (isPlain ? undefined : games.find(takesSize)) ?? games[0];
  return { game, design: game.workbench.begin(size) };
}

function opened(argument: string): Subject {
  const [first, second] = puzzlesIn(argument, { takesLogs: true, picturesOf: GAMES });
  if (first instanceof Refusal) throw first;
  const { game, puzzle, format, isWhole } = first;
  // Saving over a document, a picture, a log or a file of several puzzles would lose what the design does not hold.
  const path = isWhole && existsSync(argument) ? argument : undefined;
  return {
    game,
    design: game.workbench.designOf(puzzle),
    offer: { path, format: path && format, message: second && ONLY_THE_FIRST },
  };
}

export const command = defineCommand({
  positionals: {
    puzzle: {
      type: "string",
      describe: "A puzzle to open; or ships or mines, for an empty board",
      suggest: suggestGames,
    },
  },
  options: {
    size: ordering.size,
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
    const named = out === undefined ? {} : { path: out, format: destinationOf({ out }, "board").format };
    const subject = puzzle === undefined || game ? blank(game ? [game] : GAMES, size) : opened(puzzle);
    if (!usesFullScreen({})) throw new UsageError("the editor needs a terminal for its input and its output");

    const troubles: string[] = [];
    const tell = (text: string) => troubles.push(text);
    const current = new CurrentDesign(tell);
    const left = puzzle === undefined && size === undefined ? current.resume(named) : undefined;
    const input = left ?? current.open(subject.game, subject.design, { ...subject.offer, ...named });
    const machine = current.editor(new CurrentGame(tell));
    const screens = { ...GAME_SCREENS, editor: editorScreen };
    const output = await runFullScreen({ machine, input, screens, standing: troubles }, argv);
    for (const line of [...current.close(output), ...troubles]) notice(line);
  },
});
