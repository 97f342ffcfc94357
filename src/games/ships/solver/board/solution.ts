import { beside, hasBit, span } from "../../../common/bits.js";
import { range } from "../../../common/lists.js";
import { isShip, WATER } from "../../rules/puzzle.js";
import type { Berth } from "./berth.js";
import { lengthOf, lineOf, startOf } from "./berth.js";
import type { Bitboard } from "./bitboard.js";
import type { Known } from "./known.js";

/** What is known of a board once every cell is. */
export type Solution = Known;

/** A cell with its shape, or with water. */
export interface Given {
  readonly cell: number;
  readonly glyph: string;
}

/** The solution whose ships are those on the board, and those in some more berths. */
export function solutionWith(board: Bitboard, berths: readonly Berth[]): Solution {
  const solution: number[] = [];
  for (let row = 1; row <= board.height; row++) solution.push(board.ship[row], 0);
  for (let ship = 0; ship < berths.length; ship++) {
    const length = lengthOf(berths[ship]);
    const line = lineOf(berths[ship]);
    const start = startOf(berths[ship]);
    if (line <= board.height) solution[2 * line - 2] |= span(start, length);
    else for (let row = start; row < start + length; row++) solution[2 * row - 2] |= 1 << (line - board.height - 1);
  }
  for (let index = 0; index < solution.length; index += 2) solution[index + 1] = ~solution[index];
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
export const shipsIn = (solution: Solution, row: number): number =>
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

/** The cells of a row at which a given would tell two solutions apart. */
export function cellsApart(one: Solution, other: Solution, row: number): number {
  const changed = (each: number) => shipsIn(one, each) ^ shipsIn(other, each);
  // A ship cell's shape changes with any neighbour, unless it is a middle both times.
  const nearChange = beside(changed(row)) | changed(row - 1) | changed(row + 1);
  return changed(row) | (shipsIn(one, row) & nearChange & ~(middlesIn(one, row) & middlesIn(other, row)));
}
