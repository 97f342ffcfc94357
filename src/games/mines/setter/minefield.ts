import { countBits } from "../../common/bits.js";
import type { Size } from "../../common/grid.js";
import { pick, type Random, shuffle } from "../../common/random.js";
import { toLayout } from "../rules/puzzle.js";
import { carve, Frontier, MINED, OPEN, SAFE, UNKNOWN } from "../solver/frontier.js";
import { Sweeper } from "../solver/sweeper.js";

const MOST_EFFORT = 12_000_000;
const NUMBERS_COMPARED = 4;
const MOST_UNSEEN_DRAWS = 400;
/** On a small board, setting up a pass costs more than its cells do. */
const LEAST_EFFORT_OF_A_PASS = 600;
const EFFORT_OF_A_DRAW = 0.25;

/**
 * A layout that is played while it is made, and whose mines can be moved where play is stuck. Each move trades with a
 * cell drawn from the whole board, which keeps the mines evenly spread.
 */
export class Minefield {
  readonly frontier: Frontier;
  readonly sweeper: Sweeper;
  /** Counted in cells swept, never timed, so that a seed gives the same result on any machine. */
  effort = 0;
  readonly #isMine: Uint8Array;
  readonly #start: number;
  readonly #random: Random;
  /** The spots that are kept safe for the start, and the rest, which may hold a mine. */
  readonly #opening: readonly number[];
  readonly #freeSpots: number[];
  /**
   * How many draws of a repair look only for a cell that no number has seen yet. A trade with one spoils no earlier
   * deduction, but pushes mines towards the rim, so it is kept for when passes keep failing.
   */
  #unseenDraws = 0;

  /** The start cell is safe. With `opens`, it is a zero too, if there is room. */
  constructor(size: Size & { mines: number }, start: number, opens: boolean, random: Random) {
    const frontier = Frontier.of(size);
    this.frontier = frontier;
    this.#isMine = carve(frontier.state.length);
    this.sweeper = new Sweeper(frontier, this.#isMine);
    this.#start = frontier.spotOf(start);
    this.#random = random;
    const around = frontier.around[this.#start];
    frontier.prove(this.#start, false);
    if (opens && size.mines <= frontier.unknownCount - countBits(around)) frontier.proveAll(this.#start, around, false);
    this.#opening = frontier.proved.slice();
    this.#freeSpots = frontier.unknownSpots();
  }

  isSpent(): boolean {
    return this.effort >= MOST_EFFORT;
  }

  layout(): string[] {
    return toLayout(this.frontier, (cell) => this.#isMine[this.frontier.spotOf(cell)] === 1);
  }

  scatter(): void {
    this.#isMine.fill(0);
    const { mines } = this.frontier;
    shuffle(this.#freeSpots, this.#random, mines);
    for (let index = 0; index < mines; index++) this.#isMine[this.#freeSpots[index]] = 1;
  }

  /** Covers the board again. The more passes have failed, the more care its repairs take to spoil nothing. */
  restart(failedPasses: number): void {
    this.effort += Math.max(this.#isMine.length, LEAST_EFFORT_OF_A_PASS);
    this.#unseenDraws = Math.min(2 * failedPasses ** 2, MOST_UNSEEN_DRAWS);
    this.sweeper.reset();
    this.frontier.prove(this.#start, false);
  }

  /** Moves the fewest mines that settle one number. Says whether it found cells to trade with. */
  repair(): boolean {
    const { frontier } = this;
    const number = this.#stuckNumber();
    if (number === undefined) return this.#breachWall();
    const spots = frontier.spotsIn(number);
    const fills = Number(2 * frontier.need[number] > spots.length);
    return spots.every((spot) => this.#isMine[spot] === fills || this.#swap(spot, spots));
  }

  /**
   * Tries to move a mine to or from a spot, trading with one drawn from the whole board. If it did, it returns how to
   * move it back. The board must be restarted before it is played on.
   */
  moveMineAt(spot: number): (() => void) | undefined {
    const isMine = this.#isMine;
    const other = pick(this.#freeSpots, this.#random);
    this.effort++;
    if (isMine[other] === isMine[spot] || this.#opening.includes(spot)) return undefined;
    const trade = () => {
      isMine[spot] ^= 1;
      isMine[other] ^= 1;
    };
    trade();
    return trade;
  }

  /** Of a few numbers drawn at random, the one that the fewest moves would settle. */
  #stuckNumber(): number | undefined {
    const { numbers, around, need, state } = this.frontier;
    let best: number | undefined;
    for (let drawn = 0, fewest = Infinity; drawn < NUMBERS_COMPARED && numbers.length > 0; ) {
      const index = this.#random(numbers.length);
      const spot = numbers[index];
      if (around[spot] === 0 || state[spot] !== OPEN) {
        numbers[index] = numbers[numbers.length - 1];
        numbers.pop();
        continue;
      }
      drawn++;
      const moves = Math.min(need[spot], countBits(around[spot]) - need[spot]);
      if (best !== undefined && moves >= fewest) continue;
      best = spot;
      fewest = moves;
    }
    return best;
  }

  /** No number sees the unknown cells, so mines wall them in. */
  #breachWall(): boolean {
    const { proved, state, around } = this.frontier;
    this.effort += proved.length >> 4;
    const wall = proved.filter((spot) => state[spot] === MINED && around[spot] !== 0);
    const spot = pick(wall, this.#random);
    return this.#swap(spot, [spot]);
  }

  /** Trades a spot's content with that of another. */
  #swap(spot: number, avoid: readonly number[]): boolean {
    const { frontier } = this;
    for (let draws = 0; draws < this.#unseenDraws + 4 * this.#freeSpots.length; draws++) {
      const other = pick(this.#freeSpots, this.#random);
      this.effort += EFFORT_OF_A_DRAW;
      if (this.#isMine[other] === this.#isMine[spot] || avoid.includes(other)) continue;
      if (draws < this.#unseenDraws && (frontier.state[other] !== UNKNOWN || frontier.isSeen(other))) continue;
      // An open cell beside unknown ones is still at work as a number.
      if (frontier.state[other] === OPEN && frontier.around[other] !== 0) continue;
      this.#toggle(spot);
      this.#toggle(other);
      return true;
    }
    return false;
  }

  /** Adds or removes a mine, and corrects the frontier as if it had always been so. */
  #toggle(spot: number): void {
    const { frontier } = this;
    const change = this.#isMine[spot] ? -1 : 1;
    this.#isMine[spot] += change;
    if (frontier.state[spot] !== UNKNOWN) {
      frontier.minesLeft -= change;
      frontier.state[spot] = change > 0 ? MINED : SAFE;
      this.sweeper.uncover(spot);
      return;
    }
    for (const step of frontier.neighbourSteps) {
      if (frontier.state[spot + step] !== OPEN) continue;
      frontier.need[spot + step] += change;
      frontier.stale.push(spot + step);
    }
  }
}
