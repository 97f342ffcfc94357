import { assign, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import { outputOf, unprovided } from "../work.js";
import { choiceIn, selectionChart } from "./selection.js";

export interface Win {
  readonly initials: string;
  readonly puzzle: string;
}

export interface MenuInput {
  /** Offered for as long as nothing has been loaded. */
  readonly starters: readonly Puzzle[];
}

interface MenuContext extends MenuInput {
  readonly puzzles: readonly Puzzle[];
  readonly wins: readonly Win[];
  readonly filename: string;
}

const isChoice =
  (choice: number) =>
  ({ event }: { event: LineEvent }) =>
    choiceIn(event) === choice;

export const menuChart = setup({
  types: { input: {} as MenuInput, context: {} as MenuContext, events: {} as LineEvent, meta: {} as ViewMeta },
  actors: {
    selection: selectionChart,
    /** Gives all of a file's puzzles, or fails with a Refusal. */
    readPuzzles: unprovided<readonly Puzzle[], { filename: string }>("readPuzzles"),
    writeHistory: unprovided<void, { filename: string; wins: readonly Win[] }>("writeHistory"),
  },
  guards: {
    isList: isChoice(1),
    isLoad: isChoice(2),
    isPlay: isChoice(3),
    isQuit: isChoice(4),
    isEmpty: ({ event }) => event.text.trim() === "",
    wasLeft: (_, play: Play | undefined) => play?.status === "playing",
  },
  actions: {
    showMenu: () => {},
    showPlayers: (_, _params: { wins: readonly Win[] }) => {},
    showProblem: (_, _params: { error: unknown }) => {},
    showLoadHeading: () => {},
    showQuitHeading: () => {},
    keepFilename: assign({ filename: ({ event }) => event.text.trim() }),
    // A map keeps a key where it first stood, so loading a name again replaces it in place.
    addPuzzles: assign({
      puzzles: ({ context }, loaded: readonly Puzzle[]) => [
        ...new Map([...context.puzzles, ...loaded].map((puzzle) => [puzzle.name, puzzle])).values(),
      ],
    }),
    addWin: assign({
      wins: ({ context: { wins } }, play: Play | undefined) =>
        play?.initials ? [...wins, { initials: play.initials, puzzle: play.started.puzzle.name }] : wins,
    }),
  },
}).createMachine({
  id: "menu",
  description: "The BattleSweeper main menu.",
  context: ({ input }) => ({ ...input, puzzles: [], wins: [], filename: "" }),
  initial: "choosing",
  states: {
    choosing: {
      description: "Anything but 1 to 4 is asked again.",
      meta: { prompt: "> " },
      entry: "showMenu",
      on: {
        line: [
          { guard: "isList", target: "listingPlayers" },
          { guard: "isLoad", target: "askingPuzzleFile" },
          { guard: "isPlay", target: "selecting" },
          { guard: "isQuit", target: "askingHistoryFile" },
        ],
      },
    },
    listingPlayers: {
      description: "Shows who has solved what, and returns without waiting.",
      entry: { type: "showPlayers", params: ({ context }) => ({ wins: context.wins }) },
      always: "choosing",
    },
    askingPuzzleFile: {
      description: "Asks for a puzzle's file name.",
      meta: { prompt: "Enter a filename: " },
      entry: "showLoadHeading",
      on: { line: { actions: "keepFilename", target: "loading" } },
    },
    loading: {
      description: "Reads the file, and solves the puzzle if it comes with no solution.",
      tags: "busy",
      invoke: {
        id: "readPuzzles",
        src: "readPuzzles",
        input: ({ context }) => ({ filename: context.filename }),
        onDone: { actions: { type: "addPuzzles", params: outputOf }, target: "choosing" },
        onError: { actions: { type: "showProblem", params: ({ event }) => event }, target: "choosing" },
      },
    },
    selecting: {
      description: "Puzzle selection, and the game that it starts.",
      invoke: {
        id: "selection",
        src: "selection",
        input: ({ context: { puzzles, starters } }) => ({
          puzzles: puzzles.length > 0 ? puzzles : starters,
        }),
        onDone: [
          { guard: { type: "wasLeft", params: ({ event }) => event.output.play }, target: "closed" },
          { actions: { type: "addWin", params: ({ event }) => event.output.play }, target: "choosing" },
        ],
      },
    },
    askingHistoryFile: {
      description: "Asks where to write the players. An empty answer writes nothing.",
      meta: { prompt: "Enter player history filename: " },
      entry: "showQuitHeading",
      on: {
        line: [
          { guard: "isEmpty", target: "closed" },
          { actions: "keepFilename", target: "saving" },
        ],
      },
    },
    saving: {
      description: "Writes the history file, keeping any file that it would destroy.",
      tags: "busy",
      invoke: {
        id: "writeHistory",
        src: "writeHistory",
        input: ({ context: { filename, wins } }) => ({ filename, wins }),
        onDone: "closed",
        onError: { actions: { type: "showProblem", params: ({ event }) => event }, target: "closed" },
      },
    },
    closed: { type: "final", description: "The run is over." },
  },
});
