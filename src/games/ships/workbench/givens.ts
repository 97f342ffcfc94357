import { cellsWhere, glyphRows, toCells } from "../../common/grid.js";
import { type Clues, sizeOf, UNKNOWN } from "../rules/puzzle.js";

export interface Given {
  readonly cell: number;
  readonly glyph: string;
}

/** The glyph `?` takes a given away. */
export function withGivens<C extends Clues>(clues: C, givens: readonly Given[]): C {
  const cells = toCells(clues.givens);
  for (const { cell, glyph } of givens) cells[cell] = glyph;
  return { ...clues, givens: glyphRows({ ...sizeOf(clues), cells }) };
}

export const withoutGivens = <C extends Clues>(clues: C, cells: readonly number[]): C =>
  withGivens(
    clues,
    cells.map((cell) => ({ cell, glyph: UNKNOWN })),
  );

export const givenCells = ({ givens }: Clues): number[] => cellsWhere(givens.join(""), (glyph) => glyph !== UNKNOWN);

/** These cells as a solution has them. */
export const givensFrom = (solution: string, cells: readonly number[]): Given[] =>
  cells.map((cell) => ({ cell, glyph: solution[cell] }));
