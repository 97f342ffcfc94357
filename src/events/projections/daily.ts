import type { Attempt } from "./attempts.js";

const HOUR_MS = 3_600_000;
/** A date begins somewhere on Earth this long before it does in UTC, and ends this long after that beginning. */
const WORLDWIDE = { earlyMs: 14 * HOUR_MS, lateMs: 36 * HOUR_MS };

/** The player's own date, such as 2027-01-31. */
export const dayOf = (date: number): string =>
  new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const daysBefore = (day: string, days: number): string =>
  new Date(Date.parse(day) - days * 24 * HOUR_MS).toISOString().slice(0, 10);

/** A day's puzzle is named, and seeded, by its date. */
export const dailyName = (day: string): string => `daily-${day}`;

export const dayOfDaily = (name: string): string | undefined => /^daily-(\d{4}-\d\d-\d\d)$/.exec(name)?.[1];

function daysInRow(days: readonly string[], today: string): number {
  const won = new Set(days);
  const latest = won.has(today) ? today : daysBefore(today, 1);
  let count = 0;
  while (won.has(daysBefore(latest, count))) count++;
  return count;
}

/**
 * The days in a row on which that day's puzzle was won. Today need not be one of them yet. A puzzle's date and its
 * player's differ after travel, and in logs that went by UTC, so the streak is the longer of the two counts.
 */
export function dailyStreak(attempts: readonly Attempt[], today: string): number {
  const wins = attempts.flatMap(({ summary: { name, status, startedAt } }) => {
    const [day, start] = [dayOfDaily(name), Date.parse(startedAt)];
    const since = start - Date.parse(day ?? "");
    const isOnTime = since >= -WORLDWIDE.earlyMs && since < WORLDWIDE.lateMs;
    return day && isOnTime && status === "won" ? [[day, dayOf(start)]] : [];
  });
  return Math.max(
    ...[0, 1].map((by) =>
      daysInRow(
        wins.map((days) => days[by]),
        today,
      ),
    ),
  );
}
