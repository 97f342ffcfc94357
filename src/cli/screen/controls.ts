import type { Advice } from "../../games/coach.js";
import type { Command, View } from "../../games/types.js";
import type { Row, Span } from "./frame.js";
import type { Mouse } from "./input.js";

/** One character, how it is styled, and what stands on each side of it in a wide cell. */
export interface Look extends Span {
  readonly before?: string;
  readonly after?: string;
}

/** A view, as the full screen draws it. Only what is in sight is asked for. */
export interface Picture {
  cell(cell: number): Look;
  above(column: number): Span;
  below?(column: number): Span;
  left(row: number): Span;
  right?(row: number): Span;
  /** Goes beside the clock. */
  readonly counter: string;
  readonly aside: readonly Row[];
  /** What to say when there is no advice: of the cursor's cell, or of a broken rule. */
  note(cursor: number): string;
}

/** What lies under the mouse. One coordinate is left out on the labels and tallies around the board. */
export interface Target {
  readonly row?: number;
  readonly column?: number;
}

export interface GameKey<V> {
  readonly keys: readonly string[];
  /** A word for the footer, if it belongs there, and a line for the help. */
  readonly word?: string;
  readonly help: string;
  command(view: V, cursor: number): Command | undefined;
}

/** What a press does, and what dragging on from it does to each cell passed over. */
export interface Gesture<V> {
  readonly command?: Command;
  drag?(view: V, cell: number): Command | undefined;
}

/** How a game looks and is played on the full screen. It sends the same commands as the typed game. */
export interface Controls<V = View> {
  readonly leastCellWidth: number;
  readonly keys: readonly GameKey<V>[];
  readonly mouseHelp: readonly string[];
  picture(view: V, advice: Advice | undefined): Picture;
  press(view: V, target: Target, button: Mouse["button"]): Gesture<V>;
  /** A command that saves the player a chore, if one is due. */
  chore?(view: V): Command | undefined;
}
