import type { Deadline } from "../../games/common/deadline.js";
import { refuse } from "../../games/common/lines.js";
import { plural } from "../../games/common/words.js";
import type { Judgement } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import { moveMadeBy } from "../play/history.js";
import type { AnyLog, Log } from "../play/log.js";
import { viewOf, walk } from "../play/play.js";
import { isStep } from "../play/schema.js";
import { hindsightOf } from "./hindsight.js";
import { type JudgedMove, type ReviewSummary, summariseReview, type Think } from "./review-summary.js";
import { isMistake, type Occasion, occasionOf } from "./review-techniques.js";

const trialOf = (steps: readonly number[]): Judgement => ({
  verdict: "trial",
  risk: 0,
  text: `You tried ${plural(steps.length, "move")} from the bookmark, and went back to it.`,
});

const asSlip = (judgement: Judgement | undefined): Judgement | undefined =>
  judgement && (isMistake(judgement) || judgement.verdict === "follow-on")
    ? { verdict: "slip", risk: judgement.risk, text: "You took it back at once." }
    : judgement;

/** Judges each move by what could be seen just before it. `deadline` makes a new time limit for each. */
export function* review(anyLog: AnyLog, deadline: () => Deadline): Generator<JudgedMove, ReviewSummary> {
  const log: Log = anyLog;
  const [game, { started, events }] = [gameOf(log), log];
  const { judge: newJudge = refuse(`${game.title} has no review`), leadsTo } = game.coach ?? {};
  const { last, trials, takenBack, chores } = hindsightOf(log);
  const trialAt = new Map(trials.flatMap((steps) => steps.map((step) => [step, steps] as const)));
  const [judged, occasions, thinks] = [[] as JudgedMove[], [] as Occasion[], [] as Think[]];

  const { play, take } = walk(started);
  const judge = newJudge(last);
  let lastStepMs = 0;
  // A player may think, place some flags, which are not judged, and only then make the move that is.
  let longestThinkMs = 0;
  for (const [index, event] of events.entries()) {
    const step = play.steps + 1;
    const isOwnStep = isStep(event) && !chores.has(step);
    if (isOwnStep) {
      thinks.push({ step, ms: event.ms - lastStepMs });
      longestThinkMs = Math.max(longestThinkMs, event.ms - lastStepMs);
    }
    if (isStep(event)) lastStepMs = event.ms;

    const move = moveMadeBy(event, play);
    const [next, trial] = [events[index + 1], trialAt.get(step)];
    const isPassing = move && next?.type === "moved" && leadsTo?.(move, next.move);
    if (move && isOwnStep && (trial ? trial[0] === step : !isPassing)) {
      const view = viewOf(play);
      const weighed = trial ? trialOf(trial) : judge.weigh(view, move, deadline());
      const judgement = takenBack.has(step) ? asSlip(weighed) : weighed;
      // In a rigged game the mines moved, and the log has only the last layout, so only proved moves can be judged.
      if (judgement && (judgement.verdict === "proved" || !started.source?.rigged)) {
        const hinted = event.type === "moved" && event.hinted;
        const entry = { step, move: game.rules.describe(view, move), ...judgement, ...(hinted && { hinted }) };
        judged.push(entry);
        occasions.push(occasionOf(view, move, entry, longestThinkMs));
        longestThinkMs = 0;
        yield entry;
      }
    }
    if (event.type === "undone") judge.undone?.();
    take(event);
  }
  return summariseReview(log, play, { judged, occasions, thinks });
}

export interface Review {
  readonly moves: readonly JudgedMove[];
  readonly summary: ReviewSummary;
}

/** A review, run to its end. After each move, `onProgress` is given all those judged so far. */
export function wholeReview(
  log: AnyLog,
  deadline: () => Deadline,
  onProgress?: (moves: readonly JudgedMove[]) => void,
): Review {
  const [judging, moves] = [review(log, deadline), [] as JudgedMove[]];
  for (let next = judging.next(); ; next = judging.next()) {
    if (next.done) return { moves, summary: next.value };
    moves.push(next.value);
    onProgress?.(moves);
  }
}
