import { placeOf, type Size } from "../../games/common/grid.js";
import { groupBy, sum } from "../../games/common/lists.js";
import type { Judgement } from "../../games/contract/coach.js";
import { catalogueOf, type Game, taughtIn } from "../../games/contract/game.js";
import { cellsIn } from "../../games/contract/rules.js";
import type { Move } from "../../games/contract/types.js";

/** A player is taken to be looking at the cells within this many rows and columns of their move. */
const SIGHT = 2;
/** A slow move takes at least this long, and this many times as long as the player's median move. */
const SLOW = { ms: 3000, times: 4 };
/** A technique that gives trouble less often than this is known, and the trouble was haste. */
const LEAST_SHARE_OF_TROUBLE = 1 / 5;

/** A move that the player could have done better. */
export const isMistake = ({ verdict }: Pick<Judgement, "verdict">): boolean =>
  verdict === "blunder" || verdict === "needless-guess";

/** What one judged move says of the player's skill. It has no outcome if it says nothing. */
export interface Occasion {
  readonly technique?: string;
  readonly outcome?: "used" | "missed";
  readonly ms: number;
}

/** How one technique fared in a game. */
export interface TechniqueUse {
  readonly technique: string;
  readonly title: string;
  /** The moves that the player proved with it, and how many of those took long to find. */
  readonly used: number;
  readonly slow: number;
  /** The moves that it gave a hint for, and the mistakes that were made close to where it applied. */
  readonly missed: number;
  /** The time spent before all of those. */
  readonly ms: number;
}

function isInSight(size: Size, one: number, other: number): boolean {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(size, one), placeOf(size, other)];
  return Math.abs(row - otherRow) <= SIGHT && Math.abs(column - otherColumn) <= SIGHT;
}

/** A mistake counts as missing a technique only if that applied close to the move, where the player was looking. */
export function occasionOf(size: Size, move: Move, judgement: Judgement & { hinted?: true }, ms: number): Occasion {
  const { verdict, technique, hinted, cells = [] } = judgement;
  const wasInSight = () => cellsIn(move).some((played) => cells.some((cell) => isInSight(size, played, cell)));
  if (hinted || (isMistake(judgement) && wasInSight())) return { technique, outcome: "missed", ms };
  return verdict === "proved" ? { technique, outcome: "used", ms } : { ms };
}

/** From the easiest to the hardest. */
export function techniquesOf(game: Game, occasions: readonly Occasion[]): TechniqueUse[] {
  const times = occasions.map(({ ms }) => ms).sort((a, b) => a - b);
  const slowMs = Math.max(SLOW.ms, SLOW.times * (times[(times.length - 1) >> 1] ?? 0));
  const byTechnique = groupBy(occasions, ({ technique }) => technique);
  return catalogueOf(game).flatMap(({ name: technique, title, level }) => {
    const met = byTechnique.get(technique);
    if (!met) return [];
    const used = met.filter(({ outcome }) => outcome === "used");
    // A long pause before an easy move went on looking for a move, and not on the rule.
    const slow = level === "easy" ? 0 : used.filter(({ ms }) => ms >= slowMs).length;
    const ms = sum(met.map((occasion) => occasion.ms));
    return { technique, title, used: used.length, slow, missed: met.length - used.length, ms };
  });
}

/**
 * The technique that gave the most trouble, if any gave enough. Anyone may overlook an easy rule once, or be called
 * away once, so those count only from the second time.
 */
export function toPractise(game: Game, uses: readonly TechniqueUse[]): string | null {
  const levels = new Map(taughtIn(game).map(({ name, level }) => [name, level]));
  const needy = uses.filter(({ technique, used, slow, missed }) => {
    const isEnough = missed + slow > 1 || (missed > 0 && levels.get(technique) !== "easy");
    return levels.has(technique) && isEnough && missed + slow >= (used + missed) * LEAST_SHARE_OF_TROUBLE;
  });
  const pace = ({ ms, used, missed }: TechniqueUse) => ms / (used + missed);
  return needy.sort((a, b) => b.missed - a.missed || pace(b) - pace(a))[0]?.technique ?? null;
}
