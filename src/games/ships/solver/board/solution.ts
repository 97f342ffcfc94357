import { beside, hasBit, lowestBit, withoutLowest } from "../../../common/bits.js";
import { range } from "../../../common/lists.js";
import { isShip, WATER } from "../../rules/puzzle.js";
import type { Bitboard } from "./bitboard.js";
import type { Known } from "./known.js";

/** What is known of a board once every cell is. */
export type Solution = Known;

/** A cell with its shape, or with water. */
export interface Given {
  readonly cell: number;
  readonly glyph: string;
}

/** The solution whose ships are those on the board. */
export function solutionOn(board: Bitboard): Solution {
  const solution: number[] = [];
  for (let row = 1; row <= board.height; row++) solution.push(board.ship[row], ~board.ship[row]);
  return solution;
}

/** Reads rows of glyphs. */
export const solutionOf = (rows: readonly string[]): Solution =>
  rows.flatMap((row) => {
    let ships = 0;
    for (let column = 1; column <= row.length; column++) if (isShip(row[column - 1])) ships |= 1 << column;
    return [ships, ~ships];
  });

/** Writes rows of shapes. */
export const shapeRows = (board: Bitboard, solution: Solution): string[] =>
  range(board.height).map((row) => {
    let glyphs = "";
    for (let column = 1; column <= board.width; column++) glyphs += glyphAt(solution, row + 1, column);
    return glyphs;
  });

/** The ship cells of a row. Those beyond the edge have none. */
const shipsIn = (solution: Solution, row: number): number =>
  row > 0 && 2 * row <= solution.length ? solution[2 * row - 2] : 0;

/** The cells of a row that lie between two other cells of their ship. */
export function middlesIn(solution: Solution, row: number): number {
  const ships = shipsIn(solution, row);
  const across = (ships << 1) & (ships >>> 1);
  const down = shipsIn(solution, row - 1) & shipsIn(solution, row + 1);
  return ships & (across | down);
}

function glyphAt(solution: Solution, row: number, column: number): string {
  const ships = shipsIn(solution, row);
  if (!hasBit(ships, column)) return WATER;
  if (hasBit(ships, column + 1)) return hasBit(ships, column - 1) ? "+" : "<";
  if (hasBit(ships, column - 1)) return ">";
  const isAbove = hasBit(shipsIn(solution, row - 1), column);
  if (hasBit(shipsIn(solution, row + 1), column)) return isAbove ? "+" : "^";
  return isAbove ? "v" : "o";
}

export const givenAt = (board: Bitboard, solution: Solution, cell: number): Given => ({
  cell,
  glyph: glyphAt(solution, board.rowOf(cell), board.columnOf(cell)),
});

/** Calls `visit` with each ship cell and its shape. */
export function forEachShape(board: Bitboard, solution: Solution, visit: (cell: number, glyph: string) => void): void {
  for (let row = 1; row <= board.height; row++) {
    for (let rest = shipsIn(solution, row); rest !== 0; rest = withoutLowest(rest)) {
      const column = lowestBit(rest);
      visit(board.cellAt(row, column), glyphAt(solution, row, column));
    }
  }
}

/** The cells at which a given would tell two solutions apart. */
export function cellsApart(board: Bitboard, one: Solution, other: Solution): number[] {
  const changed = (row: number) => shipsIn(one, row) ^ shipsIn(other, row);
  const cells: number[] = [];
  for (let row = 1; row <= board.height; row++) {
    // A ship cell's shape changes with any neighbour, unless it is a middle both times.
    const nearChange = beside(changed(row)) | changed(row - 1) | changed(row + 1);
    const reshaped = shipsIn(one, row) & nearChange & ~(middlesIn(one, row) & middlesIn(other, row));
    for (let rest = changed(row) | reshaped; rest !== 0; rest = withoutLowest(rest))
      cells.push(board.cellAt(row, lowestBit(rest)));
  }
  return cells;
}
