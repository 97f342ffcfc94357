import { Appender } from "../store/appender.js";
import type { LogStore, StoredLog } from "../store/store.js";
import { shortId, stemOf } from "../store/store.js";
import type { AnyLog, Log } from "./log.js";
import type { GameEvent, Started } from "./schema.js";
import { isStep, LOG_VERSION } from "./schema.js";

/** An event gets a date of its own when its time played no longer gives the date to within this, as after a pause. */
const MOST_DRIFT_MS = 50;

/** These events alone start no log, so a game that was only looked at leaves none. */
export const isWorthSaving = ({ type }: GameEvent) =>
  !["paused", "bookmarked", "unbookmarked", "wasted"].includes(type);

/** Keeps one game in a store. If another window plays on in the same log, this game forks to a new one. */
export class Journal extends Appender<Started, GameEvent> {
  /** Set if another window played on in this game's log: the id of that log. */
  forkedFrom?: string;
  #isWorthSaving: boolean;
  /** The date at which the time played would have been 0. */
  #epoch: number;

  /** `stored` is where the log already is, if it is. */
  constructor(store: LogStore, { started, events }: AnyLog, stored?: StoredLog) {
    super(store, stemOf(started.puzzle.game, started.at), started, events, stored);
    this.#isWorthSaving = stored !== undefined || events.some(isWorthSaving);
    this.#epoch = events.length > 0 ? -Infinity : Date.parse(started.at);
  }

  get log(): Log {
    return { started: this.header, events: [...this.events] };
  }

  /** Whether all that matters of the game is in the store. */
  get isSaved(): boolean {
    return !this.pending.some(isWorthSaving);
  }

  override async append(events: readonly GameEvent[], date: number): Promise<void> {
    this.#isWorthSaving ||= events.some(isWorthSaving);
    if (this.#isWorthSaving) await super.append(events, date);
    else this.events.push(...events.map((event) => this.dated(event, date)));
  }

  protected override matters(line: string): boolean {
    return !line.startsWith('{"type":"paused"');
  }

  protected override fork(): boolean {
    if (this.isSaved) return false;
    const step = this.events.filter(isStep).length - this.pending.filter(isStep).length;
    this.forkedFrom = shortId(this.id as string);
    // A fork keeps the start of its game, which is how the records know the two for one attempt.
    this.header = { ...this.header, version: LOG_VERSION, parent: { id: this.forkedFrom, step } };
    return true;
  }

  protected override dated(event: GameEvent, date: number): GameEvent {
    if (Math.abs(this.#epoch + event.ms - date) <= MOST_DRIFT_MS) return event;
    this.#epoch = date - event.ms;
    return { ...event, at: new Date(date).toISOString() };
  }
}
