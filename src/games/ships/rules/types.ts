import type { Grid } from "../../common/grid.js";
import type { ShipsPuzzle, ShipsView, SolvedPuzzle } from "./puzzle.js";

export type Mark = "ship" | "water" | "unknown";

export type ShipsCommand =
  | { readonly type: "mark"; readonly cells: readonly number[]; readonly mark: Mark }
  | { readonly type: "cycle"; readonly cell: number }
  | { readonly type: "fill"; readonly line: number }
  /** Puts water all round the ship at a cell. */
  | { readonly type: "surround"; readonly cell: number };

export type ShipsMove = {
  readonly type: "marked";
  readonly cells: readonly number[];
  readonly mark: Mark;
  /** Set if the mark was reached by cycling, and so may be only on the way to the next. */
  readonly cycled?: true;
};

export interface ShipsBoard extends Grid {
  readonly puzzle: SolvedPuzzle;
  /** The givens in one string, which is far faster to read through immer than rows are. */
  readonly fixed: string;
}

export interface ShipsTypes {
  readonly file: ShipsPuzzle;
  readonly puzzle: SolvedPuzzle;
  readonly board: ShipsBoard;
  readonly command: ShipsCommand;
  readonly move: ShipsMove;
  readonly view: ShipsView;
}
