import type { Size } from "../../games/common/grid.js";
import { placeOf } from "../../games/common/grid.js";
import { clamp } from "../../games/common/lists.js";
export const LEAP = 10;

/** Each key's step, in rows and columns. */
const STEPS: Record<string, readonly [number, number]> = {
  up: [-1, 0],
  k: [-1, 0],
  down: [1, 0],
  j: [1, 0],
  left: [0, -1],
  h: [0, -1],
  right: [0, 1],
  l: [0, 1],
};
const LEAPS: Record<string, string> = {
  H: "h",
  J: "j",
  K: "k",
  L: "l",
  pageup: "k",
  pagedown: "j",
  home: "h",
  end: "l",
};

export const MOVING_KEYS = [
  { keys: Object.keys(STEPS), label: "arrows hjkl", help: "move" },
  { keys: Object.keys(LEAPS), label: "HJKL", help: `move ${LEAP} cells` },
];

/** How far one of those keys moves the cursor. */
export function stepOf(key: string): [down: number, across: number] {
  const [[down, across], times] = key in LEAPS ? [STEPS[LEAPS[key]], LEAP] : [STEPS[key], 1];
  return [down * times, across * times];
}

/** The cell that is so many rows and columns away, or the nearest to it on the board. */
export function cellAway(size: Size, cell: number, down: number, across: number): number {
  const [row, column] = placeOf(size, cell);
  return clamp(row + down, 0, size.height - 1) * size.width + clamp(column + across, 0, size.width - 1);
}

/** Where a key takes the cursor, if it is one that moves it. */
export function cursorAfter(key: string, size: Size, cursor: number): number | undefined {
  return key in STEPS || key in LEAPS ? cellAway(size, cursor, ...stepOf(key)) : undefined;
}
