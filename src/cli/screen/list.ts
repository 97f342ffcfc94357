import { clamp } from "../../games/grid.js";
import type { Screen } from "./screen.js";

const LEAP = 10;

/** A list with a cursor. `pointAt` wraps around its ends. */
export interface List {
  readonly length: number;
  readonly cursor: number;
  pointAt(cursor: number): void;
  choose(): void;
  /** The item that a row of the screen last showed, if it is a number. */
  drawnAt(y: number): unknown;
}

export function listControls({ length, cursor, pointAt, choose, drawnAt }: List): Pick<Screen, "bindings" | "mouse"> {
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
        help: `move ${LEAP} lines`,
        run: (key) => moveBy(key === "pageup" ? -LEAP : LEAP),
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
      const item = drawnAt(y);
      if (action.startsWith("wheel")) moveBy(action === "wheel-up" ? -1 : 1);
      if (action !== "press" || typeof item !== "number") return;
      pointAt(item);
      choose();
    },
  };
}
