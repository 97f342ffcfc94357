// What every kind of log has in common: JSON Lines, under a first line that gives a version and a date.
import * as v from "valibot";
import type { Line } from "../../games/common/lines.js";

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
