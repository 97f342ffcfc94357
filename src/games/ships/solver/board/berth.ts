import { countBits, span } from "../../../common/bits.js";
import { type Bitboard, HIDDEN } from "./bitboard.js";

/** A place for one ship (its length, its line and its first position) packed in a number, as searches handle millions. */
export type Berth = number;

export const berthAt = (length: number, line: number, start: number): Berth => (length << 12) | (line << 5) | start;
export const lengthOf = (berth: Berth): number => berth >> 12;
export const lineOf = (berth: Berth): number => (berth >> 5) & 127;
export const startOf = (berth: Berth): number => berth & 31;

/** Whether the water around a ship here would leave a neighbouring line too little room. */
export function starves(board: Bitboard, berth: Berth): boolean {
  const wake = span(startOf(berth) - 1, lengthOf(berth) + 2);
  return lacksRoom(board, lineOf(berth) - 1, wake) || lacksRoom(board, lineOf(berth) + 1, wake);
}

function lacksRoom(board: Bitboard, line: number, water: number): boolean {
  const tally = board.tally[line];
  return tally !== HIDDEN && countBits(board.room(line) & ~water) < tally;
}

/** The starts from which a ship of a length lies wholly on these cells. */
export function startsWithin(cells: number, length: number): number {
  let starts = cells;
  for (let shift = 1; shift < length; shift++) starts &= cells >>> shift;
  return starts;
}

/** The starts of the ships of a length that would cover a position. */
export const reaching = (position: number, length: number): number => (-1 << (32 - length)) >>> (31 - position);

/** The starts at which a ship would run into another of a line's ship cells, or end on a given middle. */
export const barredStarts = (ships: number, middles: number, length: number): number =>
  (ships << 1) | (ships >>> length) | middles | (middles >>> (length - 1));
