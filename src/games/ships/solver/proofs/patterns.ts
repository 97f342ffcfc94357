import { beside, bitsOf, countBits, lowestBit } from "../../../common/bits.js";
import type { Bitboard } from "../board/bitboard.js";
import type { Deduction } from "../board/deductions.js";
import { runAt } from "./choices.js";

// Deductions that people see at a glance. The search does without them, as they cost it more than they save.

/** The run that a ship cell at a position would make. */
export const runWith = (board: Bitboard, line: number, position: number): number =>
  runAt(board.ship[line] | (1 << position), position);

/** A cell that would make a run longer than any ship left is water. It takes one cell at a time. */
export const longRun: Deduction = (board, fleet, line) => {
  fleet.countFinished();
  const position = bitsOf(board.unknown[line] & beside(board.ship[line])).find(
    (each) => countBits(runWith(board, line, each)) > fleet.longest,
  );
  if (position !== undefined) board.markWater(line, 1 << position);
};

/** With no ship of one cell left, a cell that has no open side is water, and a ship cell with only one goes on there. */
export const smallShips: Deduction = (board, fleet, cell) => {
  fleet.countFinished();
  if (fleet.left[1] > 0) return;
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  const line = board.columnLine(column);
  const [across, down] = [beside(1 << column) & board.room(row), beside(1 << row) & board.room(line)];
  const sides = countBits(across) + countBits(down);
  if (sides === 0) board.markWater(row, board.unknown[row] & (1 << column));
  if (sides !== 1 || (board.ship[row] & (1 << column)) === 0) return;
  board.markShip(row, across);
  board.markShip(line, down);
};

/** The cells of a neighbouring line where a ship cell would put water on more cells than this line can spare. */
function starvingCells(board: Bitboard, line: number, neighbour: number): number {
  const unknown = board.unknown[line];
  const spare = countBits(unknown) - board.need(line);
  if (spare !== 1 && spare !== 2) return 0;
  const [one, both] = [beside(unknown), (unknown << 1) & (unknown >>> 1)];
  let cells = spare === 1 ? both & board.unknown[neighbour] : 0;
  // The last ship cell of the crossing line also puts water straight across from itself.
  for (let rest = unknown & (spare === 1 ? one : both) & board.unknown[neighbour]; rest !== 0; rest &= rest - 1) {
    if (board.need(board.crossing(line, lowestBit(rest))) === 1) cells |= rest & -rest;
  }
  return cells;
}

/** A ship cell that would leave the next line short of its tally is not there. */
export const starving: Deduction = (board, _fleet, line) => {
  const [before, after] = [starvingCells(board, line, line - 1), starvingCells(board, line, line + 1)];
  board.markWater(line - 1, before);
  board.markWater(line + 1, after);
};
