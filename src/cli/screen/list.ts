import { LEAP } from "../../app/pages/cursor.js";
import { clamp, range } from "../../games/common/lists.js";
import type { Row, Span } from "../../games/contract/terminal.js";
import { span } from "../../games/contract/terminal.js";
import type { Screen } from "./screen.js";

/** What each row of a list's screen last showed, for the mouse. */
const DRAWN = new WeakMap<object, readonly unknown[]>();

/** A list with a cursor. `pointAt` wraps around its ends. */
export interface List {
  /** The actor whose list it is. */
  readonly owner: object;
  readonly length: number;
  readonly cursor: number;
  pointAt(cursor: number): void;
  choose(): void;
}

export function listControls({ owner, length, cursor, pointAt, choose }: List): Pick<Screen, "bindings" | "mouse"> {
  // In a list of thousands, a longer leap brings any line within a few dozen keys.
  const leap = Math.max(LEAP, Math.round(Math.sqrt(length)));
  const moveBy = (items: number) => pointAt(clamp(cursor + items, 0, length - 1));
  return {
    bindings: [
      {
        keys: ["up", "k", "down", "j"],
        label: "↑↓",
        word: "move",
        help: "move; so do j and k",
        run: (key) => pointAt(cursor + (["up", "k"].includes(key) ? -1 : 1)),
      },
      {
        keys: ["pageup", "pagedown"],
        help: `move ${leap} lines`,
        run: (key) => moveBy(key === "pageup" ? -leap : leap),
      },
      {
        keys: ["enter", "space", "right", "l"],
        label: "enter",
        word: "choose",
        help: "choose; so does a click",
        run: choose,
      },
    ],
    mouse({ action, y }) {
      const item = DRAWN.get(owner)?.[y];
      if (action.startsWith("wheel")) moveBy(action === "wheel-up" ? -1 : 1);
      if (action !== "press" || typeof item !== "number") return;
      pointAt(item);
      choose();
    },
  };
}

/** The lines that fit, with the cursor's near the middle, and the blank rows over the head. An item's line is its number. */
export function scrollList<Line>(owner: object, lines: readonly Line[], cursor: Line, room: number, headRows: number) {
  const first = clamp(lines.indexOf(cursor) - (room >> 1), 0, Math.max(lines.length - room, 0));
  const shown = lines.slice(first, first + room);
  const top = Math.floor((room - shown.length) / 3);
  DRAWN.set(owner, [...Array(top + headRows), ...shown]);
  const more = [first > 0 && "↑", first + room < lines.length && "↓"].filter(Boolean).join("");
  return { shown, top: range(top).map((): Row => []), more: span(more && `  more ${more}`, "dim") };
}

export const itemSpans = (label: string, hasCursor: boolean): Span[] =>
  hasCursor ? [span("> ", "bold"), span(` ${label} `, "inverse", "bold")] : [span(`   ${label} `)];
