import { hasBit } from "../../../common/bits.js";
import type { Finding } from "../../../contract/tutor.js";
import type { Bitboard } from "./bitboard.js";

/** What is claimed of a cell. */
export interface Claim {
  readonly cell: number;
  readonly isShip: boolean;
}

export const opposite = ({ cell, isShip }: Claim): Claim => ({ cell, isShip: !isShip });

/** A copy of what is known of a board: for each row, a mask of its ship cells and then one of its water. */
export type Known = readonly number[];

/** On a broken board every cell is known to be both ship and water, since anything follows from a contradiction. */
export function knownOn(board: Bitboard): number[] {
  const known: number[] = [];
  for (let row = 1; row <= board.height; row++) {
    if (board.broken) known.push(-1, -1);
    else known.push(board.ship[row], ~board.room(row));
  }
  return known;
}

const indexOf = (board: Bitboard, { cell, isShip }: Claim): number => 2 * board.rowOf(cell) - (isShip ? 2 : 1);

export const includes = (board: Bitboard, known: Known, claim: Claim): boolean =>
  hasBit(known[indexOf(board, claim)], board.columnOf(claim.cell));

/** Knowledge of every claim but this one. A search for something new can then find only this claim. */
export const everythingBut = (board: Bitboard, claim: Claim): Known =>
  knownOn(board)
    .fill(-1)
    .with(indexOf(board, claim), ~(1 << board.columnOf(claim.cell)));

export function includesAll(known: Known, part: Known): boolean {
  for (let index = 0; index < part.length; index++) if (part[index] & ~known[index]) return false;
  return true;
}

export function isBorneOut(board: Bitboard, claim: Claim | undefined): boolean {
  if (!claim) return false;
  const row = board.rowOf(claim.cell);
  return hasBit(claim.isShip ? board.ship[row] : ~board.room(row), board.columnOf(claim.cell));
}

/** Cells to be marked. */
export interface News {
  readonly ship: readonly number[];
  readonly water: readonly number[];
}

/** The cells that `known` settles and the board does not. */
export function newsIn(board: Bitboard, known: Known): News {
  const [ship, water]: number[][] = [[], []];
  for (let index = 0; index < known.length; index++) {
    const row = Math.floor(index / 2) + 1;
    const news = known[index] & board.unknown[row];
    if (news !== 0) (index % 2 === 0 ? ship : water).push(...board.cellsAt(row, news));
  }
  return { ship, water };
}

export const claimsOf = ({ ship, water }: News): Claim[] => [
  ...ship.map((cell) => ({ cell, isShip: true })),
  ...water.map((cell) => ({ cell, isShip: false })),
];

export const findingsOf = (news: News): Finding[] =>
  claimsOf(news).map(({ cell, isShip }) => ({ cell, value: isShip ? "ship" : "water" }));

export const settles = ({ ship, water }: News, { cell, isShip }: Claim): boolean =>
  (isShip ? ship : water).includes(cell);

export function take(board: Bitboard, { ship, water }: News): void {
  for (const cell of ship) board.mark(cell, true);
  for (const cell of water) board.mark(cell, false);
}

/** Does some work on the board, and puts the board back. */
export function supposing<T>(board: Bitboard, work: () => T): T {
  board.save();
  const result = work();
  board.restore();
  return result;
}
