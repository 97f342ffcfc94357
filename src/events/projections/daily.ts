import type { Attempt } from "./attempts.js";

const DAY_MS = 86_400_000;

/** Today's puzzle is named, and seeded, by the UTC date. */
export const dailyName = (date: number): string => `daily-${new Date(date).toISOString().slice(0, 10)}`;

/** The days in a row on which a daily puzzle was won. Today need not be one of them yet. */
export function dailyStreak(attempts: readonly Attempt[], today: number): number {
  const won = new Set(attempts.flatMap(({ summary }) => (summary.status === "won" ? summary.name : [])));
  const latest = won.has(dailyName(today)) ? today : today - DAY_MS;
  let days = 0;
  while (won.has(dailyName(latest - days * DAY_MS))) days++;
  return days;
}
