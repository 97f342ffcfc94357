import type { Deadline } from "../../games/common/deadline.js";
import { refuse } from "../../games/common/lines.js";
import { plural } from "../../games/common/words.js";
import type { Judgement } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { View } from "../../games/contract/types.js";
import { changedAt, depthOf } from "../play/history.js";
import type { AnyLog, Log } from "../play/log.js";
import { isLostByMarks, viewOf, walk } from "../play/play.js";
import { isStep } from "../play/schema.js";
import { topOf } from "../store/stack.js";
import { figuresOf } from "./figures.js";
import { type JudgedMove, type ReviewSummary, summariseReview, type Think } from "./review-summary.js";

/**
 * What a review must know in advance: how the game ends, and the steps of each line of play that began at a bookmark
 * and was taken back to it. One that showed anything hidden is no trial.
 */
function lookAhead({ started, events }: Log): { last: View; trials: number[][] } {
  const trials: number[][] = [];
  const { play, take } = walk(started);
  let tried: number[] = [];
  let hasShown = false;
  for (const event of events) {
    take(event);
    if (play.bookmark !== undefined && depthOf(play) > play.bookmark) {
      if (event.type === "moved" || event.type === "redone") tried.push(play.steps);
      hasShown ||= event.type === "moved" && gameOf(play).rules.reveals(event.move);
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
  const [game, { started, events }] = [gameOf(log), log];
  const { judge: newJudge = refuse(`${game.title} has no review`), leadsTo } = game.coach ?? {};
  const { last, trials } = lookAhead(log);
  const trialAt = new Map(trials.flatMap((steps) => steps.map((step) => [step, steps] as const)));
  const judged: JudgedMove[] = [];
  const thinks: Think[] = [];

  const { play, take } = walk(started);
  const judge = newJudge(last);
  let lastStepMs = 0;
  for (const [index, event] of events.entries()) {
    const step = play.steps + 1;
    const move = event.type === "moved" ? event.move : event.type === "redone" ? topOf(play.undone)?.move : undefined;

    const [next, trial] = [events[index + 1], trialAt.get(step)];
    const isPassing = move && next?.type === "moved" && leadsTo?.(move, next.move);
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

    take(event);
  }
  // A move that uncovers loses by itself. A grid that is filled wrongly was lost by the first wrong mark still on it.
  const standing = new Set(isLostByMarks(play) ? changedAt(play).values() : []);
  return summariseReview(play, judged, thinks, standing, figuresOf(log));
}
