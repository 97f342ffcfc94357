import { assign, setup } from "xstate";
import type { Standing } from "../../events/projections/progress.js";
import type { Stats } from "../../events/projections/stats.js";
import type { Trend } from "../../events/projections/trends.js";
import type { ViewMeta } from "../meta.js";
import { outputOf, unprovided } from "../work.js";

/** The record of one kind of game, and what the reviews say of the latest. */
export interface KindOfGame extends Stats {
  readonly trends: readonly Trend[];
}

/** All that the logs say of how the player is getting on. */
export interface ProgressReport {
  readonly date: number;
  readonly records: readonly KindOfGame[];
  /** Games that were played in other programs. They set no record here. */
  readonly imported: readonly KindOfGame[];
  /** How many games the trends lack, since there was no time to review them. */
  readonly unreviewed: number;
  readonly standings: readonly Standing[];
  /** For each game whose trainer has been used: the rating at first, and after each drill. */
  readonly ratings: readonly { readonly game: string; readonly values: readonly number[] }[];
}

export const progressMachine = setup({
  types: {
    input: {} as ProgressReport,
    context: {} as { readonly report: ProgressReport },
    events: {} as { type: "close" },
    meta: {} as ViewMeta,
  },
  actors: { reviewAll: unprovided<ProgressReport>("reviewAll") },
  guards: { isWhole: ({ context }) => context.report.unreviewed === 0 },
  actions: { keepReport: assign({ report: (_, report: ProgressReport) => report }) },
}).createMachine({
  id: "progress",
  description: "The player's records, trends, ratings and techniques.",
  context: ({ input }) => ({ report: input }),
  meta: { screen: "progress" },
  output: {},
  on: { close: ".closed" },
  initial: "opening",
  states: {
    opening: {
      description: "What is known is shown at once.",
      always: [{ guard: "isWhole", target: "showing" }, { target: "catchingUp" }],
    },
    catchingUp: {
      description: "Reviews the games that the trends lack.",
      invoke: {
        id: "reviewAll",
        src: "reviewAll",
        onDone: { actions: { type: "keepReport", params: outputOf }, target: "showing" },
        onError: "showing",
      },
    },
    showing: { description: "Any game that is still left waits for the next time." },
    closed: { type: "final", description: "The player has seen enough." },
  },
});
