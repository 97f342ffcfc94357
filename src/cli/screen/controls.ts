import type { Play } from "../../events/play/play.js";
import type { Click } from "../../games/contract/coach.js";
import type { GameTypes, Status } from "../../games/contract/types.js";
import type { Brush } from "../../machines/session/context.js";
import type { Style } from "../terminal/style.js";
import type { Area, Row, Span } from "./frame.js";
import type { Mouse } from "./input.js";

/** How one cell looks. The colours are from the 256-colour palette. */
export interface Tile {
  /** Text for the middle of the cell, or a picture with a line for each of the cell's. */
  readonly face: string | readonly string[];
  readonly ink: number;
  /** The ground, and the same in the cursor's row or column. */
  readonly ground: readonly [number, number];
  readonly isLight?: boolean;
  /** Whether it is the player's own say-so, and so can look tentative. */
  readonly isMark?: boolean;
  /** Whether it breaks a rule. */
  readonly isBroken?: boolean;
  readonly emphasis?: Style;
}

/** A view, as the full screen draws it. Only what is in sight is asked for. */
export interface Picture {
  /** A large board has thousands of cells and few kinds. A kind that is one object is painted only once. */
  tile(cell: number, size: Area): Tile;
  above(column: number): Span;
  below?(column: number): Span;
  left(row: number): Span;
  right?(row: number): Span;
  /** Goes beside the clock. */
  readonly counter: string;
  /** A legend for the side of a board whose cells have this size. */
  aside(size: Area): readonly Row[];
  /** What to say when there is no advice: of the cursor's cell, or of a broken rule. */
  note(cursor: number, size: Area): string;
}

export interface Lighting {
  readonly hasColour: boolean;
  /** Each cell's chance of a mine. */
  readonly odds?: readonly (number | null)[];
}

/** What lies under the mouse. One coordinate is left out on the labels and tallies around the board. */
export interface Target {
  readonly row?: number;
  readonly column?: number;
}

export interface GameKey<T extends GameTypes> {
  readonly keys: readonly string[];
  /** A word for the footer, if it belongs there, and a line for the help. */
  readonly word?: string;
  readonly help: string;
  readonly command: (view: T["view"], cursor: number) => T["command"];
}

/** A press gives a command, or takes up a brush to drag. */
export type Gesture<T extends GameTypes> =
  { readonly command: T["command"]; readonly click?: Click } | { readonly brush: Brush };

/** How a game looks and is played on the full screen. It sends the same commands as the typed game. */
export interface Controls<T extends GameTypes = GameTypes> {
  /** The sizes that a cell may have, from the largest to the smallest. */
  readonly cellSizes: readonly Area[];
  /** The glyph of a cell that is still to be decided, and what a draft of each of the game's values shows there. */
  readonly undecided: string;
  readonly drafts: Readonly<Record<string, string>>;
  readonly keys: (view: T["view"]) => readonly GameKey<T>[];
  readonly rules: (view: T["view"]) => string;
  /** What the glyphs of a game that was not won mean. */
  readonly postMortem: (status: Status) => string;
  readonly mouseHelp: string;
  /** How a newcomer makes a move. */
  readonly answerHelp: string;
  readonly picture: (view: T["view"], lighting: Lighting) => Picture;
  readonly press: (view: T["view"], target: Target, button: Mouse["button"]) => Gesture<T> | undefined;
}

/** What the full screen needs to know of a game. */
export interface ScreenKit<T extends GameTypes = GameTypes> {
  readonly controls: Controls<T>;
  /** What is said when the game is won or lost. */
  readonly ending: (play: Play<T>) => string;
}
