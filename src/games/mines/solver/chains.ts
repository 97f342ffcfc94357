import { countBits, lowestBit } from "../../common/bits.js";
import { MASK_ROW, OPEN, type Survey } from "./survey.js";

/**
 * Numbers that each share cells with the next, and by turns limit and demand. One that limits allows at most so many
 * mines in the cells that it shares, and one that demands needs at least so many there. Together they leave nothing
 * to spare, so the other cells of a limit are safe, and those of a demand are mines. Two numbers are the shortest.
 */
export interface Chain {
  readonly numbers: readonly number[];
  readonly firstLimits: boolean;
  readonly isHole?: boolean;
}

export const [SHORT_CHAIN, LONGEST_CHAIN] = [3, 5];
const NO_CHAINS: readonly Chain[] = [];

/** The cells within two of a cell, as bits of a square that is read row by row. */
const SQUARE = 5;
const CENTRE = 12;
export const downOf = (bit: number) => ((bit / SQUARE) | 0) - 2;
export const acrossOf = (bit: number) => (bit % SQUARE) - 2;

/** Turns the three rows of a mask into rows of the square, and spreads each bit to the cells that can see it. */
export function seersOf(mask: number): number {
  const rows = (mask & 7) | (((mask >> MASK_ROW) & 7) << SQUARE) | ((mask >> (2 * MASK_ROW)) << (2 * SQUARE));
  const wide = rows | (rows << 1) | (rows << 2);
  return (wide | (wide << SQUARE) | (wide << (2 * SQUARE))) & ~(1 << CENTRE);
}

/** Lines a mask up with that of a cell from which its own cell lies at `offset`. */
export const shifted = (mask: number, offset: number): number => (offset > 0 ? mask << offset : mask >>> -offset);

/** The way from one cell to another, as a shift between their masks. */
export const offsetOf = (down: number, across: number): number => down * MASK_ROW + across;

const [TOP, BOTTOM, LEFT, RIGHT] = [0x000007, 0x070000, 0x010101, 0x040404];

/** Whether two numbers stand side by side, with shared cells on both flanks. */
function isHole(shared: number, offset: number): boolean {
  if (offset === 1 || offset === -1) return (shared & TOP) !== 0 && (shared & BOTTOM) !== 0;
  return (offset === MASK_ROW || offset === -MASK_ROW) && (shared & LEFT) !== 0 && (shared & RIGHT) !== 0;
}

/** The chains of two that a number is in. */
export function pairsAt(survey: Survey, spot: number): readonly Chain[] {
  const { around, need, state, stride } = survey;
  const room = countBits(around[spot]);
  let pairs = NO_CHAINS;
  for (let seers = seersOf(around[spot]); seers !== 0; seers &= seers - 1) {
    const bit = lowestBit(seers);
    const other = spot + downOf(bit) * stride + acrossOf(bit);
    if (state[other] !== OPEN) continue;
    const offset = offsetOf(downOf(bit), acrossOf(bit));
    const shared = around[spot] & shifted(around[other], offset);
    const own = room - countBits(shared);
    const others = countBits(around[other]) - (room - own);
    const excess = need[spot] - need[other];
    if (own + others === 0 || (excess !== own && -excess !== others)) continue;
    pairs = [...pairs, { numbers: [spot, other], firstLimits: excess !== own, isHole: isHole(shared, offset) }];
  }
  return pairs;
}

/** A chain of at most `length` numbers that starts at this one and settles something. */
export function chainFrom(survey: Survey, spot: number, length: number): Chain | undefined {
  const numbers = [spot];
  if (survey.around[spot] === 0) return undefined;
  if (extend(survey, numbers, length, true, 0, 0, false)) return { numbers, firstLimits: true };
  return extend(survey, numbers, length, false, 0, 0, false) ? { numbers, firstLimits: false } : undefined;
}

/** The last number so far gets `bound` mines, at least or at most, in the cells `taken` from the one before. */
function extend(
  survey: Survey,
  numbers: number[],
  length: number,
  limits: boolean,
  taken: number,
  bound: number,
  settles: boolean,
): boolean {
  const spot = numbers[numbers.length - 1];
  const rest = survey.around[spot] & ~taken;
  const left = survey.need[spot] - bound;
  if (left === (limits ? 0 : countBits(rest))) return settles || rest !== 0;
  if (numbers.length === length) return false;
  for (let seers = seersOf(rest); seers !== 0; seers &= seers - 1) {
    const bit = lowestBit(seers);
    const other = spot + downOf(bit) * survey.stride + acrossOf(bit);
    if (survey.state[other] !== OPEN) continue;
    const offset = offsetOf(downOf(bit), acrossOf(bit));
    const shared = survey.around[spot] & shifted(survey.around[other], offset);
    const own = rest & ~shared;
    const twice = shared & taken;
    const passed = limits ? left + countBits(twice) : left - countBits(own);
    if (passed <= 0 || passed >= countBits(shared) || numbers.includes(other)) continue;
    numbers.push(other);
    if (extend(survey, numbers, length, !limits, shifted(shared, -offset), passed, settles || (own | twice) !== 0))
      return true;
    numbers.pop();
  }
  return false;
}

/** The unknown neighbours that a number shares with another within two cells of it. */
function sharedBy({ around, stride }: Survey, spot: number, other: number): number {
  const down = Math.floor(other / stride) - Math.floor(spot / stride);
  return around[spot] & shifted(around[other], offsetOf(down, other - spot - down * stride));
}

/** What a chain settles. A cell that a number shares both ways goes against that number's own cells. */
export function settledBy(survey: Survey, { numbers, firstLimits }: Chain): { safe: number[]; mines: number[] } {
  const safe: number[] = [];
  const mines: number[] = [];
  for (let index = 0; index < numbers.length; index++) {
    const spot = numbers[index];
    const before = index > 0 ? sharedBy(survey, spot, numbers[index - 1]) : 0;
    const after = index + 1 < numbers.length ? sharedBy(survey, spot, numbers[index + 1]) : 0;
    const limits = (index % 2 === 0) === firstLimits;
    for (const own of survey.spotsIn(spot, survey.around[spot] & ~(before | after))) (limits ? safe : mines).push(own);
    for (const twice of survey.spotsIn(spot, before & after)) (limits ? mines : safe).push(twice);
  }
  return { safe, mines };
}
