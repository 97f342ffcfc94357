import * as v from "valibot";
import type { Refusal } from "../../games/common/refusal.js";
import { attempt } from "../../games/common/refusal.js";
import { byType, wholeNumber } from "../../games/common/schemas.js";
import { Appender } from "../store/appender.js";
import { timestamp } from "../store/lines.js";
import type { LogFormat } from "../store/reader.js";
import { readerOf, readLog } from "../store/reader.js";
import type { LogText } from "../store/store.js";
import { type LogStore, stemOf } from "../store/store.js";

/** Version 2 added `rating`. */
const PRACTICE_VERSION = 2;

/** The outcome of the first try at a drill. `hinted` is right after a hint, and no success; `skipped` is no failure. */
export const RESULTS = ["right", "hinted", "wrong", "shown", "skipped"] as const;
export type Result = (typeof RESULTS)[number];

export interface Drilled {
  readonly type: "drilled";
  readonly technique: string;
  readonly result: Result;
  /** The time that the player took. */
  readonly ms: number;
  /** For a drill of the mixed trainer: how hard it was. Only these move the player's rating. */
  readonly rating?: number;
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

const FORMAT: LogFormat<unknown, Logged> = {
  version: PRACTICE_VERSION,
  // The first line holds nothing that the others need, so one that a crash has torn is no damage.
  header: (fields) => fields,
  events: () =>
    readerOf(
      byType([
        v.object({ type: v.picklist(["primed"]), game: v.string(), at: timestamp }),
        v.object({
          type: v.picklist(["drilled"]),
          technique: v.string(),
          result: v.picklist(RESULTS),
          ms: wholeNumber(0),
          rating: v.optional(wholeNumber(0)),
          position: v.optional(v.string()),
          log: v.optional(v.string()),
          at: timestamp,
        }),
      ]),
    ),
};

export interface PracticeLog {
  readonly events: readonly PracticeEvent[];
  /** The first line that cannot be read. */
  readonly damage?: Refusal;
}

/** No event depends on another, so a bad line costs only itself. */
export function parsePractice(text: LogText): PracticeLog {
  const events: PracticeEvent[] = [];
  const damage = attempt(() =>
    readLog(text, FORMAT).replay((event) => void events.push(withDate(event)), { skipsDamage: true }),
  );
  return { events, damage };
}

/** Each run has a practice log of its own, so no two windows share one. */
export class PracticeJournal extends Appender<object, UndatedPractice> {
  constructor(store: LogStore, date: number) {
    const at = new Date(date).toISOString();
    super(store, stemOf("practice", at), { type: "opened", version: PRACTICE_VERSION, at }, []);
  }

  /** What could not be written yet. */
  get unsaved(): PracticeEvent[] {
    return (this.pending as Logged[]).map(withDate);
  }

  /** The new log takes only the unsaved events, or the earlier drills would count twice. */
  protected override fork(): boolean {
    this.events = this.pending;
    return true;
  }
}
