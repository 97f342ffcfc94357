import type { Drawing } from "../common/drawing.js";
import type { Size } from "../common/grid.js";

/** How a game looks on paper. A solution is rows of the game's own glyphs. */
export interface Illustrator<F> {
  /** For a reader who has never met the puzzle, a paragraph each. */
  readonly rules: readonly string[];
  /** The glyphs that need explaining. */
  readonly key: readonly { readonly drawing: Drawing; readonly meaning: string }[];
  readonly example: { readonly puzzle: F; readonly solution: readonly string[] };
  /** Throws a Refusal for a puzzle that cannot be solved on paper. */
  readonly check?: (puzzle: F) => void;
  readonly sizeOf: (puzzle: F) => Size;
  /** One drawing for each way to arrange the puzzle, the usual one first. */
  readonly drawPuzzle: (puzzle: F) => readonly Drawing[];
  readonly drawAnswer: (puzzle: F, solution: readonly string[]) => Drawing;
}
