import type { LogText, StoredLog } from "../../events/store/store.js";
import { locatedIn, Refusal } from "../../games/common/refusal.js";
import type { Shelf } from "../ports.js";

interface Stamped {
  readonly id: string;
  readonly stamp: string;
}

/**
 * What has been worked out from the logs of a shelf, for as long as each keeps its stamp. Give it a new name when
 * what it holds changes its meaning.
 */
export async function cacheOf<Value>(shelf: Shelf, name: string) {
  const entries: Record<string, readonly [stamp: string, value: Value] | undefined> = JSON.parse(
    (await shelf.recall?.(name)) ?? "{}",
  );
  let hasNews = false;
  return {
    get: ({ id, stamp }: Stamped): Value | undefined => (entries[id]?.[0] === stamp ? entries[id][1] : undefined),
    set({ id, stamp }: Stamped, value: Value): void {
      entries[id] = [stamp, value];
      hasNews = true;
    },
    /** `logs` are all that there still are. */
    save(logs: readonly Stamped[]): void {
      if (!hasNews) return;
      const kept = logs.filter(({ id }) => entries[id]).map(({ id }) => [id, entries[id]]);
      void shelf.remember?.(name, JSON.stringify(Object.fromEntries(kept)));
      hasNews = false;
    },
  };
}

/** Says which log, and which line of it, a fault is in. */
export const faultIn = (shelf: Shelf, id: string, fault: Refusal): Refusal =>
  locatedIn(shelf.nameOf?.(id) ?? id, fault);

/** One log of a shelf: what could be made of it, and any fault. */
export interface Reading<Value> extends Stamped {
  readonly value?: Value;
  readonly fault?: Refusal;
}

/** Reads every log of a shelf that is not in the cache, if there is one. A bad log costs only itself. */
export async function readAll<Value>(
  shelf: Shelf,
  cacheName: string | undefined,
  read: (text: LogText, stored: StoredLog) => Promise<{ value: Value; damage?: Refusal }>,
): Promise<Reading<Value>[]> {
  const [logs, cache] = await Promise.all([shelf.list(), cacheName ? cacheOf<Value>(shelf, cacheName) : undefined]);
  const readings: Reading<Value>[] = [];
  for (const log of logs) {
    const known = cache?.get(log);
    if (known) {
      readings.push({ id: log.id, stamp: log.stamp, value: known });
      continue;
    }
    try {
      const found = await shelf.read(log.id);
      if (!found) continue;
      const { value, damage } = await read(found.text, { id: log.id, length: found.length });
      if (!damage) cache?.set(log, value);
      readings.push({ ...log, value, fault: damage && faultIn(shelf, log.id, damage) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      readings.push({ ...log, fault: error.line ? faultIn(shelf, log.id, error) : error });
    }
  }
  cache?.save(logs);
  return readings;
}
