import type { AnyEventObject } from "xstate";
import type { Fields, PublicEvent } from "./moment.js";

// A machine knows answers long before it shows them, and even a number can be one. So a field leaves only if a list
// below names it, and none of them names a board or a sentence: those come from the page that the player is shown.

const LONGEST_TEXT = 2000;
const LONGEST_LIST = 100;

const pathsIn = (text: string) => text.trim().split(/\s+/);

const CONTEXT = pathsIn(`
  game log status aid link lastLink origin doesChores offersAnother drag.cell drag.hasPainted
  play.status play.steps play.ms play.aidsUsed play.bookmark outcome.isBest outcome.streak
  request.type request.game request.log request.step request.course question page.title
  step speed course.type index length wasHinted score.result place.* field editing.design.name`);

/** What the player has typed, pressed or chosen, and how a drill was marked. */
const EVENT = pathsIn(`
  text cell command.* brush.command.* click aid step cursor game log course course.type
  place.* down across glyph clue field value score.result`);

/** A move may also hold what it has dealt, such as the mines, and a drill's line names its technique. */
const LOG_LINE = pathsIn(`
  ms move.type move.cell move.cells move.mark hinted joined aid click initials
  cell value glyph line clue isDrawn path game result`);

const isPlain = (value: unknown) => ["string", "number", "boolean"].includes(typeof value);

function shortened(value: unknown): unknown {
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  return Array.isArray(value) && value.length > LONGEST_LIST ? [...value.slice(0, LONGEST_LIST), "…"] : value;
}

/** A path leads to a plain value or a list of them, and `a.*` names all of those in `a`. */
function listedIn(paths: readonly string[], fields: object, within = ""): Fields {
  const shown: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields)) {
    const inside = `${within}${key}.`;
    if (isPlain(value) || (Array.isArray(value) && value.every(isPlain))) {
      if (paths.includes(within + key) || paths.includes(`${within}*`)) shown[key] = shortened(value);
    } else if (value && paths.some((path) => path.startsWith(inside))) shown[key] = listedIn(paths, value, inside);
  }
  return shown;
}

export const publicContext = (context: object): Fields => listedIn(CONTEXT, context);

export const publicEvent = (event: AnyEventObject): PublicEvent => ({ type: event.type, ...listedIn(EVENT, event) });

export const publicLine = (event: AnyEventObject): PublicEvent => ({ type: event.type, ...listedIn(LOG_LINE, event) });
