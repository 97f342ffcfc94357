import * as v from "valibot";
import { byType, linesOf, validate, wholeNumber } from "../games/input.js";
import { jsonLine } from "../games/json.js";
import { attempt, Refusal } from "../games/refusal.js";

export const PRACTICE_VERSION = 1;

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

/** Events as lines, after the first line of a log if they are to begin one. */
export function formatPractice(events: readonly PracticeEvent[], areFirst: boolean): string {
  const opened = { type: "opened", version: PRACTICE_VERSION, date: events[0].date };
  return [...(areFirst ? [opened] : []), ...events]
    .map(({ date, ...event }) => jsonLine({ ...event, at: new Date(date) }))
    .join("");
}

function eventSchema() {
  const at = v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text)), "is not a date"),
  );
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

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("this is not valid JSON");
  }
}

/** No event depends on another, so a bad line costs only itself. Part of a last line, as a crash leaves, is no damage. */
export function parsePractice(text: string): PracticeLog {
  const [schema, lines] = [eventSchema(), [...linesOf(text)]];
  const mayBeTorn = /[\r\n]\s*$/.test(text.slice(-80)) ? undefined : lines.at(-1);
  const events: PracticeEvent[] = [];
  let damage: Refusal | undefined;
  for (const line of lines) {
    const event = attempt(() => validate(schema, jsonIn(line.text)));
    if (event instanceof Refusal) {
      if (line !== mayBeTorn) damage ??= new Refusal(`the practice log is damaged: ${event.message}`, line.number);
    } else if (event.type !== "opened") {
      const { at, ...undated } = event;
      events.push({ ...undated, date: Date.parse(at) });
    } else if (event.version > PRACTICE_VERSION) {
      const newer = `the practice log has format version ${event.version}, which is newer than this program reads`;
      return { events, damage: new Refusal(`${newer} (${PRACTICE_VERSION}); upgrade it`, line.number) };
    }
  }
  return { events, damage };
}
