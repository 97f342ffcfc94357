import { countBits, lowestBit } from "../../common/bits.js";
import { range } from "../../common/lists.js";
import { type Frontier, MASK_ROW, OPEN } from "./frontier.js";

/**
 * Numbers that each share cells with the next, and by turns limit and demand. One that limits allows at most so many
 * mines in the cells that it passes on, and one that demands needs at least so many there. If the last number can only
 * just be met, so can they all: the other cells of a limit are safe, and those of a demand are mines.
 */
export interface Chain {
  readonly numbers: readonly number[];
  readonly firstLimits: boolean;
  readonly isHole?: boolean;
}

export const [SHORT_CHAIN, LONGEST_CHAIN] = [3, 5];

/** The cells within two of a cell, as bits of a square that is read row by row. */
const SQUARE = 5;
const CENTRE = 12;
const TOUCHING = 0b00000_01110_01010_01110_00000;
/** By bit of that square: the rows and the columns from its centre. */
export const DOWN = Int8Array.from(range(SQUARE ** 2), (bit) => Math.floor(bit / SQUARE) - 2);
export const ACROSS = DOWN.map((_, bit) => (bit % SQUARE) - 2);

/** The numbers that touch any of the neighbours of a spot that a mask picks out, as bits of the square around it. */
export function seersOf({ state, stride }: Frontier, spot: number, mask: number): number {
  if (mask === 0) return 0;
  const rows = (mask & 7) | (((mask >> MASK_ROW) & 7) << SQUARE) | ((mask >> (2 * MASK_ROW)) << (2 * SQUARE));
  const wide = rows | (rows << 1) | (rows << 2);
  let open = 0;
  for (let row = 0; row < SQUARE; row++) open |= openInRow(state, spot + (row - 2) * stride) << (row * SQUARE);
  return open & (wide | (wide << SQUARE) | (wide << (2 * SQUARE))) & ~(1 << CENTRE);
}

/** Which of the five spots around this one in its row are open, as bits. It has no branch to mispredict. */
const openInRow = (state: Uint8Array, spot: number): number =>
  Number(state[spot - 2] === OPEN) |
  (Number(state[spot - 1] === OPEN) << 1) |
  (Number(state[spot] === OPEN) << 2) |
  (Number(state[spot + 1] === OPEN) << 3) |
  (Number(state[spot + 2] === OPEN) << 4);

/** A mask as seen from another cell, where `offset` leads from that cell to the mask's own. */
export const shifted = (mask: number, offset: number): number => (offset > 0 ? mask << offset : mask >>> -offset);

/** The way from one cell to another, as a shift between their masks. */
export const offsetOf = (down: number, across: number): number => down * MASK_ROW + across;

const [TOP, BOTTOM, LEFT, RIGHT] = [0x000007, 0x070000, 0x010101, 0x040404];

/** Whether two numbers stand side by side, with shared cells on both flanks. */
function isHole(shared: number, offset: number): boolean {
  if (offset === 1 || offset === -1) return (shared & TOP) !== 0 && (shared & BOTTOM) !== 0;
  return (offset === MASK_ROW || offset === -MASK_ROW) && (shared & LEFT) !== 0 && (shared & RIGHT) !== 0;
}

/** The chains of two that a number is in, and that settle something. */
export function pairsAt(frontier: Frontier, spot: number): readonly Chain[] {
  const { around, need, stride } = frontier;
  const room = countBits(around[spot]);
  const pairs: Chain[] = [];
  for (let seers = seersOf(frontier, spot, around[spot]); seers !== 0; seers &= seers - 1) {
    const bit = lowestBit(seers);
    const other = spot + DOWN[bit] * stride + ACROSS[bit];
    const offset = offsetOf(DOWN[bit], ACROSS[bit]);
    const shared = around[spot] & shifted(around[other], offset);
    const own = room - countBits(shared);
    const others = countBits(around[other]) - (room - own);
    const excess = need[spot] - need[other];
    if (own + others === 0 || (excess !== own && -excess !== others)) continue;
    pairs.push({ numbers: [spot, other], firstLimits: excess !== own, isHole: isHole(shared, offset) });
  }
  return pairs;
}

/** A chain of at most `length` numbers that starts at this one and settles something. */
export function chainFrom(frontier: Frontier, spot: number, length: number): Chain | undefined {
  const numbers = [spot];
  if (frontier.around[spot] === 0) return undefined;
  if (extend(frontier, numbers, length, true, 0, 0, false)) return { numbers, firstLimits: true };
  return extend(frontier, numbers, length, false, 0, 0, false) ? { numbers, firstLimits: false } : undefined;
}

/**
 * Tries to finish a chain, adding to `numbers`. The last one so far has `bound` mines in the cells `taken` from the one
 * before: at least so many if it `limits`, or else at most. `settles` is whether an earlier one has cells of its own.
 */
function extend(
  frontier: Frontier,
  numbers: number[],
  length: number,
  limits: boolean,
  taken: number,
  bound: number,
  settles: boolean,
): boolean {
  const spot = numbers[numbers.length - 1];
  const rest = frontier.around[spot] & ~taken;
  const left = frontier.need[spot] - bound;
  if (left === (limits ? 0 : countBits(rest))) return settles || rest !== 0;
  if (numbers.length === length) return false;
  for (let seers = seersOf(frontier, spot, rest); seers !== 0; ) {
    // A chain is easier to follow through numbers that touch, so those are tried first.
    const bit = lowestBit(seers & TOUCHING || seers);
    seers ^= 1 << bit;
    const other = spot + DOWN[bit] * frontier.stride + ACROSS[bit];
    const offset = offsetOf(DOWN[bit], ACROSS[bit]);
    const shared = rest & shifted(frontier.around[other], offset);
    const own = rest & ~shared;
    const passed = limits ? left : left - countBits(own);
    if (passed <= 0 || passed >= countBits(shared) || numbers.includes(other)) continue;
    numbers.push(other);
    if (extend(frontier, numbers, length, !limits, shifted(shared, -offset), passed, settles || own !== 0)) return true;
    numbers.pop();
  }
  return false;
}

/** Each number, with masks of the cells that it passes on to the next, and of its own, which the chain settles. */
export function splitAlong({ around, stride }: Frontier, { numbers, firstLimits }: Chain) {
  const members = [];
  for (let index = 0, taken = 0; index < numbers.length; index++) {
    const spot = numbers[index];
    const rest = around[spot] & ~taken;
    let passed = 0;
    if (index < numbers.length - 1) {
      const next = numbers[index + 1];
      const down = Math.floor(next / stride) - Math.floor(spot / stride);
      const offset = offsetOf(down, next - spot - down * stride);
      passed = rest & shifted(around[next], offset);
      taken = shifted(passed, -offset);
    }
    members.push({ spot, limits: (index % 2 === 0) === firstLimits, passed, own: rest & ~passed });
  }
  return members;
}
