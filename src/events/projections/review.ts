import type { Deadline } from "../../games/common/deadline.js";
import { plural } from "../../games/common/words.js";
import type { Click, Judgement } from "../../games/contract/coach.js";
import type { Move, View } from "../../games/contract/types.js";
import type { AnyLog, Log } from "../play/log.js";
import { changedAt, depthOf, viewOf, walk } from "../play/play.js";
import { isStep } from "../play/schema.js";
import { type JudgedMove, type ReviewSummary, summariseReview, type Think } from "./review-summary.js";

/**
 * What a review must know in advance: how the game ends, and the steps of each line of play that began at a bookmark
 * and was taken back to it. One that showed anything hidden is no trial.
 */
function lookAhead({ game, started, events }: Log): { last: View; trials: number[][] } {
  const trials: number[][] = [];
  const { play, take } = walk(game, started);
  let tried: number[] = [];
  let hasShown = false;
  for (const event of events) {
    take(event);
    if (play.bookmark !== undefined && depthOf(play) > play.bookmark) {
      if (event.type === "moved" || event.type === "redone") tried.push(play.steps);
      hasShown ||= event.type === "moved" && game.coach.reveals(event.move);
    } else {
      if (event.type === "undone" && tried.length > 0 && !hasShown) trials.push(tried);
      [tried, hasShown] = [[], false];
    }
  }
  return { last: viewOf(play), trials };
}

const trialOf = (steps: readonly number[]): Judgement => ({
  verdict: "trial",
  risk: 0,
  text: `A trial of ${plural(steps.length, "move")} from the bookmark, which was taken back.`,
});

/** Judges each move by what could be seen just before it. `deadline` makes a new time limit for each. */
export function* review(anyLog: AnyLog, deadline: () => Deadline): Generator<JudgedMove, ReviewSummary> {
  const log: Log = anyLog;
  const { game, started, events } = log;
  const { last, trials } = lookAhead(log);
  const trialAt = new Map(trials.flatMap((steps) => steps.map((step) => [step, steps] as const)));
  const judged: JudgedMove[] = [];
  const thinks: Think[] = [];
  const effort = { moves: [] as Move[], wasted: [] as Click[], ms: 0 };
  const { play, take } = walk(game, started);
  const judge = game.coach.judge(last);
  let lastStepMs = 0;
  for (const [index, event] of events.entries()) {
    const step = play.steps + 1;
    const move = event.type === "moved" ? event.move : event.type === "redone" ? play.undone?.move : undefined;
    const isChore = game.rules.chore?.(play.board) !== undefined;
    const [next, trial] = [events[index + 1], trialAt.get(step)];
    const isPassing = move && next?.type === "moved" && game.coach.leadsTo(move, next.move);
    if (move && (trial ? trial[0] === step : !isPassing)) {
      const view = viewOf(play);
      const judgement = trial ? trialOf(trial) : judge.weigh(view, move, deadline());
      // A rigged game's log has only its last layout, so even a seeming blunder may be a guess that was punished.
      if (judgement && (judgement.verdict === "proved" || !started.source?.rigged)) {
        const hinted = event.type === "moved" && event.hinted;
        judged.push({ step, move: game.rules.describe(view, move), ...judgement, ...(hinted && { hinted }) });
        yield judged[judged.length - 1];
      }
    }
    if (event.type === "undone") judge.undone?.();
    if (isStep(event)) {
      thinks.push({ step, ms: event.ms - lastStepMs });
      lastStepMs = event.ms;
    }
    if (!isChore) {
      if (move) effort.moves.push(move);
      if (event.type === "wasted") effort.wasted.push(event.click);
      if (game.rules.isUnderWay(play.board) && event.type !== "signed") effort.ms += event.ms - play.ms;
    }
    take(event);
  }
  // A move that uncovers loses by itself. A grid that is filled wrongly was lost by the first wrong mark still on it.
  const isLostByMarks = play.status === "lost" && play.done && !game.coach.reveals(play.done.move);
  const standing = new Set(isLostByMarks ? changedAt(play).values() : []);
  return summariseReview(play, judged, thinks, standing, game.coach.figures(play.board, effort));
}
