import { assign, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Puzzle } from "../../games/contract/types.js";
import { openGame } from "../lobby/requests.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import type { SessionInput } from "../session/context.js";
import type { sessionMachine } from "../session/index.js";
import { problemOf, unprovided } from "../work.js";

export interface SelectionInput {
  readonly puzzles: readonly Puzzle[];
}

export interface SelectionContext extends SelectionInput {
  readonly choice: number;
  readonly game?: SessionInput;
  readonly result?: Play;
}

/** The number typed at a list, or NaN. */
export const choiceIn = ({ text }: LineEvent): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

/** It does not import the session, so that the menu appears before that is loaded. */
export const selectionChart = setup({
  types: {
    input: {} as SelectionInput,
    context: {} as SelectionContext,
    events: {} as LineEvent,
    output: {} as { play?: Play },
    meta: {} as ViewMeta,
  },
  actors: { session: unprovided("session") as unknown as typeof sessionMachine, openGame },
  guards: {
    isPuzzle: ({ context, event }) => choiceIn(event) >= 1 && choiceIn(event) <= context.puzzles.length,
    isGoBack: ({ context, event }) => choiceIn(event) === context.puzzles.length + 1,
  },
  actions: {
    showPuzzles: (_, _params: { puzzles: readonly Puzzle[] }) => {},
    showProblem: (_, _problem: string) => {},
    keepChoice: assign({ choice: ({ event }) => choiceIn(event) }),
    keepGame: assign({ game: (_, game: SessionInput) => game }),
    keepResult: assign({ result: (_, play: Play) => play }),
  },
}).createMachine({
  id: "selection",
  description: "Picks one of the loaded puzzles and plays it.",
  context: ({ input }) => ({ ...input, choice: 0 }),
  initial: "choosing",
  output: ({ context }) => ({ play: context.result }),
  states: {
    choosing: {
      description: "Lists the puzzles. Anything but a number from the list is asked again.",
      meta: { prompt: "> " },
      entry: { type: "showPuzzles", params: ({ context }) => ({ puzzles: context.puzzles }) },
      on: {
        line: [
          { guard: "isPuzzle", actions: "keepChoice", target: "opening" },
          { guard: "isGoBack", target: "done" },
        ],
      },
    },
    opening: {
      description: "Starts a log for the puzzle.",
      tags: "busy",
      invoke: {
        id: "openGame",
        src: "openGame",
        input: ({ context }) => ({ type: "puzzle", puzzle: context.puzzles[context.choice - 1] }),
        onDone: { actions: { type: "keepGame", params: ({ event }) => event.output }, target: "solving" },
        onError: { actions: { type: "showProblem", params: problemOf }, target: "choosing" },
      },
    },
    solving: {
      description: "A session plays the puzzle from its givens.",
      invoke: {
        id: "session",
        src: "session",
        input: ({ context }) => context.game as SessionInput,
        onDone: { actions: { type: "keepResult", params: ({ event }) => event.output }, target: "done" },
      },
    },
    done: { type: "final", description: "Back to the menu." },
  },
});
