import type { Attempt } from "./attempts.js";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
/** Counted from its midnight in UTC, a date begins 14 hours early in one time zone, and ends 36 hours on in another. */
const WORLDWIDE = { earlyMs: 14 * HOUR, lateMs: 36 * HOUR };

/** The player's own date, such as 2027-01-31. */
export const dayOf = (date: number): string =>
  new Date(date - new Date(date).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export const daysBefore = (day: string, days: number): string =>
  new Date(Date.parse(day) - days * DAY).toISOString().slice(0, 10);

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
    return day && isOnTime && status === "won" ? { day, playedOn: dayOf(start) } : [];
  });
  const [byPuzzle, byPlayer] = [wins.map(({ day }) => day), wins.map(({ playedOn }) => playedOn)];
  return Math.max(daysInRow(byPuzzle, today), daysInRow(byPlayer, today));
}
