import { assertEvent, assign, type SnapshotFrom, setup } from "xstate";
import type { Log } from "../../events/play/log.js";
import type { Review } from "../../events/projections/review.js";
import type { JudgedMove, ReviewSummary } from "../../events/projections/review-summary.js";
import { actorOf, outputOf, problemOf } from "../work.js";
import { judgeAll } from "./jobs.js";

export interface ReviewInput {
  readonly log: Log;
  readonly isFinished: boolean;
}

export interface ReviewContext extends ReviewInput {
  /** By step. */
  readonly verdicts: Readonly<Record<number, JudgedMove | undefined>>;
  readonly summary?: ReviewSummary;
  readonly problem?: string;
}

type ReviewEvent = { readonly type: "judged"; readonly moves: readonly JudgedMove[] } | { readonly type: "cancel" };

const byStep = (moves: readonly JudgedMove[]) => Object.fromEntries(moves.map((move) => [move.step, move]));

export const reviewMachine = setup({
  types: { input: {} as ReviewInput, context: {} as ReviewContext, events: {} as ReviewEvent },
  actors: { judgeAll: actorOf(judgeAll) },
  guards: { isFinished: ({ context }) => context.isFinished },
  actions: {
    addVerdicts: assign(({ context, event }) => {
      assertEvent(event, "judged");
      return { verdicts: { ...context.verdicts, ...byStep(event.moves) } };
    }),
    keepReview: assign((_, { moves, summary }: Review) => ({ verdicts: byStep(moves), summary })),
    keepProblem: assign({ problem: (_, problem: string) => problem }),
  },
}).createMachine({
  id: "review",
  description: "Judges the moves of a game while it is being watched.",
  context: ({ input }) => ({ ...input, verdicts: {} }),
  initial: "withheld",
  states: {
    withheld: {
      description: "A game with no judge has no review, and one of an unfinished game would give its answers away.",
      always: { guard: "isFinished", target: "judging" },
    },
    judging: {
      description: "The verdicts come in as they are worked out.",
      invoke: {
        id: "judgeAll",
        src: "judgeAll",
        input: ({ context }) => context.log,
        onDone: { actions: { type: "keepReview", params: outputOf }, target: "judged" },
        onError: { actions: { type: "keepProblem", params: problemOf }, target: "stopped" },
      },
      on: { judged: { actions: "addVerdicts" }, cancel: "stopped" },
    },
    judged: { type: "final", description: "Every move has its verdict." },
    stopped: { type: "final", description: "The verdicts so far stand." },
  },
});

export type ReviewSnapshot = SnapshotFrom<typeof reviewMachine>;
