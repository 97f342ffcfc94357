import type { EditEvent, Editing } from "../../events/edit/editing.js";
import { isUnsaved } from "../../events/edit/editing.js";
import type { EditLog } from "../../events/edit/log.js";
import { EDIT_LOG_VERSION, EditJournal, lastEditedAt, parseEditLog } from "../../events/edit/log.js";
import type { StoredLog } from "../../events/store/store.js";
import { messageOf } from "../../machines/work.js";
import type { Ports, Shelf } from "../ports.js";
import { readAll } from "./cache.js";

/** A claim on a log. While it lasts, no other window goes on with that log or deletes it. */
interface Hold {
  readonly id: string;
  release(): void;
}

async function holdOn(shelf: Shelf, id: string): Promise<Hold | undefined> {
  const hold = shelf.hold ? await shelf.hold(id) : { release() {} };
  return hold && { id, release: () => hold.release() };
}

/** A log with unsaved edits. It has no hold if another window is at work on it. */
export interface LeftLog extends EditLog {
  readonly stored: StoredLog;
  readonly hold?: Hold;
}

/** The latest edited first. Logs with nothing unsaved are cleared away; a damaged one is told of, and left alone. */
export async function leftLogs({ store: { edits }, notices }: Ports): Promise<LeftLog[]> {
  await notices.settled();

  const listed = await edits
    .list()
    .catch((error) => notices.tell(`Earlier edits cannot be read: ${messageOf(error)}.`));
  if (!listed) return [];
  // Holding comes before reading, so that what is read cannot change.
  const holds = await Promise.all(listed.map(({ id }) => holdOn(edits, id)));
  const readings = await readAll(edits, undefined, async (text, stored) => ({
    value: { ...parseEditLog(text), stored },
  }));
  const left: LeftLog[] = [];
  for (const { id, value, fault } of readings) {
    const hold = holds.find((each) => each?.id === id);
    if (fault && fault.code !== "not-installed") notices.tell(`Warning: ${fault.message}`);
    if (value && isUnsaved(value.editing)) left.push({ ...value, hold });
    else if (value && hold) await edits.remove(id).catch(() => {});
  }
  for (const hold of holds) if (!left.some((log) => log.hold === hold)) hold?.release();
  return left.sort((a, b) => lastEditedAt(b) - lastEditedAt(a));
}

/** The log of an editor that is open. Trouble with it never stops the work. */
export class OpenEditLog {
  readonly #ports: Ports;
  readonly #journal: EditJournal;
  readonly #earliest: number;
  #hold: Hold | undefined;
  /** A log of an older version goes on in a copy, and is deleted once that is written. */
  #outdated: string | undefined;
  #isUnsaved: boolean;
  #isFailing = false;
  #queue: Promise<unknown> = Promise.resolve();

  /** No edit is dated before `earliest`, so that a clock that was set back cannot hide the latest. */
  constructor(ports: Ports, log: EditLog & Partial<LeftLog>, earliest: number) {
    const isCurrent = log.opened.version === EDIT_LOG_VERSION;
    this.#ports = ports;
    this.#journal = new EditJournal(ports.store.edits, log, isCurrent ? log.stored : undefined);
    this.#outdated = isCurrent ? undefined : log.stored?.id;
    this.#earliest = earliest;
    this.#hold = log.hold;
    this.#isUnsaved = isUnsaved(log.editing);
  }

  get isLogged(): boolean {
    return !this.#isFailing;
  }

  /** `editing` is what the events have led to. */
  append(events: readonly EditEvent[], editing: Editing): void {
    const { clock, notices } = this.#ports;
    this.#isUnsaved = isUnsaved(editing);
    const written = this.#journal.append(events, Math.max(clock.date(), this.#earliest));
    this.#queue = Promise.allSettled([written, this.#queue]).then(([{ status }]) => {
      this.#isFailing = status === "rejected";
      return written.then(() => this.#moveHold());
    });
    notices.watch(this, "Edits are not being logged", this.#queue, () => this.append([], editing));
  }

  /** Lets go of the log, and deletes it if it has served its turn. Says whether it keeps edits that are not saved. */
  async close(): Promise<boolean> {
    await this.#queue.catch(() => {});
    const id = this.#hold?.id ?? this.#journal.id;
    if (id && !this.#isUnsaved) await this.#ports.store.edits.remove(id).catch(() => {});
    this.#hold?.release();
    return id !== undefined && this.#isUnsaved && this.isLogged;
  }

  /** A log has no id until it is first written, and a copy has another. */
  async #moveHold(): Promise<void> {
    const [{ edits }, { id }] = [this.#ports.store, this.#journal];
    if (id === undefined || id === this.#hold?.id) return;
    if (this.#outdated) await edits.remove(this.#outdated);
    this.#outdated = undefined;
    this.#hold?.release();
    this.#hold = await holdOn(edits, id);
  }
}
