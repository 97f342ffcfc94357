import { assign, setup } from "xstate";
import type { Play } from "../../events/play/play.js";
import type { Figure } from "../../games/contract/coach.js";
import type { ViewMeta } from "../meta.js";
import { unprovided } from "../work.js";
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
  readonly request?: PageRequest;
}

export type ResultEvent = { readonly type: "review" | "retry" | "restart" | "again" | "home" | "quit" };

const requesting = (request: (context: ResultContext) => PageRequest) =>
  ({
    actions: { type: "keepRequest", params: ({ context }: { context: ResultContext }) => request(context) },
    target: "done",
  }) as const;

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
  actions: {
    keepOutcome: assign({ outcome: (_, outcome: Outcome) => outcome }),
    keepRequest: assign({ request: (_, request: PageRequest) => request }),
  },
}).createMachine({
  id: "result",
  description: "The end of a game: how it went, and what to do next.",
  context: ({ input }) => input,
  output: ({ context }) => ({ request: context.request }),
  initial: "showing",
  states: {
    showing: {
      description: "The last board is shown at once, and the records follow.",
      meta: { screen: "result" },
      invoke: {
        id: "sumUp",
        src: "sumUp",
        input: ({ context }) => context.log,
        onDone: { actions: { type: "keepOutcome", params: ({ event }) => event.output } },
        onError: {},
      },
      on: {
        review: requesting(({ log }) => ({ type: "watch", log, step: "end" })),
        retry: {
          guard: "wasLost",
          ...requesting(({ log, play }) => ({ type: "branch", log, step: play.steps - 1 })),
          description: "Goes on from the move before, in a new log. The loss stays in the records.",
        },
        restart: requesting(({ log, play }) => ({ type: "branch", log, step: play.floor })),
        again: requesting(({ log }) => ({ type: "again", log })),
        home: requesting(() => ({ type: "home" })),
        quit: requesting(() => ({ type: "quit" })),
      },
    },
    done: { type: "final", description: "The player has chosen what comes next." },
  },
});
