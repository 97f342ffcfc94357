import { groupBy } from "../../games/common/lists.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import { LEVELS } from "../../games/contract/technique.js";
import type { Puzzle } from "../../games/contract/types.js";

const rankOf = ({ difficulty }: Appraisal) => (difficulty ? LEVELS.indexOf(difficulty) : LEVELS.length);

const byGrade = (a: Appraisal, b: Appraisal) => rankOf(a) - rankOf(b) || (a.rating ?? 0) - (b.rating ?? 0);

/** The games in the order in which they first come, and within each by level and rating. The ungraded go last. */
export function inBookletOrder<T extends { puzzle: Puzzle; appraisal: Appraisal }>(
  puzzles: readonly T[],
  keepOrder?: boolean,
): readonly T[] {
  if (keepOrder) return puzzles;
  const games = [...groupBy(puzzles, ({ puzzle }) => puzzle.game).values()];
  return games.flatMap((ofOneGame) => ofOneGame.sort((a, b) => byGrade(a.appraisal, b.appraisal)));
}
