import { linesOf } from "../games/input.js";
import { formatEvents, type Log } from "./log.js";
import { type GameEvent, isStep, LOG_VERSION } from "./schema.js";
import { type LogStore, type StoredLog, stemOf } from "./store.js";

/** An event is dated when its time played puts it further than this from the true time. */
const MOST_DRIFT_MS = 50;

/** A game that was only looked at leaves no log. */
const isWorthSaving = ({ type }: GameEvent) => !["paused", "bookmarked", "unbookmarked", "wasted"].includes(type);

const areAllPauses = (text: string) =>
  [...linesOf(text)].every((line) => /^\{"type":"paused",[^{}]*\}$/.test(line.text));

/** Keeps one game in a store. What could not be written is tried again with the next event. */
export class Journal<Stored extends StoredLog = StoredLog> {
  readonly #store: LogStore<Stored>;
  readonly #events: GameEvent[];
  #header: Omit<Log, "events">;
  #stored: Stored | undefined;
  /** How many of the events are in the store. */
  #written: number;
  #isWorthSaving: boolean;
  /** The date at which the time played would have been 0. */
  #epoch: number;

  /** `stored` is where the log already is, if it is. */
  constructor(store: LogStore<Stored>, { game, started, events }: Log, stored?: Stored) {
    this.#store = store;
    this.#header = { game, started };
    this.#events = [...events];
    this.#stored = stored;
    this.#written = stored ? events.length : 0;
    this.#isWorthSaving = stored !== undefined || events.some(isWorthSaving);
    this.#epoch = events.length > 0 ? -Infinity : Date.parse(started.at);
  }

  get log(): Log {
    return { ...this.#header, events: this.#events };
  }

  /** Where the game is, if all that matters of it is there. */
  get stored(): Stored | undefined {
    return this.#pending.some(isWorthSaving) ? undefined : this.#stored;
  }

  get #pending(): GameEvent[] {
    return this.#events.slice(this.#written);
  }

  /** If another game has played on in the same log, this one forks to a new log, and the old one's id is returned. */
  append(events: readonly GameEvent[], date: number): string | undefined {
    for (const event of events) this.#events.push(this.#dated(event, date));
    this.#isWorthSaving ||= events.some(isWorthSaving);
    if (!this.#isWorthSaving || this.#write() || !this.#pending.some(isWorthSaving)) return undefined;
    const parent = {
      id: (this.#stored as Stored).id,
      step: this.#events.slice(0, this.#written).filter(isStep).length,
    };
    // A fork keeps the start of its game, which is how the records know the two for one attempt.
    this.#header = { ...this.#header, started: { ...this.#header.started, version: LOG_VERSION, parent } };
    [this.#stored, this.#written] = [undefined, 0];
    this.#write();
    return parent.id;
  }

  #dated(event: GameEvent, date: number): GameEvent {
    if (Math.abs(this.#epoch + event.ms - date) <= MOST_DRIFT_MS) return event;
    this.#epoch = date - event.ms;
    return { ...event, at: new Date(date).toISOString() };
  }

  #write(): boolean {
    const { game, started } = this.#header;
    this.#stored ??= this.#store.create(stemOf(game.name, started.at));
    const linesFor = (isEmpty: boolean) => formatEvents(isEmpty ? [started, ...this.#events] : this.#pending);
    if (!this.#stored.append(linesFor, areAllPauses)) return false;
    this.#written = this.#events.length;
    return true;
  }
}
