import { linesOf } from "../../games/common/lines.js";
import { Appender } from "../store/appender.js";
import { type LogStore, type StoredLog, stemOf } from "../store/store.js";
import type { Log } from "./log.js";
import { type GameEvent, isStep, LOG_VERSION } from "./schema.js";

/** An event is dated when its time played puts it further than this from the true time. */
const MOST_DRIFT_MS = 50;

/** A game that was only looked at leaves no log. */
const isWorthSaving = ({ type }: GameEvent) => !["paused", "bookmarked", "unbookmarked", "wasted"].includes(type);

const areAllPauses = (text: string) =>
  [...linesOf(text)].every((line) => /^\{"type":"paused",[^{}]*\}$/.test(line.text));

/** Keeps one game in a store. What could not be written is tried again with the next event. */
export class Journal<Stored extends StoredLog = StoredLog> {
  readonly #appender: Appender<GameEvent, Stored>;
  #header: Omit<Log, "events">;
  #isWorthSaving: boolean;
  /** The date at which the time played would have been 0. */
  #epoch: number;

  /** `stored` is where the log already is, if it is. */
  constructor(store: LogStore<Stored>, { game, started, events }: Log, stored?: Stored) {
    this.#appender = new Appender(store, stemOf(game.name, started.at), { header: started, events }, stored);
    this.#header = { game, started };
    this.#isWorthSaving = stored !== undefined || events.some(isWorthSaving);
    this.#epoch = events.length > 0 ? -Infinity : Date.parse(started.at);
  }

  get log(): Log {
    return { ...this.#header, events: this.#appender.events };
  }

  /** Where the game is, if all that matters of it is there. */
  get stored(): Stored | undefined {
    return this.#appender.pending.some(isWorthSaving) ? undefined : this.#appender.stored;
  }

  /** If another game has played on in the same log, this one forks to a new log, and the old one's id is returned. */
  append(events: readonly GameEvent[], date: number): string | undefined {
    const appender = this.#appender;
    for (const event of events) appender.events.push(this.#dated(event, date));
    this.#isWorthSaving ||= events.some(isWorthSaving);
    if (!this.#isWorthSaving || appender.write(areAllPauses) || this.stored) return undefined;
    const step = appender.events.filter(isStep).length - appender.pending.filter(isStep).length;
    const parent = { id: (appender.stored as Stored).id, step };
    // A fork keeps the start of its game, which is how the records know the two for one attempt.
    this.#header = { ...this.#header, started: { ...this.#header.started, version: LOG_VERSION, parent } };
    appender.copy(this.#header.started);
    return parent.id;
  }

  #dated(event: GameEvent, date: number): GameEvent {
    if (Math.abs(this.#epoch + event.ms - date) <= MOST_DRIFT_MS) return event;
    this.#epoch = date - event.ms;
    return { ...event, at: new Date(date).toISOString() };
  }
}
