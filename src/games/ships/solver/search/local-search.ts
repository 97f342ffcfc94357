import { hasBit, highestBit, lowestBit } from "../../../common/bits.js";
import { pick, type Random } from "../../../common/random.js";
import { type Berth, berthAt, lengthOf, lineOf, startOf } from "../board/berth.js";
import type { Bitboard } from "../board/bitboard.js";
import type { Fleet } from "../board/fleet.js";
import type { Solution } from "../board/solution.js";
import { solutionWith } from "../board/solution.js";
import type { Meter } from "./meter.js";
import { Quotas } from "./quotas.js";

/** Up to this much is taken off each berth's cost at random. */
const NOISE = 0.8;
const NOISE_STEPS = 1024;
/** Added to the price of a corner under one ship of a solution, to make the search move on. */
const EVICTION = 1;
/** A ship that breaks no quota moves in only one of so many rounds. */
const REST = 3;
/** A ship does not move to a line that it would overfill by more cells than this. */
const MOST_EXCESS = 1;
const NO_LINE = 0;
/** A round costs one unit of work for so many pairs of a ship and a line. */
const PAIRS_PER_WORK = 16;

/**
 * Every unfinished ship is on the board at once, and each in turn moves to its cheapest berth at the
 * prices of the moment. Within its own line it may change its length too, which lets two ships trade places
 * without ever leaving a hole. It is quick to find a solution of a crowded board, and cannot show that there is none.
 */
export class LocalSearch {
  readonly #board: Bitboard;
  readonly #fleet: Fleet;
  readonly #quotas: Quotas;
  readonly #random: Random;
  /** By `slot`: the positions at which the board lets a ship start. */
  readonly #starts: Int32Array;
  readonly #ships: Berth[] = [];
  #cheapest: Berth = 0;
  #leastCost = 0;

  /** Needs a settled board. */
  constructor(board: Bitboard, fleet: Fleet, random: Random) {
    fleet.countFinished();
    this.#random = random;
    this.#board = board;
    this.#fleet = fleet;
    this.#quotas = new Quotas(board, fleet);
    this.#starts = new Int32Array(fleet.starts.length);
    for (const length of fleet.lengths.filter((each) => fleet.left[each] > 0)) {
      const berths = fleet.listBerths(length);
      // Ships with no berth stay off the board, so their quota is never met and nothing is found.
      if (berths.length === 0) continue;
      for (const berth of berths) this.#starts[fleet.slot(length, lineOf(berth))] |= 1 << startOf(berth);
      for (let ship = 0; ship < fleet.left[length]; ship++) this.#ships.push(this.#place(length));
    }
  }

  /** The next solution that it comes upon within the turn, which it may have met before. */
  next(meter: Meter): Solution | undefined {
    while (meter.allowsMore) {
      meter.spend(Math.ceil((this.#ships.length * this.#board.lines) / PAIRS_PER_WORK) || 1);
      const solution = this.#round();
      if (solution) return solutionWith(this.#board, solution);
    }
    return undefined;
  }

  /** Moves each ship once, and returns their berths if they were a solution on the way. */
  #round(): Berth[] | undefined {
    const ships = this.#ships;
    const quotas = this.#quotas;
    let solution: Berth[] | undefined;
    for (let ship = 0; ship < ships.length; ship++) {
      if (this.#random(REST) !== 0 && !quotas.isAtFault(ships[ship])) continue;
      quotas.load(ships[ship], -1);
      ships[ship] = this.#place(lengthOf(ships[ship]), lineOf(ships[ship]));
      if (quotas.faults === 0) solution ??= [...ships];
    }
    if (solution) quotas.surcharge(pick(solution, this.#random), EVICTION);
    quotas.reprice();
    return solution;
  }

  /** Puts a ship in its cheapest berth. One that was not on the board has no line of its own. */
  #place(length: number, ownLine = NO_LINE): Berth {
    this.#leastCost = Infinity;
    for (let line = 1; line < this.#board.lines; line++) {
      if (line === ownLine) for (const other of this.#fleet.lengths) this.#tryLine(other, line);
      else if (ownLine === NO_LINE || this.#quotas.excessOf(line) + length <= MOST_EXCESS) this.#tryLine(length, line);
    }
    this.#quotas.load(this.#cheapest, 1);
    return this.#cheapest;
  }

  /** Slides a ship along a line, adding the cost of what it reaches and taking off that of what it leaves. */
  #tryLine(length: number, line: number): void {
    const starts = this.#starts[this.#fleet.slot(length, line)];
    if (starts === 0) return;
    const quotas = this.#quotas;
    const { cost } = quotas;
    const along = quotas.along(line);
    const aside = quotas.aside(line);
    const first = lowestBit(starts);
    const last = highestBit(starts);
    let crossing = this.#board.crossing(line, first);
    let bow = quotas.cornerAt(line, first);
    let stern = bow;
    let total = quotas.costOf(line, length) + cost[quotas.ofLength(length)];
    for (let step = 0; step < length; step++, stern += along) {
      total += cost[stern] + cost[stern + aside] + cost[crossing + step];
    }
    for (let start = first; ; start++, crossing++, bow += along, stern += along) {
      total += cost[stern] + cost[stern + aside];
      if (total - NOISE < this.#leastCost && hasBit(starts, start)) this.#offer(berthAt(length, line, start), total);
      if (start === last) return;
      total += cost[crossing + length] - cost[crossing] - cost[bow] - cost[bow + aside];
    }
  }

  #offer(berth: Berth, cost: number): void {
    const noisy = cost - this.#random(NOISE_STEPS) * (NOISE / NOISE_STEPS);
    if (noisy >= this.#leastCost) return;
    this.#leastCost = noisy;
    this.#cheapest = berth;
  }
}
