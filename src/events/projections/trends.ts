import type { Attempt } from "./attempts.js";
import type { Digest } from "./mistakes.js";
import { TREND_LENGTH } from "./stats.js";

/** What the reviews say of the latest games under one heading, oldest first. A game with no review yet is null. */
export interface Trends {
  readonly trendMistakes: readonly (number | null)[];
  /** These are of the unaided wins, as the times are, and are empty for a game that has no such figure. */
  readonly trend3bvPerSecond: readonly (number | null)[];
  readonly trendEfficiency: readonly (number | null)[];
}

const latestWins = (games: readonly Attempt[]) =>
  games.filter(({ summary, isClean }) => isClean && summary.status === "won").slice(-TREND_LENGTH);

/** The games whose reviews the trends need. */
export const gamesInTrends = (games: readonly Attempt[]): Attempt[] => [
  ...games.slice(-TREND_LENGTH),
  ...latestWins(games),
];

export function trendsOf(games: readonly Attempt[], digestOf: (id: string) => Digest | undefined): Trends {
  function figure(key: string) {
    const values = latestWins(games).map(({ id }) => digestOf(id)?.figures[key] ?? null);
    return values.some((value) => value !== null) ? values : [];
  }
  return {
    trendMistakes: games.slice(-TREND_LENGTH).map(({ id }) => digestOf(id)?.made ?? null),
    trend3bvPerSecond: figure("3bvPerSecond"),
    trendEfficiency: figure("efficiency"),
  };
}
