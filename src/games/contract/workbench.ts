import type { Deadline } from "../common/deadline.js";
import type { Appraisal } from "./appraisal.js";
import type { Level } from "./technique.js";
import type { GameTypes } from "./types.js";

/** A puzzle in the editor. It may be unfinished, or break the rules. */
export interface Design {
  readonly name: string;
  /** Rows of the game's glyphs, as the player would see them. */
  readonly givens: readonly string[];
  /** The numbers beside the rows and then the columns, with null for a hidden one. Many games have none. */
  readonly lineClues: readonly (number | null)[];
  /** What else the puzzle states, under the names of the workbench's `settings`. An empty list is one not stated yet. */
  readonly settings: Readonly<Record<string, readonly number[]>>;
  /** The answer, if the setter is drawing it, as rows of `DRAWN` and `UNDRAWN`. All the clues then follow from it. */
  readonly answer?: readonly string[];
}

export const UNTITLED = "untitled";
export const DRAWN = "#";
export const UNDRAWN = ".";

/** One given to add, or to drop by making it the blank glyph. */
export interface Suggestion {
  readonly cell: number;
  readonly glyph: string;
  readonly text: string;
}

/** What the editor says after each edit: an appraisal, with what to do about it. It comes with no grade, which is slower to work out. */
export interface Feedback extends Appraisal {
  /** How many solutions there are, if there are several and all were found. */
  readonly count?: number;
  /** The cells in which solutions differ. Unless that is exact, some are only not yet proved to be the same in all. */
  readonly open: readonly number[];
  readonly isOpenExact?: boolean;
  /** What cells hold in every solution, as glyphs of the game's view, where that is worth showing. */
  readonly ghosts?: readonly (readonly [cell: number, glyph: string])[];
  /** The cells that break a rule. */
  readonly clash?: readonly number[];
  readonly remark?: string;
  readonly suggestion?: Suggestion;
}

/** What a setter needs of a game. */
export interface Workbench<T extends GameTypes = GameTypes> {
  /** The glyph of a cell that is not given, and every glyph that a given may have. */
  readonly blank: string;
  readonly glyphs: string;
  /** Other signs that a setter may type for them, and all of them in a few words. */
  readonly spellings: Readonly<Record<string, string>>;
  readonly legend: string;
  /** If the game has line clues: what one is called, and the largest that a line of some length can have. */
  readonly lineClue?: { readonly name: string; readonly most: (design: Design, length: number) => number };
  /** By name: how to read each as a user types it. It throws a Refusal at a bad one. */
  readonly settings: Readonly<Record<string, (text: string) => number[]>>;
  /** An empty design of a size as it is typed, or of the usual size. */
  readonly begin: (size?: string) => Design;
  readonly designOf: (puzzle: T["file"]) => Design;
  /** The design with its clues made true of its answer. What was hidden stays hidden. */
  readonly follow: (design: Design, answer: readonly string[]) => Design;
  /** Throws a Refusal if the design is no puzzle yet. */
  readonly puzzleOf: (design: Design) => T["file"];
  /** What a player would see at the start. */
  readonly viewOf: (design: Design) => T["view"];
  /** An answer's cells as glyphs of the game's view. */
  readonly reveal: (answer: readonly string[]) => string[];
  readonly appraise: (puzzle: T["file"], deadline: Deadline) => Appraisal;
  readonly feedbackOn: (design: Design, deadline: Deadline) => Feedback;
  /** Reads an answer, drawn in text, as a puzzle with no givens. Any other text gives nothing. */
  readonly readAnswer?: (text: string, name: string) => T["file"] | undefined;
  /** Adds the fewest givens found that leave one solution, at a level if one is named. It may throw a Refusal. */
  readonly complete?: (puzzle: T["file"], level: Level | undefined, seed: string, deadline: Deadline) => T["file"];
}

/** A solution's rows as a design's answer. A full stop is an empty cell. */
export const answerOf = (solution: readonly string[]): string[] => solution.map((row) => row.replace(/[^.]/g, DRAWN));
