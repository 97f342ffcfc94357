import { beside, countBits, firstRun, hasBit, highestBit, lowestBit, span } from "../../../common/bits.js";
import { reaching } from "./berth.js";
import { type Bitboard, HIDDEN } from "./bitboard.js";
import type { Fleet } from "./fleet.js";

/**
 * Each deduction looks at one subject (a line, a given, a length or a cell) and marks what follows from it,
 * or breaks the board. None builds a sentence, so the generator and the search can afford them all.
 */
export type Deduction = (board: Bitboard, fleet: Fleet, subject: number) => void;

/** A line that has its ship cells is otherwise water, and one with no room to spare is otherwise ship. */
export const tally: Deduction = (board, _fleet, line) => {
  if (board.tally[line] === HIDDEN) return;
  const unknown = board.unknown[line];
  const need = board.need(line);
  if (need === 0) return board.markWater(line, unknown);
  const spare = countBits(unknown) - need;
  if (need < 0 || spare < 0) board.fail();
  else if (spare === 0) board.markShip(line, unknown);
};

/** Ships neither bend nor touch, so what is diagonal to a ship cell is water. */
export const diagonal: Deduction = (board, _fleet, line) => {
  const corners = beside(board.ship[line]);
  board.markWater(line - 1, corners);
  board.markWater(line + 1, corners);
};

/** A given shows on which sides its ship goes on. A middle does so once one side is known. */
export const shape: Deduction = (board, _fleet, piece) => {
  const { row, column, glyph } = board.pieces[piece];
  const line = board.columnLine(column);
  const [across, down] = [beside(1 << column), beside(1 << row)];
  if (glyph === "+") {
    if (across & ~board.room(row) || down & board.ship[line]) board.markShip(line, down);
    if (down & ~board.room(line) || across & board.ship[row]) board.markShip(row, across);
    return;
  }
  const onwardAcross = glyph === "<" ? 2 << column : glyph === ">" ? 1 << (column - 1) : 0;
  const onwardDown = glyph === "^" ? 2 << row : glyph === "v" ? 1 << (row - 1) : 0;
  board.markShip(row, onwardAcross);
  board.markShip(line, onwardDown);
  board.markWater(row, across ^ onwardAcross);
  board.markWater(line, down ^ onwardDown);
};

export const ROWS = 0;
export const COLUMNS = 1;

/** The rows or the columns whose tallies are hidden, and how many ship cells the others leave for them. */
export function hiddenLines(board: Bitboard, fleet: Fleet, axis: number): { lines: number[]; total: number } {
  const [first, last] = axis === ROWS ? [1, board.height] : [board.columnLine(1), board.lines - 1];
  const lines: number[] = [];
  let total = fleet.cells;
  for (let line = first; line <= last; line++) {
    if (board.tally[line] === HIDDEN) lines.push(line);
    else total -= board.tally[line];
  }
  return { lines, total };
}

/** The lines with hidden tallies act as one line, whose tally is what the others leave of the fleet. */
export const hiddenTallies: Deduction = (board, fleet, axis) => {
  const { lines, total } = hiddenLines(board, fleet, axis);
  let need = total;
  let unknown = 0;
  for (const line of lines) {
    need -= countBits(board.ship[line]);
    unknown += countBits(board.unknown[line]);
  }
  if (need < 0 || need > unknown) board.fail();
  else if (need === 0) for (const line of lines) board.markWater(line, board.unknown[line]);
  else if (need === unknown) for (const line of lines) board.markShip(line, board.unknown[line]);
};

/** No length has more finished ships than the fleet lists. */
export const fleetCount: Deduction = (board, fleet) => {
  fleet.countFinished();
  if (fleet.surplus !== 0) board.fail();
};

/** The first run of ship cells in a line that could still grow, but is as long as any ship left. */
export function fullGrownRun(board: Bitboard, fleet: Fleet, line: number): number {
  const open = beside(board.unknown[line]);
  if ((board.ship[line] & open) === 0) return 0;
  fleet.countFinished();
  for (let rest = board.ship[line]; rest !== 0; ) {
    const run = firstRun(rest);
    rest ^= run;
    if (run & open && countBits(run) >= fleet.longest) return run;
  }
  return 0;
}

/** A run as long as the longest ship left ends there. */
export const fullLength: Deduction = (board, fleet, line) => {
  const run = fullGrownRun(board, fleet, line);
  if (run === 0) return;
  if (countBits(run) > Math.max(fleet.longest, 1)) board.fail();
  else board.markWater(line, beside(run) & ~run);
};

/** How many ships of a length fit along a line at once. */
export function capacity(board: Bitboard, fleet: Fleet, length: number, line: number): number {
  let count = 0;
  for (let rest = fleet.starts[fleet.slot(length, line)]; rest !== 0; count++) {
    rest &= ~span(lowestBit(rest), length + 1);
  }
  return count < 2 ? count : Math.min(count, ((board.tally[line] - countBits(fleet.finished[line])) / length) | 0);
}

/** How many more ships of a length there is room for than are left. It stops counting once that is above 0. */
export function sparePlaces(board: Bitboard, fleet: Fleet, length: number): number {
  fleet.findPlaces();
  let spare = -fleet.left[length];
  if (spare >= 0) return 1;
  for (let line = 1; line < board.lines && spare <= 0; line++) spare += capacity(board, fleet, length, line);
  return spare;
}

/** When the ships of a length need every place that they have, a cell that they cover either way is ship. */
export const onlyPlace: Deduction = (board, fleet, length) => {
  const spare = sparePlaces(board, fleet, length);
  if (spare < 0) board.fail();
  if (spare !== 0) return;
  for (let line = 1; line < board.lines; line++) {
    const starts = fleet.starts[fleet.slot(length, line)];
    if (starts !== 0) markOverlaps(board, line, length, starts, capacity(board, fleet, length, line));
  }
};

/** Pushes `count` ships as far as they go each way along a line, and marks what each covers both times. */
function markOverlaps(board: Bitboard, line: number, length: number, starts: number, count: number): void {
  for (let ship = 0, early = starts; ship < count; ship++) {
    let late = starts;
    for (let after = ship + 1; after < count; after++) late &= ~reaching(highestBit(late), length + 1);
    const [first, last] = [lowestBit(early), highestBit(late)];
    const overlap = span(first, length) & span(last, length);
    board.markShip(line, overlap);
    if (first === last) board.markWater(line, beside(overlap) & ~overlap);
    early &= ~span(first, length + 1);
  }
}

/** If a ship cell's ship can lie along only one of its two lines, the cells that all its berths cover are ship. */
export const mustGrow: Deduction = (board, fleet, cell) => {
  fleet.findPlaces();
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  if (!hasBit(fleet.unfinishedIn(row), column)) return;
  const across = hasBit(fleet.covered[row], column);
  const down = hasBit(fleet.covered[board.columnLine(column)], row);
  if (across && down) return;
  if (!across && !down) return board.fail();
  const [line, position] = across ? [row, column] : [board.columnLine(column), row];
  let common = -1;
  for (let length = 1; length <= fleet.longest; length++) {
    const starts = fleet.starts[fleet.slot(length, line)] & reaching(position, length);
    if (starts !== 0) common &= span(lowestBit(starts), length) & span(highestBit(starts), length);
  }
  board.markShip(line, common);
};

/** A cell that no ship left can cover is water. */
export const noFit: Deduction = (board, fleet, row) => {
  fleet.findPlaces();
  board.markWater(row, board.exceptDown(row, board.unknown[row] & ~fleet.covered[row], fleet.covered));
};
