import type { Listing, Summary } from "../cli/storage/catalog.js";
import { Roster } from "./roster.js";

/** The record of one game at one size and level. Times are in milliseconds. */
export interface Stats {
  readonly game: string;
  readonly size: string;
  readonly level: string;
  readonly played: number;
  readonly won: number;
  /** Wins that had help. They are in `played` and `won`, and set no streak or time. */
  readonly aided: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestMs: number | null;
  readonly medianMs: number | null;
  /** The times of the latest unaided wins, oldest first. */
  readonly trendMs: readonly number[];
}

const TREND_LENGTH = 12;

/** By when they began, which copying a folder does not change. */
const oldestFirst = (listings: readonly Listing[]): Summary[] =>
  listings.flatMap(({ summary }) => summary ?? []).sort((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt));

/** Counts finished games that a person played from their start, so going on after a loss does not erase it. */
export function statsOf(listings: readonly Listing[]): Stats[] {
  const groups = new Map<string, Summary[]>();
  for (const summary of oldestFirst(listings)) {
    if (!summary.own || summary.status === "playing") continue;
    const key = JSON.stringify([summary.game, summary.size, summary.level]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(summary);
  }
  return [...groups.values()]
    .map(tally)
    .sort((a, b) => Number(a.game > b.game) - Number(a.game < b.game) || b.played - a.played);
}

function tally(games: readonly Summary[]): Stats {
  const [{ game, size, level }] = games;
  const wins = games.filter(({ status }) => status === "won");
  const times = wins.filter(({ unaided }) => unaided).map(({ ms }) => ms);
  const sorted = times.toSorted((a, b) => a - b);
  let [streak, bestStreak] = [0, 0];
  for (const { status, unaided } of games) {
    streak = status === "won" ? streak + Number(unaided) : 0;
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
    medianMs: sorted.length > 0 ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : null,
    trendMs: times.slice(-TREND_LENGTH),
  };
}

/** The players of the signed wins, in the order that their games began. */
export function rosterOf(listings: readonly Listing[]): Roster {
  const roster = new Roster();
  for (const { initials, name } of oldestFirst(listings)) if (initials) roster.add(initials, [name]);
  return roster;
}
