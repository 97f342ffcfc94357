import type { Log } from "../../events/play/log.js";
import type { Digest } from "../../events/projections/mistakes.js";
import { digestOf } from "../../events/projections/mistakes.js";
import type { Review } from "../../events/projections/review.js";
import { wholeReview } from "../../events/projections/review.js";
import type { JudgedMove } from "../../events/projections/review-summary.js";
import type { Deadline } from "../../games/common/deadline.js";
import type { Job } from "../work.js";
import { THINKING_TIME_LIMIT_S } from "../work.js";

const REPORT_INTERVAL_S = 0.1;

export const judgeAll: Job<Log, Review> = (log, { deadlineIn, report }) => {
  let [reported, isReportDue] = [0, deadlineIn(REPORT_INTERVAL_S)];
  function onProgress(moves: readonly JudgedMove[]): void {
    if (!isReportDue()) return;
    report({ type: "judged", moves: moves.slice(reported) });
    [reported, isReportDue] = [moves.length, deadlineIn(REPORT_INTERVAL_S)];
  }
  return wholeReview(log, () => deadlineIn(THINKING_TIME_LIMIT_S), onProgress);
};

const OUT_OF_TIME = Symbol("out of time");

/** Gives nothing if the whole review would take longer than `ms`. */
export const digest: Job<{ log: Log; ms: number }, Digest | undefined> = ({ log, ms }, { deadlineIn }) => {
  const isOver = deadlineIn(ms / 1000);
  function deadlineForMove(): Deadline {
    if (isOver()) throw OUT_OF_TIME;
    const isLate = deadlineIn(THINKING_TIME_LIMIT_S);
    return () => {
      if (isOver()) throw OUT_OF_TIME;
      return isLate();
    };
  }
  try {
    return digestOf(log, deadlineForMove);
  } catch (error) {
    if (error === OUT_OF_TIME) return undefined;
    throw error;
  }
};
