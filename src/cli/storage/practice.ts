import { statSync } from "node:fs";
import { join } from "node:path";
import {
  formatPractice,
  type PracticeEvent,
  type PracticeLog,
  parsePractice,
  type UndatedPractice,
} from "../../events/practice.js";
import { stemOf } from "../../events/store.js";
import { decodeText } from "../../games/input.js";
import type { Refusal } from "../../games/refusal.js";
import { isUsersFault, located } from "../errors.js";
import { readCache, stampOf, writeCache } from "./cache.js";
import { folderStore, type LogFile } from "./log-file.js";
import { logNamesIn } from "./logs.js";
import { readBytes } from "./read.js";

const CACHE_NAME = ".events-2.json";

interface Cached {
  readonly stamp: string;
  readonly events: readonly PracticeEvent[];
}

/** All that can be read of the practice logs in a folder, and what is wrong with any of them. */
export function readPractice(folder: string): { events: PracticeEvent[]; faults: Refusal[] } {
  const cached = readCache<Cached>(join(folder, CACHE_NAME));
  const cache: Record<string, Cached> = {};
  const faults: Refusal[] = [];
  let isStale = false;
  const events = logNamesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    try {
      const stamp = stampOf(statSync(path));
      const known = cached[name]?.stamp === stamp ? cached[name] : undefined;
      const { events, damage }: PracticeLog = known ?? parsePractice(decodeText(readBytes(path)));
      if (damage) faults.push(located(path, damage));
      else cache[name] = { stamp, events };
      isStale ||= !(known || damage);
      return events;
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      faults.push(located(path, error));
      return [];
    }
  });
  if (isStale) writeCache(join(folder, CACHE_NAME), cache);
  return { events, faults };
}

/** The practice log of one run, so no two windows share one. What could not be written is tried again with the next event. */
export class PracticeJournal {
  readonly #folder: string;
  #file: LogFile | undefined;
  #pending: PracticeEvent[] = [];

  constructor(folder: string) {
    this.#folder = folder;
  }

  get pending(): readonly PracticeEvent[] {
    return this.#pending;
  }

  append(event: UndatedPractice, date: number): void {
    this.#pending.push({ ...event, date });
    // If something else has changed the file, it is left as it is, and a new one is begun.
    while (!this.#write()) this.#file = undefined;
    this.#pending = [];
  }

  #write(): boolean {
    const at = new Date(this.#pending[0].date).toISOString();
    this.#file ??= folderStore(this.#folder).create(stemOf("practice", at));
    return this.#file.append((isEmpty) => formatPractice(this.#pending, isEmpty));
  }
}
