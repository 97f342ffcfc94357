import type { Drawing } from "../common/drawing.js";
import type { Size } from "../common/grid.js";

/** What a booklet says of a game. An editor may replace all of it with a translation. */
export interface GameWords {
  readonly title: string;
  /** For a reader who has never met the puzzle. Each paragraph is a line. */
  readonly rules: string;
  /** What each drawing of the illustrator's key means. */
  readonly key: Readonly<Record<string, string>>;
}

/** How a game looks on paper. A solution is rows of the game's own glyphs. */
export interface Illustrator<F> {
  /** In English. */
  readonly words: GameWords;
  /** The glyphs that need explaining, under the names that they have in `words`. */
  readonly key: Readonly<Record<string, Drawing>>;
  readonly example: { readonly puzzle: F; readonly solution: readonly string[] };
  /** Throws a Refusal for a puzzle that cannot be solved on paper. */
  readonly check?: (puzzle: F) => void;
  readonly sizeOf: (puzzle: F) => Size;
  /** One drawing for each way to arrange the puzzle, the usual one first. Labels are the names that hints give to lines. */
  readonly drawPuzzle: (puzzle: F, hasLabels?: boolean) => readonly Drawing[];
  readonly drawAnswer: (puzzle: F, solution: readonly string[], hasLabels?: boolean) => Drawing;
}
