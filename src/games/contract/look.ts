import type { Path } from "../common/drawing.js";
import { BLACK } from "../common/drawing.js";
import type { Size } from "../common/grid.js";
import type { Labels } from "../common/labels.js";
import { LETTERED_ROWS } from "../common/labels.js";
import type { Click } from "./coach.js";
import type { AnyTypes, Command, GameTypes, Status } from "./types.js";
/** A drag gives `command` each cell that it passes, as its `cells`, if that cell shows the glyph `over`. */
export interface Brush<C = Command> {
  readonly over: string;
  readonly command: C;
}

export type Button = "left" | "middle" | "right";

/** One thing that a player can do to a cell, by a key, a mouse button or a finger. */
export interface Gesture<T extends GameTypes = GameTypes> {
  /** Characters, or `space`, `enter` and `backspace`. */
  readonly keys: readonly string[];
  /** A gesture with a word is among the game's main ones, and is a tool on a touch screen. */
  readonly word?: string;
  readonly help: string;
  /** The mouse button that makes it. If no gesture has one, the first is the left and the second the right. */
  readonly button?: Button;
  readonly command: (view: T["view"], cell: number) => T["command"];
  /** What a click or a tap does, where that is not what the key does. */
  readonly click?: (view: T["view"], cell: number) => T["command"];
  readonly brush?: (view: T["view"], cell: number) => Brush<T["command"]>;
}

/** How one kind of cell looks. Each shell chooses the colours for its grounds and inks. */
export interface Sprite {
  /** What a screen reader says. */
  readonly name: string;
  readonly ground: "covered" | "open" | "water" | "wrong";
  readonly ink?: "soft" | "blue" | "green" | "red" | "navy" | "brown" | "teal";
  /** Outlines in a unit square, or else a character or two. */
  readonly shapes?: readonly Path[];
  readonly text?: string;
}

/** A clue that stands beside a row or a column. */
export interface LineClue {
  readonly text: string;
  readonly state?: "met" | "broken";
}

/** How a view looks, as data. The browser and the inspector draw this. */
export interface Picture extends Size {
  readonly cells: readonly string[];
  /** By glyph. One that is missing is shown as it is. */
  readonly sprites?: Readonly<Record<string, Sprite>>;
  /** The cells that the puzzle gave, and those that break a rule. */
  readonly given?: readonly number[];
  readonly broken?: readonly number[];
  /** By line, the rows first. */
  readonly clues?: readonly LineClue[];
  /** Goes beside the clock. */
  readonly counter?: string;
  /** The rule that is broken, in words. */
  readonly warning?: string;
  /** The pieces to find, each as a row of glyphs. */
  readonly pieces?: readonly { readonly glyphs: string; readonly wanted: number; readonly found: number }[];
}

/** How a game looks and is played, in every shell. The first two members are all that it needs. */
export interface Look<T extends GameTypes = GameTypes> {
  /** The rules, for a newcomer. */
  readonly howToPlay: (view: T["view"]) => string;
  readonly gestures: (view: T["view"]) => readonly Gesture<T>[];

  readonly picture?: (view: T["view"]) => Picture;
  /** The game's sign, in a unit square. */
  readonly emblem?: readonly Path[];
  readonly labels?: Labels;
  /** The glyph of a cell that is still to be decided, and the glyph of each of `rules.values`, where they differ. */
  readonly blank?: string;
  readonly valueGlyphs?: Readonly<Record<string, string>>;
  /** What a press on a line's clue does. */
  readonly onLine?: (line: number) => T["command"] | undefined;
  /** The kind of click that a command is counted as, in a game that counts those that make no move. */
  readonly clickOf?: (command: T["command"]) => Click | undefined;
  /** What is said when the game is won or lost, and what the last board of one that was not won shows. */
  readonly ending?: (view: T["view"], status: Status) => string;
  readonly postMortem?: (status: Status) => string;
}

export const withUsualLook = (look: Look<AnyTypes>): Required<Look<AnyTypes>> => ({
  picture: ({ width, height, cells }) => ({ width, height, cells }),
  emblem: [{ path: "M.2 .2H.8V.8H.2ZM.4 .2V.8M.6 .2V.8M.2 .4H.8M.2 .6H.8", colour: BLACK, weight: 0.05 }],
  labels: LETTERED_ROWS,
  blank: ".",
  valueGlyphs: {},
  onLine: () => undefined,
  clickOf: () => undefined,
  ending: (_, status) => (status === "won" ? "Congratulations!" : "Oh no..."),
  postMortem: () => "",
  ...look,
});

export const spriteOf = ({ sprites }: Pick<Picture, "sprites">, glyph: string, blank: string): Sprite =>
  sprites?.[glyph] ??
  (glyph === blank ? { name: "empty", ground: "covered" } : { name: glyph, ground: "open", text: glyph });

export function gestureOfButton(gestures: readonly Gesture[], button: Button): Gesture | undefined {
  if (gestures.some((each) => each.button)) return gestures.find((each) => each.button === button);
  return gestures[["left", "right"].indexOf(button)];
}
