import type { Grid } from "../../common/grid.js";
import type { MinesFile, MinesPuzzle, MinesView } from "./puzzle.js";

export type MinesCommand =
  { readonly type: "uncover" | "flag" | "chord"; readonly cell: number } | { readonly type: "flag-rest" };

export type MinesMove =
  | { readonly type: "uncovered" | "chorded" | "unflagged" | "unmarked"; readonly cell: number }
  /** On paper, cells are `cleared` with a mark that uncovers nothing. */
  | { readonly type: "flagged" | "cleared"; readonly cells: readonly number[] }
  | { readonly type: "laid"; readonly cell: number; readonly layout: readonly string[] };

export interface MinesBoard extends Grid {
  readonly puzzle: MinesPuzzle;
  readonly mines: number;
  /** The secret: what each cell would show. Empty until the mines are laid. */
  numbers: string;
  /** The cell that opened first, if the board was made to start there. */
  start?: number;
}

export interface MinesTypes {
  readonly file: MinesFile;
  readonly puzzle: MinesPuzzle;
  readonly board: MinesBoard;
  readonly command: MinesCommand;
  readonly move: MinesMove;
  readonly view: MinesView;
}
