import { formatEvents } from "./lines.js";
import type { LogStore, StoredLog } from "./store.js";

interface Contents<Event> {
  /** The first line. */
  readonly header: object;
  readonly events: readonly Event[];
}

/** Keeps a log of any kind in a store. What could not be written is tried again with the next event. */
export class Appender<Event extends object, Stored extends StoredLog = StoredLog> {
  readonly events: Event[];
  readonly #store: LogStore<Stored>;
  readonly #stem: string;
  #header: object;
  #stored: Stored | undefined;
  #written: number;

  /** `stored` is where the log already is, if it is. Otherwise the first write makes one whose id begins with `stem`. */
  constructor(store: LogStore<Stored>, stem: string, { header, events }: Contents<Event>, stored?: Stored) {
    this.events = [...events];
    this.#store = store;
    this.#stem = stem;
    this.#header = header;
    this.#stored = stored;
    this.#written = stored ? events.length : 0;
  }

  get stored(): Stored | undefined {
    return this.#stored;
  }

  get pending(): Event[] {
    return this.events.slice(this.#written);
  }

  /** Says whether it could. It cannot once someone else has written to the log what it does not tolerate. */
  write(tolerates?: (foreign: string) => boolean): boolean {
    this.#stored ??= this.#store.create(this.#stem);
    const linesFor = (isEmpty: boolean) => formatEvents(isEmpty ? [this.#header, ...this.events] : this.pending);
    if (!this.#stored.append(linesFor, tolerates)) return false;
    this.#written = this.events.length;
    return true;
  }

  /** Leaves the stored log as it is, and writes all of this one to another. */
  copy(header = this.#header): void {
    [this.#header, this.#stored, this.#written] = [header, undefined, 0];
    this.write();
  }
}
