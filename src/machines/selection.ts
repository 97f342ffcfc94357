import { assign, setup } from "xstate";
import type { Play } from "../events/play.js";
import type { Puzzle } from "../games/types.js";
import { type LineEvent, type SessionInput, sessionMachine } from "./session.js";

export interface SelectionInput {
  readonly puzzles: readonly Puzzle[];
  /** Opens a log for a new game. */
  readonly startGame: (puzzle: Puzzle) => SessionInput;
}

export interface SelectionContext extends SelectionInput {
  readonly choice: number;
  readonly play?: Play;
}

/** The number typed at a list, or NaN. */
export const choiceIn = ({ text }: LineEvent): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

export const selectionMachine = setup({
  types: {
    input: {} as SelectionInput,
    context: {} as SelectionContext,
    events: {} as LineEvent,
    output: {} as { play?: Play },
  },
  actors: { session: sessionMachine },
  guards: {
    isPuzzle: ({ context, event }) => choiceIn(event) >= 1 && choiceIn(event) <= context.puzzles.length,
    isGoBack: ({ context, event }) => choiceIn(event) === context.puzzles.length + 1,
  },
  actions: {
    showPuzzles: (_, _params: { puzzles: readonly Puzzle[] }) => {},
    keepChoice: assign({ choice: ({ event }) => choiceIn(event) }),
    keepResult: assign({ play: (_, play: Play) => play }),
  },
}).createMachine({
  id: "selection",
  description: "Picks one of the loaded puzzles and plays it.",
  context: ({ input }) => ({ ...input, choice: 0 }),
  initial: "choosing",
  output: ({ context }) => ({ play: context.play }),
  states: {
    choosing: {
      description: "Lists the puzzles. Anything but a number from the list is asked again.",
      entry: { type: "showPuzzles", params: ({ context }) => ({ puzzles: context.puzzles }) },
      on: {
        line: [
          { guard: "isPuzzle", actions: "keepChoice", target: "solving" },
          { guard: "isGoBack", target: "done" },
        ],
      },
    },
    solving: {
      description: "A session plays the puzzle from its givens.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => context.startGame(context.puzzles[context.choice - 1]),
        onDone: { actions: { type: "keepResult", params: ({ event }) => event.output }, target: "done" },
      },
    },
    done: { type: "final", description: "Back to the menu." },
  },
});
