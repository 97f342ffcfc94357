import { lowestBit } from "../../bits.js";
import { type Berth, lengthOf, lineOf, startOf } from "./berth.js";
import { type Bitboard, HIDDEN } from "./bitboard.js";
import type { Fleet } from "./fleet.js";

/** Steps longer than the exact correction converge in fewer sweeps. */
const OVERSHOOT = 1.5;
/** A corner this far from full is left alone until the next fit. */
const IDLE_LOAD = 0.9;
/** In powers of ten: how far a factor, and the product of all of a berth's factors, may stray from 1. */
const FACTOR_DIGITS = 3;
const WEIGHT_DIGITS = 250;
const ROUNDING_MARGIN = 1e-6;

/**
 * The puzzle with fractions of ships allowed. Each berth gets a weight, and the weights are scaled until they
 * nearly meet three kinds of quota: each line's tally, each length's count, and at most one ship on each corner
 * of the grid (which is what keeps ships apart). A heavy berth is a likely one.
 *
 * A weight is the product of one factor for each quota that the berth counts towards. So the weights of any real
 * solution multiply to at least a number that the factors fix, and berths too light to reach it are ruled out.
 */
export class Relaxation {
  berths: Berth[] = [];
  readonly weights: Float64Array;
  /** By quota: the lines, then the lengths, then the corners. Kept between fits, since neighbours fit alike. */
  readonly factors: Float64Array;
  /** By length: a berth lighter than this is in no solution. */
  readonly leastWeight: Float64Array;
  readonly #board: Bitboard;
  readonly #fleet: Fleet;
  readonly #firstCorner: number;
  readonly #leastFactor: number;
  readonly #target: Int32Array;
  readonly #isExact: Uint8Array;
  /** The berths of quota `q` fill `#members` from `#from[q]` to `#to[q]`; `#shares` says how much each counts. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  readonly #members: Int32Array;
  readonly #shares: Uint8Array;
  readonly #powers = new Float64Array(32).fill(1);

  constructor(board: Bitboard, fleet: Fleet) {
    this.#board = board;
    this.#fleet = fleet;
    const longest = fleet.lengths[0];
    const factorsPerBerth = 4 * longest + 3;
    this.#leastFactor = 10 ** -Math.min(FACTOR_DIGITS, WEIGHT_DIGITS / factorsPerBerth);
    const cells = board.width * board.height;
    this.#firstCorner = board.lines + longest + 1;
    const quotas = this.#firstCorner + (board.width + 1) * (board.height + 1);
    this.weights = new Float64Array(2 * cells * fleet.lengths.length);
    this.factors = new Float64Array(quotas).fill(1);
    this.leastWeight = new Float64Array(longest + 1);
    this.#target = new Int32Array(quotas);
    this.#isExact = new Uint8Array(quotas);
    this.#to = new Int32Array(quotas);
    this.#from = new Int32Array(quotas + 1);
    const perCorner = fleet.lengths.reduce((total, length) => total + 4 * (length + 1), 0);
    const perLine = perCorner * Math.max(board.width, board.height);
    for (let quota = 0; quota < quotas; quota++) {
      const most = quota < board.lines ? perLine : quota < this.#firstCorner ? 2 * cells : perCorner;
      this.#from[quota + 1] = this.#from[quota] + most;
    }
    this.#members = new Int32Array(this.#from[quotas]);
    this.#shares = new Uint8Array(this.#from[board.lines]);
  }

  /** Fits the weights to the board, and says whether a solution may still exist. */
  fit(sweeps: number): boolean {
    this.#fleet.countFinished();
    this.#setTargets();
    this.#enrolBerths();
    const busy: number[] = [];
    for (let quota = this.factors.length - 1; quota > 0; quota--) {
      if (this.#to[quota] > this.#from[quota]) busy.push(quota);
      else if (this.#isExact[quota] && this.#target[quota] > 0) return false;
      else this.factors[quota] = 1;
    }
    for (let sweep = 0; sweep < sweeps; sweep++) this.#sweep(busy);
    return this.#findLeastWeights();
  }

  #setTargets(): void {
    const [board, fleet, target, isExact] = [this.#board, this.#fleet, this.#target, this.#isExact];
    target.fill(1, this.#firstCorner);
    isExact.fill(1).fill(0, this.#firstCorner);
    for (let line = 1; line < board.lines; line++) {
      target[line] = board.need(line);
      if (board.tally[line] === HIDDEN) isExact[line] = 0;
    }
    for (const length of fleet.lengths) target[board.lines + length] = fleet.left[length];
    // A berth counts all its cells, so those already known to be ship are owed again, and so are their corners.
    for (let row = 1; row <= board.height; row++) {
      for (let rest = fleet.unfinishedIn(row); rest !== 0; rest &= rest - 1) {
        const column = lowestBit(rest);
        target[row]++;
        target[board.columnLine(column)]++;
        const [above, below] = [this.#cornerAt(row, column), this.#cornerAt(row + 1, column)];
        isExact[above] = isExact[above + 1] = isExact[below] = isExact[below + 1] = 1;
      }
    }
    for (let quota = 1; quota < isExact.length; quota++) {
      if (!isExact[quota] && this.factors[quota] > 1) this.factors[quota] = 1;
    }
  }

  /** The top left corner of a cell. */
  #cornerAt(row: number, column: number): number {
    return this.#firstCorner + (row - 1) * (this.#board.width + 1) + column - 1;
  }

  #enrolBerths(): void {
    const [board, fleet, to, members, shares] = [this.#board, this.#fleet, this.#to, this.#members, this.#shares];
    const { factors } = this;
    this.berths = [];
    for (const length of fleet.lengths) if (fleet.left[length] > 0) fleet.listBerths(length, this.berths);
    to.set(this.#from.subarray(0, -1));
    for (let index = 0; index < this.berths.length; index++) {
      const berth = this.berths[index];
      const length = lengthOf(berth);
      const line = lineOf(berth);
      const start = startOf(berth);
      let weight = factors[board.lines + length];
      members[to[board.lines + length]++] = index;
      shares[to[line]] = length;
      members[to[line]++] = index;
      for (let crossing = board.crossing(line, start), step = 0; step < length; step++, crossing++) {
        shares[to[crossing]] = 1;
        members[to[crossing]++] = index;
        weight *= factors[line] * factors[crossing];
      }
      const isAcross = board.isRow(line);
      const along = isAcross ? 1 : board.width + 1;
      const aside = isAcross ? board.width + 1 : 1;
      let corner = isAcross ? this.#cornerAt(line, start) : this.#cornerAt(start, board.positionOf(line));
      for (let step = 0; step <= length; step++, corner += along) {
        members[to[corner]++] = members[to[corner + aside]++] = index;
        weight *= factors[corner] * factors[corner + aside];
      }
      this.weights[index] = weight;
    }
  }

  /** Corrects each busy quota once, and drops the idle ones from the list. */
  #sweep(busy: number[]): void {
    let kept = 0;
    for (const quota of busy) {
      if (quota < this.#board.lines) this.#scaleLine(quota);
      else if (!this.#scaleCount(quota)) continue;
      busy[kept++] = quota;
    }
    busy.length = kept;
  }

  /** Corrects a length or a corner, and says whether it is worth another look. */
  #scaleCount(quota: number): boolean {
    const [members, from, to] = [this.#members, this.#from[quota], this.#to[quota]];
    const { weights } = this;
    let load = 0;
    for (let at = from; at < to; at++) load += weights[members[at]];
    if (load <= 1 && this.factors[quota] === 1 && !this.#isExact[quota]) return load > IDLE_LOAD;
    const scale = this.#adjust(quota, load, 1);
    for (let at = from; at < to; at++) weights[members[at]] *= scale;
    return true;
  }

  #scaleLine(line: number): void {
    const [members, shares, powers] = [this.#members, this.#shares, this.#powers];
    const [from, to, { weights }] = [this.#from[line], this.#to[line], this];
    let load = 0;
    let squares = 0;
    for (let at = from; at < to; at++) {
      const part = weights[members[at]] * shares[at];
      load += part;
      squares += part * shares[at];
    }
    const scale = this.#adjust(line, load, squares / load);
    for (let share = 1; share <= this.#fleet.longest; share++) powers[share] = powers[share - 1] * scale;
    for (let at = from; at < to; at++) weights[members[at]] *= powers[shares[at]];
  }

  /** Moves a factor so that the load nears its target, and returns by how much. Ratios stand in for log and exp. */
  #adjust(quota: number, load: number, meanShare: number): number {
    const target = this.#target[quota];
    const step = (OVERSHOOT * (target - load)) / (target + load) / meanShare || 0;
    const wanted = step > 0 ? 1 + 2 * step * (1 + step) : 1 / (1 - 2 * step * (1 - step));
    const before = this.factors[quota];
    const most = this.#isExact[quota] ? 1 / this.#leastFactor : 1;
    const after = Math.min(Math.max(before * wanted, this.#leastFactor), most);
    this.factors[quota] = after;
    return after / before;
  }

  /** Compares the heaviest fleet that could be picked with what any solution must weigh. */
  #findLeastWeights(): boolean {
    const { berths, weights, factors, leastWeight } = this;
    let spare = ROUNDING_MARGIN;
    for (let quota = 1; quota < factors.length; quota++) {
      if (factors[quota] !== 1) spare -= this.#target[quota] * Math.log(factors[quota]);
    }
    for (let index = 0; index < berths.length; ) {
      const length = lengthOf(berths[index]);
      const heaviest: number[] = new Array(this.#fleet.left[length]).fill(Number.MIN_VALUE);
      for (; index < berths.length && lengthOf(berths[index]) === length; index++)
        keepIfHeavy(heaviest, weights[index]);
      for (const weight of heaviest) spare += Math.log(weight);
      leastWeight[length] = heaviest[heaviest.length - 1];
    }
    for (let length = 1; length < leastWeight.length; length++) leastWeight[length] *= Math.exp(-spare);
    return spare >= 0;
  }
}

/** Inserts into a list that runs from heavy to light and keeps its length. */
function keepIfHeavy(heaviest: number[], weight: number): void {
  let at = heaviest.length - 1;
  if (weight <= heaviest[at]) return;
  for (; at > 0 && heaviest[at - 1] < weight; at--) heaviest[at] = heaviest[at - 1];
  heaviest[at] = weight;
}
