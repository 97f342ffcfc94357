import type { Size } from "../../../common/grid.js";

/** What was done with the buttons. Moves of the pointer are left out, since each press says where it was. */
export type MouseAction =
  | `${"left" | "right" | "middle"}-${"down" | "up"}`
  /** The second button of the two went down, and the file does not say which that was. */
  | "both-down"
  /** The left button with Shift, which chords. */
  | "shift-down"
  /** A flag that stood before the recording began. */
  | "preflag"
  | "switch-question-marks";

export interface MouseEvent {
  readonly type: MouseAction;
  readonly ms: number;
  /** Left out off the board. */
  readonly cell?: number;
}

/** A game as another program recorded it. */
export interface Recording {
  readonly program: string;
  readonly player?: string;
  /** When it was played, as the file writes that. */
  readonly date?: string;
  /** The name of its rules, in lower case. They are the classic ones if this is left out. */
  readonly mode?: string;
  readonly layout: readonly string[];
  /** Whether the right button turns a flag into a question mark. */
  readonly questionMarks: boolean;
  /** Whether the left button chords on a number. */
  readonly leftChords?: boolean;
  readonly events: readonly MouseEvent[];
  /** The time that the program gives for the game, from its first uncover. */
  readonly ms?: number;
  /** What shows that the file has lost its end, if the game does not come to one. */
  readonly signOfCut?: string;
}

export interface ReplayFormat {
  readonly name: string;
  readonly recognises: (bytes: Uint8Array) => boolean;
  /** Throws a Refusal that says what is wrong with the file. */
  readonly read: (bytes: Uint8Array) => Recording;
}

/** The usual side of a cell, in pixels. */
export const CELL_PIXELS = 16;

export function cellAt({ width, height }: Size, x: number, y: number, cellPixels = CELL_PIXELS): number | undefined {
  const [column, row] = [Math.floor(x / cellPixels), Math.floor(y / cellPixels)];
  return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : undefined;
}

/** RMV and EVF number their buttons alike. */
export const BUTTON_CODES: Record<number, MouseAction> = {
  2: "left-down",
  3: "left-up",
  4: "right-down",
  5: "right-up",
  6: "middle-down",
  7: "middle-up",
};

/** Some programs write a decimal comma. */
export const toMs = (seconds: string): number => Math.round(Number(seconds.replace(",", ".")) * 1000);
