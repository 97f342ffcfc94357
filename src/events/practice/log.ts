import * as v from "valibot";
import { linesOf } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import { byType, wholeNumber } from "../../games/common/schemas.js";
import { Appender } from "../store/appender.js";
import { endsMidLine, eventsIn, jsonIn, refuseNewer, timestamp } from "../store/lines.js";
import { type LogStore, stemOf } from "../store/store.js";

const PRACTICE_VERSION = 1;

/** What first came of a drill. Only `right` is a success: `hinted` is right after a hint. */
export const RESULTS = ["right", "hinted", "wrong", "shown", "skipped"] as const;
export type Result = (typeof RESULTS)[number];

export interface Drilled {
  readonly type: "drilled";
  readonly technique: string;
  readonly result: Result;
  /** The time that the player took. */
  readonly ms: number;
  /** For a position from a game: its fingerprint, and the id of the game's log if that is known. */
  readonly position?: string;
  readonly log?: string;
}

/** What can happen in practice, before it is given its date. `primed` is a game's first lesson, finished. */
export type UndatedPractice = Drilled | { readonly type: "primed"; readonly game: string };

/** A log holds the date as ISO text, in `at`. Here it is in milliseconds. */
export type PracticeEvent = UndatedPractice & { readonly date: number };

type Logged = UndatedPractice & { readonly at: string };

const withDate = ({ at, ...event }: Logged): PracticeEvent => ({ ...event, date: Date.parse(at) });

function eventSchema() {
  const at = timestamp;
  return byType([
    v.object({ type: v.picklist(["opened"]), version: wholeNumber(1), at }),
    v.object({ type: v.picklist(["primed"]), game: v.string(), at }),
    v.object({
      type: v.picklist(["drilled"]),
      technique: v.string(),
      result: v.picklist(RESULTS),
      ms: wholeNumber(0),
      position: v.optional(v.string()),
      log: v.optional(v.string()),
      at,
    }),
  ]);
}

export interface PracticeLog {
  readonly events: readonly PracticeEvent[];
  /** The first line that cannot be read. */
  readonly damage?: Refusal;
}

/** No event depends on another, so a bad line costs only itself. */
export function parsePractice(text: string): PracticeLog {
  const lines = [...linesOf(text)];
  const newer = lines[0] && refuseNewer(jsonIn(lines[0]), PRACTICE_VERSION, lines[0]);
  if (newer) return { events: [], damage: newer };
  const read = eventsIn(lines, eventSchema(), endsMidLine(text));
  const events = read.flatMap((each) => (each instanceof Refusal || each.type === "opened" ? [] : withDate(each)));
  return { events, damage: read.find((each) => each instanceof Refusal) };
}

/** The practice log of one run, so no two windows share one. */
export class PracticeJournal {
  readonly #store: LogStore;
  #appender: Appender<Logged> | undefined;

  constructor(store: LogStore) {
    this.#store = store;
  }

  /** What could not be written yet. */
  get pending(): PracticeEvent[] {
    return this.#appender?.pending.map(withDate) ?? [];
  }

  append(event: UndatedPractice, date: number): void {
    const at = new Date(date).toISOString();
    const header = { type: "opened", version: PRACTICE_VERSION, at };
    const begin = (events: Logged[]) => new Appender(this.#store, stemOf("practice", at), { header, events });
    this.#appender ??= begin([]);
    this.#appender.events.push({ ...event, at });
    // If something else has changed the file, it is left as it is. A copy would count its drills twice.
    while (!this.#appender.write()) this.#appender = begin(this.#appender.pending);
  }
}
