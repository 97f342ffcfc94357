import type * as v from "valibot";
import type { Line } from "../../games/common/lines.js";
import { endsMidLine, linesOf, onLine, refuse } from "../../games/common/lines.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { validate } from "../../games/common/schemas.js";
import { jsonIn } from "./lines.js";
import type { LogText } from "./store.js";
/** How to read one kind of log. */
export interface LogFormat<Header, Event> {
  /** The newest version that can be read. A log of a newer one is refused. */
  readonly version: number;
  /** Checks the first line's JSON, and throws a Refusal if it is wrong. */
  readonly header: (fields: unknown) => Header;
  readonly events: (header: Header) => LineReader<Event>;
}

/** Gives nothing for a line that is not JSON, and a Refusal for one that is no event. */
export type LineReader<Event> = (line: Line) => Event | Refusal | undefined;

export const readerOf =
  <Event>(schema: v.GenericSchema<unknown, Event>): LineReader<Event> =>
  (line) => {
    const fields = jsonIn(line);
    return fields === undefined ? undefined : attempt(() => validate(schema, fields));
  };

/**
 * Reads the header of any kind of log, and throws a Refusal if that is bad. `replay` then passes each event to `take`,
 * and returns the first line that is unreadable or that `take` refuses. It stops at that line unless `skipsDamage`.
 */
export function readLog<Header, Event>(text: LogText, format: LogFormat<Header, Event>) {
  let lastPiece = "";
  function* pieces() {
    for (lastPiece of typeof text === "string" ? [text] : text) yield lastPiece;
  }
  const lines = linesOf(pieces());
  const first: Line = lines.next().value ?? { number: 1, text: "" };
  const header = onLine(first, () => {
    const fields = jsonIn(first) as { version?: unknown } | null | undefined;
    if (Number(fields?.version) > format.version)
      refuse(
        `the log has format version ${fields?.version}, which is newer than this program reads (${format.version}); upgrade it`,
      );
    return format.header(fields);
  });

  function replay(take: (event: Event) => Refusal | undefined, { skipsDamage = false } = {}): Refusal | undefined {
    const read = format.events(header);
    let damage: Refusal | undefined;
    for (let line = lines.next().value, next: Line | undefined; line; line = next) {
      next = lines.next().value;
      const event = read(line);
      // A crash can leave half of a last line, which is no damage.
      if (event === undefined && !next && endsMidLine(lastPiece)) break;
      const isEvent = event !== undefined && !(event instanceof Refusal);
      const refusal = event instanceof Refusal ? event : isEvent ? take(event) : new Refusal("this is not valid JSON");
      if (!refusal) continue;
      damage ??= new Refusal(
        `the log ${isEvent ? "has an impossible move" : "is damaged"}: ${refusal.message}`,
        line.number,
      );
      if (!skipsDamage) break;
    }
    return damage;
  }

  return { header, replay };
}
