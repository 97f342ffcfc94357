import { assign, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Figure } from "../../games/contract/coach.js";
import type { ViewMeta } from "../meta.js";
import { outputOf, unprovided } from "../work.js";
import type { PageRequest } from "./requests.js";
/** How a finished game stands among the others. */
export interface Outcome {
  /** Whether it counts in the records: a first go at its puzzle, with no help. */
  readonly isClean: boolean;
  /** Set if it was won in less time than any before it under its heading. */
  readonly isBest?: boolean;
  /** The clean wins in a row under its heading, or for a daily puzzle, the days in a row. */
  readonly streak: number;
  readonly figures: readonly Figure[];
}

export interface ResultInput {
  readonly log: string;
  readonly play: Play;
  readonly problem?: string;
}

interface ResultContext extends ResultInput {
  readonly outcome?: Outcome;
}

export type ResultEvent = { readonly type: "review" | "retry" | "restart" | "again" | "home" | "quit" };

/** Where each choice leads. */
const requestsAfter = ({ log, play }: ResultInput): Record<ResultEvent["type"], PageRequest> => ({
  review: { type: "watch", log, step: "end" },
  retry: { type: "branch", log, step: play.steps - 1 },
  restart: { type: "branch", log, step: play.floor },
  again: { type: "again", log },
  home: { type: "home" },
  quit: { type: "quit" },
});

export const resultMachine = setup({
  types: {
    input: {} as ResultInput,
    context: {} as ResultContext,
    events: {} as ResultEvent,
    output: {} as { request?: PageRequest },
    meta: {} as ViewMeta,
  },
  actors: { sumUp: unprovided<Outcome, string>("sumUp") },
  guards: { wasLost: ({ context }) => context.play.status === "lost" },
  actions: { keepOutcome: assign({ outcome: (_, outcome: Outcome) => outcome }) },
}).createMachine({
  id: "result",
  description: "The end of a game: how it went, and what to do next.",
  context: ({ input }) => input,
  output: ({ event }) => ({ request: event.output as PageRequest }),
  initial: "showing",
  states: {
    showing: {
      description: "The last board is shown at once, and the records follow.",
      meta: { screen: "result" },
      invoke: {
        id: "sumUp",
        src: "sumUp",
        input: ({ context }) => context.log,
        onDone: { actions: { type: "keepOutcome", params: outputOf } },
        onError: {},
      },
      on: {
        review: "done",
        retry: {
          guard: "wasLost",
          target: "done",
          description: "Goes on from the move before, in a new log. The loss stays in the records.",
        },
        restart: "done",
        again: "done",
        home: "done",
        quit: "done",
      },
    },
    done: {
      type: "final",
      description: "The player has chosen what comes next.",
      output: ({ context, event }) => requestsAfter(context)[event.type],
    },
  },
});
