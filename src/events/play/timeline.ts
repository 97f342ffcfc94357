import { memoized } from "../../games/common/lists.js";
import { gameOf } from "../../games/contract/define.js";
import type { GameTypes, Status } from "../../games/contract/types.js";
import type { Log } from "./log.js";
import { begin, type Play, reduce, viewOf } from "./play.js";
import { type GameEvent, isStep } from "./schema.js";

const CHECKPOINTS = 64;

/** Reaches any step of a log quickly, by keeping some of the plays on the way there. */
export class Timeline<T extends GameTypes = GameTypes> {
  readonly log: Log<T>;
  readonly length: number;
  /** How the game stands at its end. */
  readonly status: Status;
  /** By step: the index of its event. Step 0 has none. */
  readonly #indexes: number[] = [-1];
  readonly #spacing: number;
  readonly #checkpoints: Play<T>[];
  #latest: Play<T>;

  constructor(log: Log<T>) {
    this.log = log;
    for (const [index, event] of log.events.entries()) if (isStep(event)) this.#indexes.push(index);
    this.length = this.#indexes.length - 1;
    this.#spacing = Math.max(CHECKPOINTS, Math.ceil(this.length / CHECKPOINTS));
    this.#latest = reduce(begin(gameOf<T>(log), log.started), this.eventsOf(0)).play;
    this.#checkpoints = [this.#latest];
    for (let step = this.#spacing; step <= this.length; step += this.#spacing) this.#checkpoints.push(this.at(step));
    this.status = this.at(this.length).status;
  }

  /** The events of some steps: each one's own, and whatever follows it before the next. */
  eventsOf(first: number, last = first): GameEvent<T>[] {
    return this.log.events.slice(Math.max(this.#indexes[first], 0), this.#indexes[last + 1]);
  }

  at(step: number): Play<T> {
    const checkpoint = this.#checkpoints[Math.floor(step / this.#spacing)] ?? this.#latest;
    const from = this.#latest.steps <= step && this.#latest.steps > checkpoint.steps ? this.#latest : checkpoint;
    this.#latest = from.steps === step ? from : reduce(from, this.eventsOf(from.steps + 1, step)).play;
    return this.#latest;
  }

  /** There is none at an undo or a redo. */
  moveAt(step: number): T["move"] | undefined {
    const event = this.log.events[this.#indexes[step]];
    return event?.type === "moved" ? event.move : undefined;
  }

  /** The time played at a step. */
  timeOf(step: number): number {
    return this.log.events[this.#indexes[step]]?.ms ?? 0;
  }

  describe(step: number): string {
    const event = this.log.events[this.#indexes[step]];
    if (!event) return "the start";
    if (event.type !== "moved") return event.type === "undone" ? "undo" : "redo";
    return gameOf<T>(this.log).rules.describe(viewOf(this.#checkpoints[0]), event.move);
  }
}

/** A context holds only the log. Its timeline is worked out once, when it is first wanted. */
export const timelineOf = memoized((log: Log) => new Timeline(log));
