import { refuse } from "../common/lines.js";
import { eitherOf } from "../common/words.js";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** A step that a person can learn by name, look for, and check by eye. */
export interface Technique {
  /** No two games share one. */
  readonly name: string;
  readonly title: string;
  readonly level: Level;
  /** What a person sees, in one sentence. */
  readonly sentence: string;
  /** A few sentences more, on why it holds and how to spot it. Only a technique that can be drilled has them. */
  readonly lesson?: string;
}

/** One link of an argument, with all that is needed to draw it on the board. */
export interface Frame {
  readonly text: string;
  /** What is supposed or has been concluded by this link, earlier links included, as glyphs of the game's view. */
  readonly ghosts?: readonly (readonly [cell: number, glyph: string])[];
  /** The cells to look at. */
  readonly lit?: readonly number[];
  /** The lines in question, numbered with the rows first and then the columns. */
  readonly lines?: readonly number[];
  /** Where a supposition breaks a rule. With no cells, it is in `lines`. */
  readonly clash?: readonly number[];
}

export const levelNamed = (name: string | undefined): Level | undefined =>
  LEVELS.find((level) => level === name?.toLowerCase());

export const parseLevel = (name: string): Level =>
  levelNamed(name) ?? refuse(`the difficulty must be ${eitherOf(LEVELS)}`);
