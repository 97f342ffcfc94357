import { lowestBit, withoutLowest } from "../../../common/bits.js";
import { type Berth, lengthOf, lineOf, startOf } from "../board/berth.js";
import { type Bitboard, HIDDEN } from "../board/bitboard.js";
import type { Fleet } from "../board/fleet.js";

/** For each kind of quota: the fine for a unit too many or too few, and how far that unit moves the price each round. */
const LINE = { fine: 0.7, step: 0.27 };
const LENGTH = { fine: 0.17, step: 0.11 };
const CORNER = { fine: 0.7, step: 0.37 };
/** What is left of a price after a round, so that old trouble is forgotten. */
const FADE = 0.997;

/**
 * The rules as sums that the unfinished ships must meet: each line's tally, each length's count, and at most one
 * ship on each corner of the grid, which is what keeps ships apart. A corner of a known ship cell takes exactly one.
 *
 * Each quota has a price, which rises while it is overfilled and falls while it is not filled.
 */
export class Quotas {
  /** By quota (the lines, then the lengths, then the corners): what one more unit would cost now. */
  readonly cost: Float64Array;
  /** How many units are too many or too few, in all. */
  faults = 0;
  readonly #board: Bitboard;
  readonly #firstCorner: number;
  readonly #excess: Int32Array;
  readonly #isExact: Uint8Array;
  readonly #price: Float64Array;
  readonly #fine: Float64Array;
  readonly #step: Float64Array;

  /** Starts with no ship on the board but the finished ones. */
  constructor(board: Bitboard, fleet: Fleet) {
    const firstCorner = board.lines + fleet.longest + 1;
    const size = firstCorner + (board.width + 1) * (board.height + 1);
    const byKind = (field: keyof typeof LINE) =>
      new Float64Array(size).fill(LINE[field]).fill(LENGTH[field], board.lines).fill(CORNER[field], firstCorner);
    this.#board = board;
    this.#firstCorner = firstCorner;
    this.cost = new Float64Array(size);
    this.#price = new Float64Array(size);
    this.#fine = byKind("fine");
    this.#step = byKind("step");
    this.#excess = new Int32Array(size).fill(-1, firstCorner);
    this.#isExact = new Uint8Array(size).fill(1, 0, firstCorner);
    this.#setTargets(fleet);
    for (let quota = 0; quota < size; quota++) {
      this.faults += this.#faultsAt(quota, this.#excess[quota]);
      this.#quote(quota);
    }
  }

  #setTargets(fleet: Fleet): void {
    const [board, excess, isExact] = [this.#board, this.#excess, this.#isExact];
    for (let line = 1; line < board.lines; line++) {
      excess[line] = -board.need(line);
      if (board.tally[line] === HIDDEN) isExact[line] = 0;
    }
    for (let length = 1; length <= fleet.longest; length++) excess[this.ofLength(length)] = -fleet.left[length];
    // A berth counts all its cells, so those already known to be ship are owed again.
    for (let row = 1; row <= board.height; row++) {
      for (let rest = fleet.unfinishedIn(row); rest !== 0; rest = withoutLowest(rest)) {
        const column = lowestBit(rest);
        excess[row]--;
        excess[board.columnLine(column)]--;
        const above = this.cornerAt(row, column);
        const below = above + this.aside(row);
        isExact[above] = isExact[above + 1] = isExact[below] = isExact[below + 1] = 1;
      }
    }
  }

  ofLength(length: number): number {
    return this.#board.lines + length;
  }

  /** The top left corner of the cell at a position of a line. */
  cornerAt(line: number, position: number): number {
    return (
      this.#firstCorner + (this.#board.positionOf(line) - 1) * this.aside(line) + (position - 1) * this.along(line)
    );
  }

  /** The step from a corner to the next one along a line, and to the one on the line's other side. */
  along(line: number): number {
    return this.#board.isRow(line) ? 1 : this.#board.width + 1;
  }

  aside(line: number): number {
    return this.#board.isRow(line) ? this.#board.width + 1 : 1;
  }

  /** What several more units would cost now. */
  costOf(quota: number, units: number): number {
    const excess = this.#excess[quota];
    const faults = this.#faultsAt(quota, excess + units) - this.#faultsAt(quota, excess);
    return this.#price[quota] * units + this.#fine[quota] * faults;
  }

  /** Puts a ship on the board, with a sign of 1, or lifts it, with -1. */
  load(berth: Berth, sign: number): void {
    const length = lengthOf(berth);
    const line = lineOf(berth);
    const crossing = this.#board.crossing(line, startOf(berth));
    const along = this.along(line);
    const aside = this.aside(line);
    this.#add(this.ofLength(length), sign);
    this.#add(line, sign * length);
    for (let step = 0; step < length; step++) this.#add(crossing + step, sign);
    for (let step = 0, corner = this.cornerAt(line, startOf(berth)); step <= length; step++, corner += along) {
      this.#add(corner, sign);
      this.#add(corner + aside, sign);
    }
  }

  /** By how much a line is overfilled, which is negative while it has room. */
  excessOf(line: number): number {
    return this.#excess[line];
  }

  /** Whether a ship that is on the board counts towards an overfilled quota. */
  isAtFault(berth: Berth): boolean {
    const excess = this.#excess;
    const length = lengthOf(berth);
    const line = lineOf(berth);
    if (excess[line] > 0 || excess[this.ofLength(length)] > 0) return true;
    const crossing = this.#board.crossing(line, startOf(berth));
    for (let step = 0; step < length; step++) if (excess[crossing + step] > 0) return true;
    const along = this.along(line);
    const aside = this.aside(line);
    for (let step = 0, corner = this.cornerAt(line, startOf(berth)); step <= length; step++, corner += along) {
      if (excess[corner] > 0 || excess[corner + aside] > 0) return true;
    }
    return false;
  }

  /** Raises the price of one corner of a berth. */
  surcharge(berth: Berth, amount: number): void {
    this.#price[this.cornerAt(lineOf(berth), startOf(berth))] += amount;
  }

  reprice(): void {
    const prices = this.#price;
    for (let quota = 0; quota < prices.length; quota++) {
      // Most corners are free and not overfilled, and so stay free.
      if (prices[quota] === 0 && this.#excess[quota] <= 0 && !this.#isExact[quota]) continue;
      const price = prices[quota] * FADE + this.#step[quota] * this.#excess[quota];
      prices[quota] = price > 0 || this.#isExact[quota] ? price : 0;
      this.#quote(quota);
    }
  }

  #add(quota: number, units: number): void {
    const excess = this.#excess[quota];
    this.faults += this.#faultsAt(quota, excess + units) - this.#faultsAt(quota, excess);
    this.#excess[quota] = excess + units;
    this.#quote(quota);
  }

  #faultsAt(quota: number, excess: number): number {
    return excess >= 0 ? excess : -excess * this.#isExact[quota];
  }

  #quote(quota: number): void {
    this.cost[quota] = this.#price[quota] + this.#fine[quota] * (this.#excess[quota] >= 0 ? 1 : -this.#isExact[quota]);
  }
}
