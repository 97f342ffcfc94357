import type { Line } from "../common/lines.js";
import type { Puzzle } from "./types.js";

/** A kind of text that has no signature, and so can be mistaken for another. */
export interface Lookalike {
  /** What it is called in a sentence. */
  readonly kind: string;
  /** What to do to a text that could also be of another kind, so that it is read as this one. */
  readonly remedy: string;
  /** Three lines that work. */
  readonly example: readonly string[];
}

/** A likeness that leaves no room for another reading. */
export const CERTAIN = 1;

/** Readers return the puzzle's JSON, so that one schema checks a puzzle whatever it was read from. */
export interface TextReader {
  /** Whether the first line is enough to tell the format by. */
  recognises?(firstLine: string): boolean;
  /** Where it is not: how much the first lines of a file look like this format, from 0 to `CERTAIN`. */
  likeness?(lines: readonly Line[]): number;
  readonly lookalike?: Lookalike;
  /** Whether a line begins the next puzzle. A format without this holds one puzzle a file. */
  splitsAt?(line: string, before: readonly Line[]): boolean;
  read(lines: readonly Line[]): unknown;
}

interface Written<F> {
  readonly name: string;
  readonly extension: string;
  /** Throws a Refusal if the format cannot hold the puzzle. */
  readonly write: (puzzle: F) => string | Uint8Array;
  /** What writing would leave out, to be told to the user. */
  readonly omits?: (puzzle: F) => string | undefined;
  /** Other forms in which people pass the same thing around. They are read, but not written. */
  readonly variants?: readonly TextReader[];
}

export interface TextFormat<F = Puzzle> extends Written<F>, TextReader {}

export interface BinaryFormat<F = Puzzle> extends Written<F> {
  /** Returns nothing if the bytes are not in this format. */
  decode(bytes: Uint8Array): unknown;
}

export type Format<F = Puzzle> = TextFormat<F> | BinaryFormat<F>;
