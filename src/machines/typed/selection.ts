import { type AnyActorLogic, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Puzzle } from "../../games/contract/types.js";
import { openGame } from "../lobby/requests.js";
import type { LineEvent, ViewMeta } from "../meta.js";
import { handedOn, problemOf, unprovided } from "../work.js";

export interface SelectionInput {
  readonly puzzles: readonly Puzzle[];
}

/** The number typed at a list, or NaN. */
export const choiceIn = ({ text }: LineEvent): number => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

/** It does not import the session, so that the menu appears before that is loaded. */
export const selectionChart = setup({
  types: {
    input: {} as SelectionInput,
    context: {} as SelectionInput,
    events: {} as LineEvent,
    output: {} as { play?: Play },
    meta: {} as ViewMeta,
  },
  actors: { session: unprovided("session") as AnyActorLogic, openGame },
  guards: {
    isPuzzle: ({ context, event }) => choiceIn(event) >= 1 && choiceIn(event) <= context.puzzles.length,
    isGoBack: ({ context, event }) => choiceIn(event) === context.puzzles.length + 1,
  },
  actions: {
    showPuzzles: (_, _params: { puzzles: readonly Puzzle[] }) => {},
    showProblem: (_, _problem: string) => {},
  },
}).createMachine({
  id: "selection",
  description: "Picks one of the loaded puzzles and plays it.",
  context: ({ input }) => input,
  initial: "choosing",
  output: ({ event }) => ({ play: event.output as Play | undefined }),
  states: {
    choosing: {
      description: "Lists the puzzles. Anything but a number from the list is asked again.",
      meta: { prompt: "> " },
      entry: { type: "showPuzzles", params: ({ context }) => ({ puzzles: context.puzzles }) },
      on: {
        line: [
          { guard: "isPuzzle", target: "opening" },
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
        input: ({ context, event }) => ({ type: "puzzle", puzzle: context.puzzles[choiceIn(event) - 1] }),
        onDone: "solving",
        onError: { actions: { type: "showProblem", params: problemOf }, target: "choosing" },
      },
    },
    solving: {
      description: "A session plays the puzzle from its givens.",
      invoke: { id: "session", src: "session", input: handedOn, onDone: "done" },
    },
    done: { type: "final", description: "Back to the menu, with any game that was played.", output: handedOn },
  },
});
