import type { AnyEventObject } from "xstate";
import type { Editing } from "../../events/edit/editing.js";
import type { Play } from "../../events/play/play.js";
import type { Fields, PublicEvent } from "./moment.js";

const LONGEST_TEXT = 2000;
const LONGEST_LIST = 100;

/** Plain values that stay out: the mines can be worked out from a seed. */
const SECRET_VALUES = ["seed", "now"];

const each =
  <Item>(show: (item: Item) => unknown) =>
  (items: unknown) =>
    Array.isArray(items)
      ? [...items.slice(0, LONGEST_LIST).map(show), ...(items.length > LONGEST_LIST ? ["…"] : [])]
      : undefined;

const field = (key: string) => (fields: Fields) => fields[key];

const names = each(field("name"));

/** The only objects that are let out, and what is let out of each. */
const PUBLIC_PARTS: Record<string, (value: never) => unknown> = {
  play: ({ started, status, steps, ms, aidsUsed }: Play) => ({
    game: started.puzzle.game,
    name: started.puzzle.name,
    status,
    steps,
    ms,
    aidsUsed,
  }),
  editing: ({ design: { name, givens, tallies, quarry } }: Editing) => ({ name, givens, tallies, quarry }),
  game: field("name"),
  format: field("name"),
  course: field("type"),
  drill: field("technique"),
  advice: field("text"),
  argument: field("text"),
  scores: each(field("result")),
  claims: each(publicPart),
  diagnosis: publicPart,
  place: publicPart,
  puzzles: names,
  starters: names,
  options: each(field("label")),

  events: each(field("type")),
  wins: (wins: unknown) => wins,
  request: field("type"),
  page: field("title"),
  verdicts: (verdicts: object) => Object.keys(verdicts).length,
  brush: publicPart,
  drag: publicPart,
  command: publicPart,
  move: publicPart,
  cells: each((cell) => (typeof cell === "number" ? cell : undefined)),
};

/**
 * A context or an event with nothing hidden in it. Plain values pass, and an object passes only by the list above,
 * so a field added later stays out until someone decides that it is safe.
 */
export function publicPart(fields: object): Fields {
  const shown: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields)) {
    if (SECRET_VALUES.includes(key) || value === null) continue;
    if (typeof value === "string") shown[key] = value.slice(0, LONGEST_TEXT);
    else if (typeof value === "number" || typeof value === "boolean") shown[key] = value;
    else if (typeof value === "object" && Object.hasOwn(PUBLIC_PARTS, key))
      shown[key] = PUBLIC_PARTS[key](value as never);
  }
  return shown;
}

/** XState's own events carry an actor's input or output, which may be a puzzle or a layout, so only their type passes. */
export const publicEvent = (event: AnyEventObject): PublicEvent =>
  event.type.startsWith("xstate.") ? { type: event.type } : { ...publicPart(event), type: event.type };
