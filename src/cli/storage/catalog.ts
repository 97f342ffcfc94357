import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import type { Game } from "../../games/game.js";
import { Refusal } from "../../games/refusal.js";
import { isSystemError } from "../errors.js";
import { idOf, LOG_EXTENSION, loadLog, type SavedLog } from "./logs.js";

const summarySchema = v.object({
  game: v.string(),
  name: v.string(),
  status: v.picklist(["playing", "won", "lost", "gave-up"]),
  steps: v.number(),
  ms: v.number(),
  startedAt: v.string(),
  size: v.string(),
  level: v.string(),
  /** Whether a person played it from its start, and whether they did so with no help. */
  own: v.boolean(),
  unaided: v.boolean(),
  initials: v.optional(v.string()),
});

export type Summary = v.InferOutput<typeof summarySchema>;

/** A saved game. A log that is damaged has an error, and a summary too if its first line can be read. */
export interface Listing {
  readonly id: string;
  readonly path: string;
  readonly savedAt: number;
  readonly summary?: Summary;
  readonly error?: Refusal | NodeJS.ErrnoException;
}

/** Raise this when a summary changes its meaning. */
const CACHE_NAME = ".summaries-1.json";
const cacheSchema = v.record(v.string(), v.object({ stamp: v.string(), summary: summarySchema }));
type Cache = v.InferOutput<typeof cacheSchema>;

function summarise({ game, started, play }: SavedLog): Summary {
  const { status, steps, ms, initials } = play;
  const own = !started.parent && !started.player;
  const unaided = play.aidsUsed === 0 && !play.peeked;
  const { name } = started.puzzle;
  return {
    game: game.name,
    name,
    status,
    steps,
    ms,
    startedAt: started.at,
    ...game.rules.category(started.puzzle),
    own,
    unaided,
    initials,
  };
}

/** The games in a folder, the latest played first. Summaries are cached by each file's size and times. */
export function listLogs(folder: string, games: readonly Game[]): Listing[] {
  const cachePath = join(folder, CACHE_NAME);
  const cached = readCache(cachePath);
  const cache: Cache = {};
  let isStale = false;
  const listings: Listing[] = [];
  for (const name of namesIn(folder)) {
    const path = join(folder, name);
    const listing = { id: idOf(name), path, savedAt: 0 };
    try {
      const { size, mtimeMs, ctimeMs } = statSync(path);
      // A game killed between making its file and writing to it had shown no move.
      if (size === 0) continue;
      listing.savedAt = mtimeMs;
      const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
      const log = cached[name]?.stamp === stamp ? undefined : loadLog(path, games);
      const summary = log ? summarise(log) : cached[name].summary;
      if (!log?.damage) cache[name] = { stamp, summary };
      isStale ||= log !== undefined && !log.damage;
      listings.push({ ...listing, summary, error: log?.damage });
    } catch (error) {
      if (!(error instanceof Refusal || isSystemError(error))) throw error;
      listings.push({ ...listing, error });
    }
  }
  if (isStale) writeCache(cachePath, cache);
  const startOf = ({ summary }: Listing) => summary?.startedAt ?? "";
  return listings.sort(
    (a, b) => b.savedAt - a.savedAt || Number(startOf(b) > startOf(a)) - Number(startOf(b) < startOf(a)),
  );
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name.endsWith(LOG_EXTENSION));
  } catch (error) {
    if (isSystemError(error) && ["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return [];
    throw error;
  }
}

// The cache only saves time, so no fault in reading or writing it matters.
function readCache(path: string): Cache {
  try {
    return v.parse(cacheSchema, JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return {};
  }
}

function writeCache(path: string, cache: Cache): void {
  try {
    writeFileSync(path, JSON.stringify(cache));
  } catch {}
}
