import type { Log } from "../events/play/log.js";
import { review } from "../events/projections/review.js";
import type { JudgedMove, ReviewSummary } from "../events/projections/review-summary.js";
import type { Grid } from "../games/common/grid.js";
import { Refusal } from "../games/common/refusal.js";
import type { Advice, Aid, Question } from "../games/contract/coach.js";
import type { Game } from "../games/contract/game.js";
import type { Order } from "../games/contract/setter.js";
import type { Command, Move, Puzzle } from "../games/contract/types.js";
import { type Job, THINKING_TIME_LIMIT_S } from "./work.js";

const REPORT_INTERVAL_S = 0.1;

export const advise: Job<{ game: Game; aid: Aid } & Omit<Question, "deadline">, Advice> = (
  { game, aid, view, changedAt },
  { deadlineIn },
) => game.coach.advise(aid, { view, changedAt, deadline: deadlineIn(THINKING_TIME_LIMIT_S) });

export const decide: Job<{ game: Game; board: Grid; command: Command }, Move | undefined> = (
  { game, board, command },
  { deadlineIn },
) => {
  const move = game.rules.decide(board, command, deadlineIn(Infinity));
  if (move instanceof Refusal) throw move;
  return move;
};

export const deal: Job<{ game: Game; order: Order; seed: string }, Puzzle> = ({ game, order, seed }, { deadlineIn }) =>
  game.setter.deal(order, seed, deadlineIn(Infinity));

export const generate: Job<{ game: Game; order: Order; seed: string; index: number }, Puzzle> = (
  { game, order, seed, index },
  { deadlineIn },
) => game.setter.generate(order, seed, index, deadlineIn(Infinity));

export const prepare: Job<{ game: Game; puzzle: Puzzle }, Puzzle> = ({ game, puzzle }, { deadlineIn }) =>
  game.prepare(puzzle, deadlineIn());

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
