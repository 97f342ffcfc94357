// What every kind of log has in common: JSON Lines, under a first line that gives a version and a date.
import * as v from "valibot";
import type { Line } from "../../games/common/lines.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { validate } from "../../games/common/schemas.js";

export const timestamp = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text)), "is not a date"),
);

export const formatEvents = (events: readonly object[]): string =>
  events.map((event) => `${JSON.stringify(event)}\n`).join("");

/** Gives nothing for a line that is not JSON. */
export function jsonIn({ text }: Line): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const NOT_JSON = "this is not valid JSON";

/** If its last line is then not JSON either, a crash has torn that line, which is no damage. */
export const endsMidLine = (text: string): boolean => !/[\r\n]/.test(text.slice(text.trimEnd().length));

/** A newer format is not guessed at. */
export function refuseNewer(first: unknown, newest: number, line?: Line): Refusal | undefined {
  const version = (first as { version?: unknown } | null | undefined)?.version;
  if (!(Number(version) > newest)) return undefined;
  const message = `the log has format version ${version}, which is newer than this program reads (${newest}); upgrade it`;
  return new Refusal(message, line?.number);
}

/** The lines of a short log as events, each bad one as a Refusal in its place. A torn line is left out. */
export function eventsIn<Event>(
  lines: readonly Line[],
  schema: v.GenericSchema<unknown, Event>,
  mayBeTorn: boolean,
): (Event | Refusal)[] {
  return lines.flatMap((line) => {
    const fields = jsonIn(line);
    if (fields === undefined && mayBeTorn && line === lines.at(-1)) return [];
    const event = fields === undefined ? new Refusal(NOT_JSON) : attempt(() => validate(schema, fields));
    return [event instanceof Refusal ? new Refusal(`the log is damaged: ${event.message}`, line.number) : event];
  });
}
