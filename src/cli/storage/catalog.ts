import { statSync } from "node:fs";
import { join, sep } from "node:path";
import type { Summarised } from "../../events/attempts.js";
import { type Summary, summarise } from "../../events/summary.js";
import type { Game } from "../../games/game.js";
import type { Refusal } from "../../games/refusal.js";
import { isUsersFault } from "../errors.js";
import { readCache, stampOf, writeCache } from "./cache.js";
import { LOG_EXTENSION } from "./log-file.js";
import { loadLog, logNamesIn } from "./logs.js";

/** A saved game. A log that is damaged has an error, and a summary too if its first line can be read. */
export interface Listing extends Summarised {
  readonly path: string;
  /** Changes whenever the file does. */
  readonly stamp?: string;
  readonly error?: Refusal | NodeJS.ErrnoException;
}

const CACHE_NAME = ".summaries-2.json";

interface Cached {
  readonly stamp: string;
  readonly summary: Summary;
}

/** The games in a folder, the latest played first. Summaries are cached by each file's size and times. */
export function listLogs(folder: string, games: readonly Game[]): Listing[] {
  const cached = readCache<Cached>(join(folder, CACHE_NAME));
  const cache: Record<string, Cached> = {};
  let isStale = false;
  const listings: Listing[] = [];
  for (const name of logNamesIn(folder)) {
    const [id, path] = [name.slice(0, -LOG_EXTENSION.length), folder + sep + name];
    try {
      const stats = statSync(path);
      // A game killed between making its file and writing to it had shown no move.
      if (stats.size === 0) continue;
      const stamp = stampOf(stats);
      const log = cached[name]?.stamp === stamp ? undefined : loadLog(path, games);
      const summary = log ? summarise(log) : (cached[name] as Cached).summary;
      if (!log?.damage) cache[name] = { stamp, summary };
      isStale ||= log !== undefined && !log.damage;
      listings.push({ id, path, stamp, summary, error: log?.damage });
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      listings.push({ id, path, error });
    }
  }
  if (isStale) writeCache(join(folder, CACHE_NAME), cache);
  return listings.sort((a, b) => (b.summary?.playedAt ?? 0) - (a.summary?.playedAt ?? 0));
}
