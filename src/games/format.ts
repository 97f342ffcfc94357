import type { Line } from "./input.js";
import type { Puzzle } from "./types.js";

interface Writer<F> {
  readonly name: string;
  readonly extension: string;
  /** Throws a Refusal if the format cannot hold the puzzle. */
  readonly write: (puzzle: F) => string | Uint8Array;
  /** What writing would leave out, to be told to the user. */
  readonly omits?: (puzzle: F) => string | undefined;
}

/** Readers return the puzzle's JSON, so that one schema checks a puzzle whatever it was read from. */
export interface TextFormat<F = Puzzle> extends Writer<F> {
  recognises(firstLine: string): boolean;
  /** Whether a line begins the next puzzle. A format without this holds one puzzle a file. */
  splitsAt?(line: string, before: readonly Line[]): boolean;
  read(lines: readonly Line[]): unknown;
}

export interface BinaryFormat<F = Puzzle> extends Writer<F> {
  /** Returns nothing if the bytes are not in this format. */
  decode(bytes: Uint8Array): unknown;
}

export type Format<F = Puzzle> = TextFormat<F> | BinaryFormat<F>;

export const holdsSeveral = (format: Format): boolean => "splitsAt" in format;
