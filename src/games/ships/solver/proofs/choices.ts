import { beside, bitsOf, countBits, lowestBit, span } from "../../../common/bits.js";
import { reaching } from "../board/berth.js";
import { type Bitboard, HIDDEN } from "../board/bitboard.js";
import { capacity } from "../board/deductions.js";
import type { Fleet } from "../board/fleet.js";
import { anyOf, shipCells, type Way, wholeShip } from "./way.js";

/** Finds the ways in which one subject (a length, a ship cell or a line) can turn out, unless there are over `most`. */
export type Chooser = (board: Bitboard, fleet: Fleet, subject: number, most: number) => Choice | undefined;

/** The ways in which something can turn out. At least `need` of them are right: one, or one for each ship to place. */
export interface Choice {
  readonly chooser: Chooser;
  readonly subject: number;
  readonly need: number;
  readonly ways: readonly Way[];
  /** Set if some ways were left out because their runs are too long, which the reader must check too. */
  readonly omitsLongRuns?: boolean;
}

/** Where the ships of a length can lie. Places that cannot hold two ships between them count as one. */
export const placesOf: Chooser = (board, fleet, length, most) => {
  fleet.findPlaces();
  const need = fleet.left[length];
  if (need <= 0) return undefined;
  const ways: Way[] = [];
  for (let line = 1; line < board.lines; line++) {
    const starts = fleet.starts[fleet.slot(length, line)];
    if (starts === 0) continue;
    const stretches = stretchesOf(line, starts, length);
    if (need > 1 && stretches.length > 1 && capacity(board, fleet, length, line) <= 1) ways.push(anyOf(stretches));
    else ways.push(...stretches);
    if (ways.length > most) return undefined;
  }
  return { chooser: placesOf, subject: length, need, ways };
};

/** A ship's places along a line, in groups that overlap. */
function stretchesOf(line: number, starts: number, length: number): Way[] {
  const stretches: Way[] = [];
  for (let rest = starts; rest !== 0; ) {
    const overlapping = rest & span(lowestBit(rest), length);
    rest ^= overlapping;
    stretches.push(anyOf(bitsOf(overlapping).map((start) => wholeShip(line, start, length))));
  }
  return stretches;
}

/** How the ship that holds a cell can be finished: as it is, or by going on in one of four directions. */
export const growthsOf: Chooser = (board, fleet, cell) => {
  fleet.findPlaces();
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  if ((fleet.unfinishedIn(row) & (1 << column)) === 0) return undefined;
  const ways = [
    ...growthsAlong(board, fleet, row, column),
    ...growthsAlong(board, fleet, board.columnLine(column), row),
  ];
  return { chooser: growthsOf, subject: cell, need: 1, ways };
};

function growthsAlong(board: Bitboard, fleet: Fleet, line: number, position: number): Way[] {
  const run = runAt(board.ship[line], position);
  const [stays, backward, forward]: Way[][] = [[], [], []];
  for (let length = 1; length <= fleet.longest; length++) {
    for (const start of bitsOf(fleet.starts[fleet.slot(length, line)] & reaching(position, length))) {
      const way = wholeShip(line, start, length);
      (way.ship === run ? stays : start < lowestBit(run) ? backward : forward).push(way);
    }
  }
  return [stays, backward, forward].filter((ways) => ways.length > 0).map(anyOf);
}

/** The unbroken run of the mask that holds a position. */
export function runAt(mask: number, position: number): number {
  let run = mask & (1 << position);
  while (beside(run) & mask & ~run) run |= beside(run) & mask;
  return run;
}

/** A line is crowded while it has at most this many cells to spare. */
const MOST_SPARE = 2;

/** Every way to fill a crowded line. */
export const fillingsOf: Chooser = (board, fleet, line, most) => {
  const [need, spare] = [board.need(line), spareIn(board, line)];
  if (need < 2 || spare < 1 || spare > MOST_SPARE) return undefined;
  fleet.countFinished();
  const ways: Way[] = [];
  let omitsLongRuns = false;
  for (const water of subsetsOf(board.unknown[line], spare)) {
    const ship = board.room(line) ^ water;
    if (longestRun(ship & ~fleet.finished[line]) > Math.max(fleet.longest, 1)) omitsLongRuns = true;
    else if (ways.push(shipCells(line, ship, water)) > most) return undefined;
  }
  return { chooser: fillingsOf, subject: line, need: 1, ways, omitsLongRuns };
};

/** Where the last ship cell of a line can go. */
export const lastCellsOf: Chooser = (board, _fleet, line, most) => {
  const unknown = board.unknown[line];
  if (board.need(line) !== 1 || countBits(unknown) < 2 || countBits(unknown) > most) return undefined;
  const ways = bitsOf(unknown).map((position) => shipCells(line, 1 << position, unknown ^ (1 << position)));
  return { chooser: lastCellsOf, subject: line, need: 1, ways };
};

/** A cell is ship or it is water. Nothing would draw a person's eye to this choice, so it is the last resort. */
export const valuesOf: Chooser = (board, _fleet, cell) => {
  const [row, bit] = [board.rowOf(cell), 1 << board.columnOf(cell)];
  return { chooser: valuesOf, subject: cell, need: 1, ways: [shipCells(row, bit, 0), shipCells(row, 0, bit)] };
};

/** Whether the choice is of a ship's place. The others say outright what each cell of their line is. */
export const isOfPlaces = ({ chooser }: Choice): boolean => chooser === placesOf || chooser === growthsOf;

/** How many of a line's unknown cells are water. It is negative for a hidden tally. */
export const spareIn = (board: Bitboard, line: number): number =>
  board.tally[line] === HIDDEN ? -1 : countBits(board.room(line)) - board.tally[line];

function subsetsOf(mask: number, size: number): number[] {
  if (size === 0) return [0];
  const subsets: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) {
    for (const others of subsetsOf(rest & (rest - 1), size - 1)) subsets.push((rest & -rest) | others);
  }
  return subsets;
}

function longestRun(mask: number): number {
  let length = 0;
  for (let rest = mask; rest !== 0; rest &= rest >>> 1) length++;
  return length;
}

/** The first cell of each unfinished ship. */
export function unfinishedShips(board: Bitboard, fleet: Fleet): number[] {
  fleet.countFinished();
  const cells: number[] = [];
  for (let row = 1; row <= board.height; row++) {
    const firsts = fleet.unfinishedIn(row) & ~(board.ship[row] << 1) & ~board.ship[row - 1];
    if (firsts !== 0) cells.push(...board.cellsAt(row, firsts));
  }
  return cells;
}

/** Few choices with more ways than this give a short proof. */
const MOST_WAYS = 16;

/** Every choice on the board that has few ways to go through. */
export function choicesOn(board: Bitboard, fleet: Fleet): Choice[] {
  const choices: (Choice | undefined)[] = [];
  for (const length of fleet.lengths) choices.push(placesOf(board, fleet, length, MOST_WAYS));
  for (const cell of unfinishedShips(board, fleet)) choices.push(growthsOf(board, fleet, cell, MOST_WAYS));
  for (let line = 1; line < board.lines; line++) {
    if (board.unknown[line] === 0) continue;
    choices.push(lastCellsOf(board, fleet, line, MOST_WAYS), fillingsOf(board, fleet, line, MOST_WAYS));
  }
  return choices.filter((choice) => choice !== undefined);
}
