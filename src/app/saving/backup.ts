import * as v from "valibot";
import { parseLog } from "../../events/play/parse.js";
import { formatEvents, jsonIn } from "../../events/store/lines.js";
import type { LogFormat } from "../../events/store/reader.js";
import { readerOf, readLog } from "../../events/store/reader.js";
import type { LogText } from "../../events/store/store.js";
import { LOG_ID, stemOf } from "../../events/store/store.js";
import { linesOf } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Store } from "../ports.js";
import { SHELVES } from "../ports.js";

// A backup is JSON Lines too: a first line that says what it is, and then a line for each log.

const BACKUP_VERSION = 1;

const keptSchema = v.object({
  shelf: v.picklist(SHELVES),
  id: v.pipe(v.string(), v.regex(LOG_ID, "is not the name of a log")),
  text: v.string(),
});

/** One log, on its way into a store. */
export type KeptLog = v.InferOutput<typeof keptSchema>;

const BACKUP: LogFormat<unknown, KeptLog> = {
  version: BACKUP_VERSION,
  header: (fields) => fields,
  events: () => readerOf(keptSchema),
};

/** Its whole lines, each with a plain line end. A line that a crash has torn is left out. */
const tidied = (text: LogText): string =>
  [...linesOf(text)]
    .filter((line, index, all) => index < all.length - 1 || jsonIn(line))
    .map((line) => `${line.text}\n`)
    .join("");

/** Every log of a store, whether or not it can be played here. */
export async function backUp(store: Store, date: number): Promise<string[]> {
  const logs: string[] = [];
  for (const shelf of SHELVES)
    for (const { id } of await store[shelf].list()) {
      const found = await store[shelf].read(id);
      if (found) logs.push(formatEvents([{ shelf, id: id.replace(/[^\w-]/g, "_"), text: tidied(found.text) }]));
    }
  return [formatEvents([{ type: "backup", version: BACKUP_VERSION, at: new Date(date), logs: logs.length }]), ...logs];
}

/** The logs of a backup or of one of our game logs, and its first fault. Any other text gives nothing. */
export function ownLogsIn(text: LogText, name: string): { logs: KeptLog[]; damage?: Refusal } | undefined {
  const [first] = linesOf(text);
  const header = first && (jsonIn(first) as { type?: unknown; logs?: unknown } | null | undefined);
  if (header?.type === "started") {
    const { started, damage } = parseLog(text);
    if (damage) throw damage;
    const stem = stemOf(started.puzzle.game, started.at);
    return {
      logs: [{ shelf: "logs", id: name.startsWith(stem) && LOG_ID.test(name) ? name : stem, text: tidied(text) }],
    };
  }
  if (header?.type !== "backup") return undefined;
  const logs: KeptLog[] = [];
  const damage = readLog(text, BACKUP).replay((log) => void logs.push(log), { skipsDamage: true });
  const isCut = logs.length < Number(header.logs);
  return {
    logs,
    damage:
      damage ??
      (isCut ? new Refusal(`the backup is cut short: it holds ${logs.length} of its ${header.logs} logs`) : undefined),
  };
}

/**
 * Merges a log into a store, and overwrites nothing. If one of the two goes on from the other, the longer is kept;
 * if they have parted, both are.
 */
export async function restore(
  store: Store,
  { shelf, id: stem, text }: KeptLog,
): Promise<{ id: string; isNew: boolean }> {
  const brought = tidied(text);
  for (let copy = 1; ; copy++) {
    const id = copy > 1 ? `${stem}-${copy}` : stem;
    const found = await store[shelf].read(id);
    const kept = tidied(found?.text ?? "");
    if (kept.startsWith(brought)) return { id, isNew: false };
    if (brought.startsWith(kept) && (await store[shelf].append(id, brought.slice(kept.length), found?.length ?? 0)))
      return { id, isNew: true };
  }
}
