import { beside, hasBit, span } from "../../../common/bits.js";
import type { Bitboard } from "../board/bitboard.js";
import { type Claim, supposing } from "../board/known.js";

/** Something to suppose along one line: a ship's place, or how the line is filled. */
export interface Way {
  readonly line: number;
  readonly ship: number;
  readonly water: number;
  /** The water that it puts in the lines on both sides. */
  readonly flank: number;
  /** If it stands for several ways at once, those. Its own marks are then the ones that they share. */
  readonly finer: readonly Way[];
}

const NONE: readonly Way[] = [];

export const shipCells = (line: number, ship: number, water: number): Way => ({
  line,
  ship,
  water,
  flank: beside(ship),
  finer: NONE,
});

export function wholeShip(line: number, start: number, length: number): Way {
  const ship = span(start, length);
  const flank = ship | beside(ship);
  return { line, ship, water: flank ^ ship, flank, finer: NONE };
}

/** Ways along one line, taken as one. */
export function anyOf(ways: readonly Way[]): Way {
  if (ways.length === 1) return ways[0];
  let [ship, water, flank] = [-1, -1, -1];
  for (const way of ways) {
    ship &= way.ship;
    water &= way.water;
    flank &= way.flank;
  }
  return { line: ways[0].line, ship, water, flank, finer: ways };
}

export function lay(board: Bitboard, { line, ship, water, flank }: Way): void {
  board.markShip(line, ship);
  board.markWater(line, water);
  board.markWater(line - 1, flank);
  board.markWater(line + 1, flank);
}

/** Does some work with a way laid on the board, and puts the board back. */
export function trying<T>(board: Bitboard, way: Way, work: () => T): T {
  return supposing(board, () => {
    lay(board, way);
    return work();
  });
}

export const addsShip = (board: Bitboard, { line, ship }: Way): boolean => (ship & board.unknown[line]) !== 0;

/** The way, less the water that it puts beside its line. */
export const inLine = (way: Way): Way => ({ ...way, flank: 0 });

/** Whether the claim is among the way's own marks. */
export function draws(board: Bitboard, way: Way, { cell, isShip }: Claim): boolean {
  const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
  const [line, position] = board.isRow(way.line) ? [row, column] : [board.columnLine(column), row];
  if (line === way.line) return hasBit(isShip ? way.ship : way.water, position);
  return Math.abs(line - way.line) === 1 && !isShip && hasBit(way.flank, position);
}

export const keyOf = ({ line, ship, water, flank }: Way): string => `${line} ${ship} ${water} ${flank}`;

const isSameWay = (one: Way, other: Way): boolean =>
  one.line === other.line && one.ship === other.ship && one.water === other.water && one.flank === other.flank;

export const areSameWays = (ones: readonly Way[], others: readonly Way[]): boolean =>
  ones.length === others.length &&
  ones.every((one, index) => isSameWay(one, others[index]) && areSameWays(one.finer, others[index].finer));

/** The ways that it stands for, singly. */
export const finestOf = (way: Way): Way[] => (way.finer.length === 0 ? [way] : way.finer.flatMap(finestOf));
