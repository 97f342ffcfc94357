import { groupBy, sum } from "../../games/common/lists.js";
import { type Figure, type Judgement, VERDICTS, type Verdict } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import { catalogueOf, taughtIn } from "../../games/contract/game.js";
import type { Status } from "../../games/contract/types.js";
import type { Play } from "../play/play.js";

export interface JudgedMove extends Judgement {
  readonly step: number;
  readonly move: string;
  /** Set if a hint played it. */
  readonly hinted?: true;
}

export interface Think {
  readonly step: number;
  readonly ms: number;
}

/** How one technique fared in a game. */
export interface TechniqueUse {
  readonly technique: string;
  readonly title: string;
  /** The moves that the player proved with it, and those where it was there to see and a hint or a fault came instead. */
  readonly used: number;
  readonly missed: number;
  /** The time spent before all of those. */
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
  /** The step that lost the game, if it was lost. */
  readonly losingStep: number | null;
  readonly longestThinks: readonly Think[];
  readonly hints: number;
  /** From the easiest to the hardest. */
  readonly techniques: readonly TechniqueUse[];
  /** The technique that would repay practice most. */
  readonly practise: string | null;
  readonly figures: readonly Figure[];
}

const THINKS_LISTED = 3;
const LEAST_PACE_TO_PRACTISE_MS = 500;

/** A move that the player could have done better. */
export const isMistake = ({ verdict }: Pick<Judgement, "verdict">): boolean =>
  verdict === "blunder" || verdict === "needless-guess";

function techniquesOf(play: Play, judged: readonly JudgedMove[], thinks: readonly Think[]): TechniqueUse[] {
  const byTechnique = groupBy(judged, (move) => move.technique);
  return catalogueOf(gameOf(play)).flatMap(({ name, title }) => {
    const moves = byTechnique.get(name) ?? [];
    const used = moves.filter(({ verdict, hinted }) => verdict === "proved" && !hinted).length;
    const missed = moves.filter((move) => isMistake(move) || move.hinted).length;
    const ms = sum(moves.map(({ step }) => thinks[step - 1].ms));
    return used + missed > 0 ? [{ technique: name, title, used, missed, ms }] : [];
  });
}

/** The one missed most often, or else the one that took longest to see. If none gave any trouble, the next one up. */
function mostInNeed(play: Play, uses: readonly TechniqueUse[]): string | null {
  const taught = taughtIn(gameOf(play)).map(({ name }) => name);
  const pace = ({ ms, used, missed }: TechniqueUse) => ms / (used + missed);
  const met = uses.filter(({ technique }) => taught.includes(technique));
  const [worst] = met.toSorted((a, b) => b.missed - a.missed || pace(b) - pace(a));
  if (!worst || worst.missed > 0 || pace(worst) >= LEAST_PACE_TO_PRACTISE_MS) return worst?.technique ?? null;
  return taught[taught.indexOf(met[met.length - 1].technique) + 1] ?? worst.technique;
}

/** `thinks` has an entry for every step, and `standing` the steps whose marks may have lost the game. */
export function summariseReview(
  play: Play,
  judged: readonly JudgedMove[],
  thinks: readonly Think[],
  standing: ReadonlySet<number>,
  figures: readonly Figure[],
): ReviewSummary {
  const count = (verdict: Verdict) => judged.filter((move) => move.verdict === verdict && !move.timedOut).length;
  const { status, steps, ms } = play;
  const { source } = play.started;
  const fatal = judged.find(({ verdict, step }) => verdict === "blunder" && standing.has(step));
  const techniques = techniquesOf(play, judged, thinks);
  return {
    status,
    mode: source?.mode ?? "classic",
    ...(source?.rigged && { rigged: true }),
    steps,
    ms,
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, count(verdict)])) as ReviewSummary["verdicts"],
    trials: count("trial"),
    followOns: count("follow-on"),
    losingStep: status === "lost" ? (fatal?.step ?? steps) : null,
    longestThinks: thinks.toSorted((a, b) => b.ms - a.ms).slice(0, THINKS_LISTED),
    hints: play.aidsUsed,
    techniques,
    practise: mostInNeed(play, techniques),
    figures,
  };
}
