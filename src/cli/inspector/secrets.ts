import type { AnyEventObject } from "xstate";
import { type Play, viewOf } from "../../events/play.js";
import type { Advice } from "../../games/coach.js";
import { glyphRows } from "../../games/grid.js";
import type { Puzzle } from "../../games/types.js";
import { kitOf } from "../kits/index.js";

/** A larger board is sent as bare rows, which take far less time to make. */
const MOST_CELLS_LABELLED = 2500;
const LONGEST_TEXT = 2000;

const boards = new WeakMap<object, { status: string; rows: string[] }>();

function boardOf(play: Play): string[] {
  const known = boards.get(play.board);
  if (known?.status === play.status) return known.rows;
  const view = viewOf(play);
  const rows =
    view.cells.length > MOST_CELLS_LABELLED ? glyphRows(view) : kitOf(play.game).drawBoard(view).trimEnd().split("\n");
  boards.set(play.board, { status: play.status, rows });
  return rows;
}

const names = (puzzles: readonly Puzzle[]) => puzzles.map(({ name }) => name);

/** The only objects that are let out, and what is let out of each. */
const PUBLIC_PARTS: Record<string, (value: never) => unknown> = {
  play: (play: Play) => {
    const { game, started, status, steps, ms, aidsUsed } = play;
    return { game: game.name, name: started.puzzle.name, status, steps, ms, aidsUsed, board: boardOf(play) };
  },
  advice: ({ text }: Advice) => text,
  puzzles: names,
  starters: names,
  options: (options: { label: string }[]) => options.map(({ label }) => label),
  timeline: ({ length }: { length: number }) => ({ steps: length }),
  events: (events: { type: string }[]) => events.map(({ type }) => type),
  wins: (wins: unknown) => wins,
  command: (command: unknown) => command,
};

/**
 * A context or an event with nothing hidden in it. Plain values pass, and an object passes only by the list above,
 * so a field added later stays out until someone decides that it is safe.
 */
export function publicPart<T extends object>(fields: T): Partial<AnyEventObject> {
  const shown: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === "string") shown[key] = value.slice(0, LONGEST_TEXT);
    else if (typeof value === "number" || typeof value === "boolean") shown[key] = value;
    else if (value && Object.hasOwn(PUBLIC_PARTS, key)) shown[key] = PUBLIC_PARTS[key](value as never);
  }
  return shown;
}
