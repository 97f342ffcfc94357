import type { Log } from "../../events/play/log.js";
import type { Digest } from "../../events/projections/mistakes.js";
import { digestOf } from "../../events/projections/mistakes.js";
import { review } from "../../events/projections/review.js";
import type { JudgedMove, ReviewSummary } from "../../events/projections/review-summary.js";
import type { Deadline } from "../../games/common/deadline.js";
import { NO_DEADLINE } from "../../games/common/deadline.js";
import type { Job } from "../work.js";
import { THINKING_TIME_LIMIT_S } from "../work.js";

const REPORT_INTERVAL_S = 0.1;

export interface Review {
  readonly moves: readonly JudgedMove[];
  readonly summary: ReviewSummary;
}

export const judgeAll: Job<Log, Review> = (log, { deadlineIn, report }) => {
  const judging = review(log, () => deadlineIn(THINKING_TIME_LIMIT_S));
  const moves: JudgedMove[] = [];
  let [reported, isReportDue] = [0, deadlineIn(REPORT_INTERVAL_S)];
  for (let next = judging.next(); ; next = judging.next()) {
    if (next.done) return { moves, summary: next.value };
    moves.push(next.value);
    if (!isReportDue()) continue;
    report({ type: "judged", moves: moves.slice(reported) });
    [reported, isReportDue] = [moves.length, deadlineIn(REPORT_INTERVAL_S)];
  }
};

const OUT_OF_TIME = Symbol("out of time");

/** Gives nothing if the whole review would take longer than `ms`. */
export const digest: Job<{ log: Log; ms: number }, Digest | undefined> = ({ log, ms }, { deadlineIn }) => {
  const isOver = deadlineIn(ms / 1000);
  const within = (isLate: Deadline) => () => {
    if (isOver()) throw OUT_OF_TIME;
    return isLate();
  };
  try {
    return digestOf(log, () => {
      within(NO_DEADLINE)();
      return within(deadlineIn(THINKING_TIME_LIMIT_S));
    });
  } catch (error) {
    if (error === OUT_OF_TIME) return undefined;
    throw error;
  }
};
