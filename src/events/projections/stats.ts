import { groupBy } from "../../games/common/lists.js";
import { type Attempt, attemptsOf, type Summarised } from "./attempts.js";

/** The record of one game at one size and level. Times are in milliseconds. */
export interface Stats {
  readonly game: string;
  readonly size: string;
  readonly level: string;
  readonly played: number;
  readonly won: number;
  /** Wins that had help, or came after an earlier go at the puzzle. They are in `played` and `won`, and set no streak or time. */
  readonly aided: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs: number | null;
  readonly medianMs: number | null;
  /** The times of the latest unaided wins, oldest first. */
  readonly trendMs: readonly number[];
}

export const TREND_LENGTH = 12;

export function medianOf(numbers: readonly number[]): number | null {
  const sorted = numbers.toSorted((a, b) => a - b);
  return sorted.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : null;
}

/** The finished games that were played in other programs, oldest first. */
export const importedIn = (logs: readonly Summarised[]): Attempt[] =>
  logs
    .flatMap(({ id, summary }) =>
      summary?.origin === "imported" && summary.status !== "playing" ? [{ id, summary, isClean: summary.unaided }] : [],
    )
    .sort((a, b) => a.summary.playedAt - b.summary.playedAt);

/** The attempts under each heading of the records, oldest first. */
export const attemptsByCategory = (logs: readonly Summarised[]): Attempt[][] => byCategory(attemptsOf(logs));

/** By game, and then the most played first. */
export function byCategory(attempts: readonly Attempt[]): Attempt[][] {
  const groups = groupBy(attempts, ({ summary: { game, size, level } }) => `${game}\n${size}\n${level}`);
  const gameOf = ([{ summary }]: Attempt[]) => summary.game;
  return [...groups.values()].sort(
    (a, b) => Number(gameOf(a) > gameOf(b)) - Number(gameOf(a) < gameOf(b)) || b.length - a.length,
  );
}

export function recordOf(games: readonly Attempt[]): Stats {
  const { game, size, level } = games[0].summary;
  const wins = games.filter(({ summary }) => summary.status === "won");
  const times = wins.filter(({ isClean }) => isClean).map(({ summary }) => summary.ms);
  const sorted = times.toSorted((a, b) => a - b);
  let [streak, bestStreak] = [0, 0];
  for (const { summary, isClean } of games) {
    streak = summary.status === "won" ? streak + Number(isClean) : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    game,
    size,
    level,
    played: games.length,
    won: wins.length,
    aided: wins.length - times.length,
    streak,
    bestStreak,
    bestMs: sorted[0] ?? null,
    medianMs: medianOf(sorted),
    trendMs: times.slice(-TREND_LENGTH),
  };
}
