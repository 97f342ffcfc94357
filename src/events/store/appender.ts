import { linesOf } from "../../games/common/lines.js";
import { formatEvents, jsonIn } from "./lines.js";
import type { LogStore, StoredLog } from "./store.js";
/**
 * Keeps a log of any kind in a store. Lines that could not be written are tried again with the next write. If another
 * window writes to the same log, this one leaves that log alone and goes on in a new one.
 */
export class Appender<Header extends object, Event extends object> {
  protected header: Header;
  protected events: Event[];
  readonly #store: LogStore;
  readonly #stem: string;
  #stored: StoredLog | undefined;
  /** How many lines are in the store, the header included. */
  #written: number;
  #copies = 0;
  /** Whether the last write threw. Some of its lines may have reached the store all the same. */
  #isInDoubt = false;
  #queue = Promise.resolve();

  /**
   * `stored` says where a log is that has been saved before. A new log takes the first free id of `stem`, `stem-2` and
   * so on.
   */
  constructor(store: LogStore, stem: string, header: Header, events: readonly Event[], stored?: StoredLog) {
    [this.#store, this.#stem, this.#stored] = [store, stem, stored];
    [this.header, this.events] = [header, [...events]];
    this.#written = stored ? 1 + events.length : 0;
  }

  /** The log's id in the store, once something has been written. */
  get id(): string | undefined {
    return this.#written > 0 ? this.#stored?.id : undefined;
  }

  get pending(): Event[] {
    return this.events.slice(Math.max(this.#written - 1, 0));
  }

  /** Adds events, which happened at a `date` in milliseconds. If the store fails, so does this, and the next call writes them too. */
  append(events: readonly Event[], date: number): Promise<void> {
    for (const event of events) this.events.push(this.dated(event, date));
    return this.flush();
  }

  /** Writes the pending events, after any write that is under way. It rejects if the store fails. */
  flush(): Promise<void> {
    const write = () => this.#write();
    this.#queue = this.#queue.then(write, write);
    return this.#queue;
  }

  protected dated(event: Event, date: number): Event {
    return { ...event, at: new Date(date).toISOString() };
  }

  /** Whether a line affects the outcome. Another window may add any other line without causing a fork. */
  protected matters(_line: string): boolean {
    return true;
  }

  /** Called when another window has gone on with the log. Returns whether to go on in a new log, or to stop writing. */
  protected fork(): boolean {
    return true;
  }

  async #write(): Promise<void> {
    while (this.#written <= this.events.length) {
      this.#stored ??= { id: this.#stem + (++this.#copies > 1 ? `-${this.#copies}` : ""), length: 0 };
      const { id, length } = this.#stored;
      const lines = this.#written === 0 ? [this.header, ...this.events] : this.pending;
      // If a first write is turned down, the id belongs to another log, unless an earlier try of ours made it.
      const isNameTaken = this.#written === 0 && !this.#isInDoubt;
      this.#isInDoubt = true;
      const grown = await this.#store.append(id, formatEvents(lines), length);
      if (grown !== undefined) [this.#stored, this.#written] = [{ id, length: grown }, this.#written + lines.length];
      else if (isNameTaken || !(await this.#catchUp(id, lines))) {
        // The log is not ours, so start again under the next id.
        if (this.#written > 0 && !this.fork()) return;
        [this.#stored, this.#written] = [undefined, 0];
      }
      this.#isInDoubt = false;
    }
  }

  /**
   * Finds out why the log's length is not the one expected, and returns whether we can go on in it. We can if it was
   * deleted, or if all that is new in it is lines that do not matter, or our own from a write that seemed to fail.
   */
  async #catchUp(id: string, unwritten: readonly object[]): Promise<boolean> {
    const { text = "", length = 0 } = (await this.#store.read(id)) ?? {};
    if (length === 0) this.#written = 0;
    else {
      const textsOf = (lines: readonly object[]) => lines.map((line) => JSON.stringify(line));
      const known = textsOf([this.header, ...this.events].slice(0, this.#written)).filter(this.matters).length;
      const found = [...linesOf(text)].filter((line) => jsonIn(line) && this.matters(line.text));
      if (found.length < known) return false;
      const ours = textsOf(unwritten);
      let arrived = 0;
      for (const line of found.slice(known)) {
        while (arrived < ours.length && !this.matters(ours[arrived])) arrived++;
        if (line.text !== ours[arrived++]) return false;
      }
      this.#written += arrived;
    }
    this.#stored = { id, length };
    return true;
  }
}
