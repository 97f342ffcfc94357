import type { BoardStyle } from "../common/board-style.js";
import type { Advice } from "./coach.js";
import type { Picture } from "./look.js";
import type { GameTypes } from "./types.js";

// A terminal cannot draw outlines, so a game may say how it looks in characters too.

/** On the terminal's own background only its own colours are used, and never black, white or yellow. */
type Colour = "red" | "green" | "blue" | "blueBright" | "magenta" | "cyan";

/** A pair from the 256-colour palette. Since it brings its own background, it looks the same in any theme. */
export interface Paint {
  readonly ink: number;
  readonly ground: number;
}

export type Style = readonly ("bold" | "dim" | "italic" | "underline" | "inverse" | Colour | Paint)[];

export interface Span {
  readonly text: string;
  readonly style?: Style;
}

export type Row = readonly Span[];

/** In characters. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

export const span = (text: string, ...style: Style): Span => ({ text, style });
export const gap = (width: number): Span => ({ text: " ".repeat(Math.max(width, 0)) });

/** How one cell looks. The colours are from the 256-colour palette. */
export interface Tile {
  /** Text for the middle of the cell, or a picture with a line for each of the cell's. */
  readonly face: string | readonly string[];
  readonly ink: number;
  /** The ground, and the same in the cursor's row or column. */
  readonly ground: readonly [number, number];
  readonly isLight?: boolean;
  /** Whether the player marked it. Such a cell looks tentative after a bookmark. */
  readonly isMark?: boolean;
  /** Whether it breaks a rule. */
  readonly isBroken?: boolean;
  readonly emphasis?: Style;
}

/** A view, as the full screen draws it. Only what is in sight is asked for. */
export interface Tiling {
  /** Cells that look alike should get the same object, which is then painted only once. */
  tile(cell: number, size: Area): Tile;
  /** A legend for the side of a board whose cells have this size. */
  aside?(size: Area): readonly Row[];
  /** What to add to the name of the cursor's cell. */
  note?(cursor: number, size: Area): string;
}

export interface Lighting {
  readonly hasColour: boolean;
  readonly odds?: Advice["odds"];
}

export interface TerminalLook<T extends GameTypes = GameTypes> {
  /** The sizes that a cell may have on the full screen, from the largest to the smallest. */
  readonly cellSizes: readonly Area[];
  readonly tiling: (view: T["view"], picture: Picture, lighting: Lighting) => Tiling;
  /** What a draft mark of each of the game's values shows. */
  readonly drafts?: Readonly<Record<string, string>>;
  readonly mouseHelp: string;
  /** How a newcomer makes a move, on the full screen and typed. The second line of the latter explains the glyphs. */
  readonly answerHelp?: string;
  readonly typedAnswers?: string;
  /** The board of the typed game, and anything that is shown there before the words of some advice. */
  readonly drawBoard: (view: T["view"], styles?: BoardStyle) => string;
  readonly drawAdvice?: (view: T["view"], advice: Advice, styles: BoardStyle) => string;
  readonly glyphStyle?: (glyph: string) => Style;
  readonly asksInitials?: boolean;
  /** A word that gives a friend the same puzzle, when it follows `play`. */
  readonly share?: (puzzle: T["file"]) => string | undefined;
}
