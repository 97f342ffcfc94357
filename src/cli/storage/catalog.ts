import { statSync } from "node:fs";
import { sep } from "node:path";
import type { Summarised } from "../../events/projections/attempts.js";
import { type Summary, summarise } from "../../events/projections/summary.js";
import type { Refusal } from "../../games/common/refusal.js";
import type { Game } from "../../games/contract/game.js";
import { isUsersFault } from "../errors.js";
import { Cache, stampOf } from "./cache.js";
import { LOG_EXTENSION } from "./log-file.js";
import { loadLog, logNamesIn } from "./logs.js";

/** A saved game. A log that is damaged has an error, and a summary too if its first line can be read. */
export interface Listing extends Summarised {
  readonly path: string;
  /** Changes whenever the file does. */
  readonly stamp: string;
  readonly error?: Refusal | NodeJS.ErrnoException;
}

/** The games in a folder, the latest played first. Summaries are cached by each file's size and times. */
export function listLogs(folder: string, games: readonly Game[]): Listing[] {
  const cache = new Cache<Summary>(folder, "summaries-2");
  const listings: Listing[] = [];
  for (const name of logNamesIn(folder)) {
    const [id, path] = [name.slice(0, -LOG_EXTENSION.length), folder + sep + name];
    try {
      const stats = statSync(path);
      // A game killed between making its file and writing to it had shown no move.
      if (stats.size === 0) continue;
      const stamp = stampOf(stats);
      const known = cache.get(id, stamp);
      if (known) listings.push({ id, path, stamp, summary: known });
      else {
        const log = loadLog(path, games);
        const summary = summarise(log);
        if (!log.damage) cache.set(id, stamp, summary);
        listings.push({ id, path, stamp, summary, error: log.damage });
      }
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      listings.push({ id, path, stamp: "", error });
    }
  }
  cache.save(listings);
  return listings.sort((a, b) => (b.summary?.playedAt ?? 0) - (a.summary?.playedAt ?? 0));
}
