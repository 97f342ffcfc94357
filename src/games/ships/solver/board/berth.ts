import { beside, countBits, span } from "../../../common/bits.js";
import { type Bitboard, HIDDEN } from "./bitboard.js";

/** A place for one ship (its length, its line and its first position) packed in a number, as searches handle millions. */
export type Berth = number;

export const berthAt = (length: number, line: number, start: number): Berth => (length << 12) | (line << 5) | start;
export const lengthOf = (berth: Berth): number => berth >> 12;
export const lineOf = (berth: Berth): number => (berth >> 5) & 127;
export const startOf = (berth: Berth): number => berth & 31;

/** Marks a whole ship and the water around it. */
export function moor(board: Bitboard, berth: Berth): void {
  const line = lineOf(berth);
  const ship = span(startOf(berth), lengthOf(berth));
  const wake = ship | beside(ship);
  board.markShip(line, ship);
  board.markWater(line, wake ^ ship);
  board.markWater(line - 1, wake);
  board.markWater(line + 1, wake);
}

/** Whether the water around a ship here would leave a neighbouring line too little room. */
export function starves(board: Bitboard, berth: Berth): boolean {
  const wake = span(startOf(berth) - 1, lengthOf(berth) + 2);
  return lacksRoom(board, lineOf(berth) - 1, wake) || lacksRoom(board, lineOf(berth) + 1, wake);
}

function lacksRoom(board: Bitboard, line: number, water: number): boolean {
  const tally = board.tally[line];
  return tally !== HIDDEN && countBits(board.room(line) & ~water) < tally;
}
