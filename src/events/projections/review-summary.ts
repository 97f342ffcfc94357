import { type Figure, type Judgement, VERDICTS, type Verdict } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import type { Status } from "../../games/contract/types.js";
import { changedAt } from "../play/history.js";
import type { Log } from "../play/log.js";
import { isLostByMarks, type Play } from "../play/play.js";
import { effortOf, type WastedClick } from "./figures.js";
import { isMistake, type Occasion, type TechniqueUse, techniquesOf, toPractise } from "./review-techniques.js";

export interface JudgedMove extends Judgement {
  readonly step: number;
  readonly move: string;
  /** Set if a hint played it. */
  readonly hinted?: true;
}

/** The time between a step and the one before. */
export interface Think {
  readonly step: number;
  readonly ms: number;
}

export interface ReviewSummary {
  readonly status: Status;
  /** "classic", or the name of the rules that an imported game was played by. */
  readonly mode: string;
  /** Set if the program rescued or punished guesses. Only the proved moves are then judged. */
  readonly rigged?: true;
  readonly steps: number;
  readonly ms: number;
  readonly verdicts: Readonly<Record<(typeof VERDICTS)[number], number>>;
  readonly trials: number;
  readonly followOns: number;
  readonly slips: number;
  /** The step that lost the game, if it was lost. */
  readonly losingStep: number | null;
  /** The steps of the few moves that matter, the weightiest first. */
  readonly keySteps: readonly number[];
  readonly longestThinks: readonly Think[];
  readonly hints: number;
  /** From the easiest to the hardest. */
  readonly techniques: readonly TechniqueUse[];
  /** The technique that would repay practice most, if any would. */
  readonly practise: string | null;
  readonly wastedClicks: readonly WastedClick[];
  readonly figures: readonly Figure[];
}

const THINKS_LISTED = 3;
const MOST_KEY_STEPS = 3;

/** The move that lost comes first, then blunders that were left on the board, other blunders, and the riskiest guesses. */
function keyStepsOf(judged: readonly JudgedMove[], losingStep: number | null, standing: ReadonlySet<number>): number[] {
  const rank = ({ step, verdict }: JudgedMove) =>
    step === losingStep ? 0 : verdict !== "blunder" ? 3 : standing.has(step) ? 1 : 2;
  return judged
    .filter((move) => isMistake(move) || move.step === losingStep)
    .sort((a, b) => rank(a) - rank(b) || (b.risk ?? 0) - (a.risk ?? 0))
    .slice(0, MOST_KEY_STEPS)
    .map(({ step }) => step);
}

interface Findings {
  readonly judged: readonly JudgedMove[];
  readonly occasions: readonly Occasion[];
  readonly thinks: readonly Think[];
}

/** `play` is the game at the end of its log. */
export function summariseReview(log: Log, play: Play, { judged, occasions, thinks }: Findings): ReviewSummary {
  const count = (verdict: Verdict) => judged.filter((move) => move.verdict === verdict && !move.timedOut).length;
  const [game, { status, steps, ms }, { source }] = [gameOf(log), play, log.started];
  const standing = new Set(status === "won" ? [] : changedAt(play).values());
  // A move that uncovers loses by itself. A grid that is filled wrongly was lost by the first wrong mark still on it.
  const firstWrong = judged.find(({ verdict, step }) => verdict === "blunder" && standing.has(step));
  const losingStep = status !== "lost" ? null : isLostByMarks(play) && firstWrong ? firstWrong.step : steps;
  const techniques = techniquesOf(game, occasions);
  return {
    status,
    mode: source?.mode ?? "classic",
    ...(source?.rigged && { rigged: true }),
    steps,
    ms,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, count(verdict)])) as ReviewSummary["verdicts"],
    trials: count("trial"),
    followOns: count("follow-on"),
    slips: count("slip"),
    losingStep,
    keySteps: keyStepsOf(judged, losingStep, standing),
    longestThinks: thinks.toSorted((a, b) => b.ms - a.ms).slice(0, THINKS_LISTED),
    hints: play.aidsUsed,
    techniques,
    practise: toPractise(game, techniques),
    ...effortOf(log),
  };
}
