import type { Attempt } from "./attempts.js";
import type { Digest } from "./mistakes.js";
import { TREND_LENGTH } from "./stats.js";

/** What the reviews say of the latest games under one heading, oldest first. A game with no review yet is null. */
export interface Trend {
  readonly key: string;
  readonly label: string;
  readonly values: readonly (number | null)[];
}

const latestWins = (games: readonly Attempt[]) =>
  games.filter(({ summary, isClean }) => isClean && summary.status === "won").slice(-TREND_LENGTH);

/** The games whose reviews the trends need. */
export const gamesInTrends = (games: readonly Attempt[]): Attempt[] => [
  ...games.slice(-TREND_LENGTH),
  ...latestWins(games),
];

/**
 * One trend for the mistakes, and one for each of `figures`. Those count unaided wins only, and are empty if none has
 * the figure.
 */
export function trendsOf(
  games: readonly Attempt[],
  figures: Readonly<Record<string, string>>,
  digestOf: (id: string) => Digest | undefined,
): Trend[] {
  const mistakes = games.slice(-TREND_LENGTH).map(({ id }) => digestOf(id)?.made ?? null);
  return [
    { key: "mistakes", label: "mistakes", values: mistakes },
    ...Object.entries(figures).map(([key, label]) => {
      const values = latestWins(games).map(({ id }) => digestOf(id)?.figures[key] ?? null);
      return { key, label, values: values.some((value) => value !== null) ? values : [] };
    }),
  ];
}
