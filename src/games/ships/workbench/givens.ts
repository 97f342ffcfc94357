import type { Deadline } from "../../common/deadline.js";
import { cellsWhere, glyphRows, toCells } from "../../common/grid.js";
import { cellName } from "../rules/labels.js";
import { type Clues, sizeOf, UNKNOWN, WATER } from "../rules/puzzle.js";
import { supposing } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import type { Given } from "../solver/board/solution.js";
import type { Sample, Witnesses } from "../solver/search/witnesses.js";

/** The glyph `?` takes a given away. */
export function withGivens<C extends Clues>(clues: C, givens: readonly Given[]): C {
  const cells = toCells(clues.givens);
  for (const { cell, glyph } of givens) cells[cell] = glyph;
  return { ...clues, givens: glyphRows({ ...sizeOf(clues), cells }) };
}

export function withoutGivens<C extends Clues>(clues: C, cells: readonly number[]): C {
  const blanks = cells.map((cell) => ({ cell, glyph: UNKNOWN }));
  return withGivens(clues, blanks);
}

export const givenCells = ({ givens }: Clues): number[] => cellsWhere(givens.join(""), (glyph) => glyph !== UNKNOWN);

/** These cells as a solution has them. */
export const givensFrom = (solution: string, cells: readonly number[]): Given[] =>
  cells.map((cell) => ({ cell, glyph: solution[cell] }));

export const givenName = (clues: Clues, { cell, glyph }: Given): string =>
  `${glyph === WATER ? "water" : glyph} at ${cellName(sizeOf(clues), cell)}`;

/** Does some work with more givens on the board, and takes them off again. */
export function supposingGivens<T>({ board }: Reasoner, givens: readonly Given[], work: () => T): T {
  const pieces = board.pieces.length;
  const result = supposing(board, () => {
    for (const { cell, glyph } of givens) board.enter(cell, glyph);
    return work();
  });
  board.keepPieces(pieces);
  return result;
}

/** The solutions that some more givens leave. */
export const sampleWith = (
  reasoner: Reasoner,
  witnesses: Witnesses,
  givens: readonly Given[],
  enough: number,
  deadline: Deadline,
): Sample => supposingGivens(reasoner, givens, () => witnesses.sample(reasoner, enough, deadline));
