import { type Figure, type Judgement, VERDICTS, type Verdict } from "../games/coach.js";
import type { Deadline } from "../games/deadline.js";
import type { Move, Status } from "../games/types.js";
import type { AnyLog, Log } from "./log.js";
import { changedAt, type Play, viewOf, walk } from "./play.js";
import { isStep } from "./schema.js";

export interface JudgedMove extends Judgement {
  readonly step: number;
  readonly move: string;
}

export interface Think {
  readonly step: number;
  readonly ms: number;
}

export interface ReviewSummary {
  readonly status: Status;
  readonly steps: number;
  readonly ms: number;
  readonly verdicts: Readonly<Record<(typeof VERDICTS)[number], number>>;
  /** The step that lost the game, if it was lost. */
  readonly losingStep: number | null;
  readonly longestThinks: readonly Think[];
  readonly hints: number;
  readonly figures: readonly Figure[];
}

const THINKS_LISTED = 3;

/** Judges each move by what could be seen just before it. `deadline` makes a new time limit for each. */
export function* review(log: AnyLog, deadline: () => Deadline): Generator<JudgedMove, ReviewSummary> {
  const { game, started, events }: Log = log;
  const judged: JudgedMove[] = [];
  const moves: Move[] = [];
  const thinks: Think[] = [];
  const { play, take } = walk(game, started);
  const judge = game.coach.judge();
  let lastStepMs = 0;
  for (const [index, event] of events.entries()) {
    const step = play.steps + 1;
    const move = event.type === "moved" ? event.move : event.type === "redone" ? play.undone?.move : undefined;
    if (move) {
      const view = viewOf(play);
      const next = events[index + 1];
      const isPassing = next?.type === "moved" && game.coach.leadsTo(move, next.move);
      const judgement = isPassing ? undefined : judge.weigh(view, move, deadline());
      if (judgement) {
        const judgedMove = { step, move: game.rules.describe(view, move), ...judgement };
        judged.push(judgedMove);
        yield judgedMove;
      }
      moves.push(move);
    }
    if (event.type === "undone") judge.undone?.();
    if (isStep(event)) {
      thinks.push({ step, ms: event.ms - lastStepMs });
      lastStepMs = event.ms;
    }
    take(event);
  }
  const count = (verdict: Verdict) => judged.filter((move) => move.verdict === verdict && !move.timedOut).length;
  const { status, steps, ms } = play;
  return {
    status,
    steps,
    ms,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, count(verdict)])) as Record<Verdict, number>,
    losingStep: status === "lost" ? losingStep(play, judged) : null,
    longestThinks: thinks.sort((a, b) => b.ms - a.ms).slice(0, THINKS_LISTED),
    hints: play.aidsUsed,
    figures: game.coach.figures(play.board, { moves, ms }),
  };
}

/** The first blunder that was never put right, or else the last move. */
function losingStep(play: Play, judged: readonly JudgedMove[]): number {
  const standing = new Set(changedAt(play).values());
  return judged.find(({ verdict, step }) => verdict === "blunder" && standing.has(step))?.step ?? play.steps;
}
