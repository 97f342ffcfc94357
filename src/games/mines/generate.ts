import { countBits } from "../bits.js";
import { neighbours, range } from "../grid.js";
import { pick, type Random, shuffle } from "../random.js";
import { Refusal } from "../refusal.js";
import { cellName } from "./labels.js";
import { MINED, OPEN, SAFE, Survey, UNKNOWN } from "./logic/survey.js";
import { Sweeper } from "./logic/sweeper.js";
import { type Dimensions, type NewBoard, toLayout } from "./puzzle.js";

/** Effort is counted in cells swept, never timed, so that a seed gives the same result on any machine. */
const MOST_EFFORT = 12_000_000;
const MOST_PASSES = 20_000;
const PASSES_PER_LAYOUT = 200;
const NUMBERS_COMPARED = 4;
const MOST_UNSEEN_DRAWS = 400;

/** Lays mines around a start cell, which is safe and, where there is room, a zero. */
export function layMines(size: Dimensions, start: number, kind: NewBoard["difficulty"], random: Random): string[] {
  const layer = new Layer(size, start, random);
  layer.scatter();
  if (kind === "random" || layer.removeGuesses()) return layer.layout();
  const board = `${size.width}x${size.height}/${size.mines}`;
  throw new Refusal(
    `no ${board} board that needs no guess from ${cellName(size, start)} was found; use fewer mines, or --random`,
  );
}

/**
 * Starts from a random layout and plays it. Wherever logic is stuck, it moves the fewest mines that settle one
 * number, and plays on. A move can spoil an earlier deduction, so the layout is done only when a whole pass needs
 * no move. Each move trades with a cell drawn from the whole board, which keeps the mines evenly spread.
 */
class Layer {
  readonly #survey: Survey;
  readonly #sweeper: Sweeper;
  readonly #isMine: Uint8Array;
  readonly #start: number;
  /** The spots that may hold a mine. */
  readonly #spots: number[];
  readonly #random: Random;
  #effort = 0;
  /** How hard to look for a trade with a cell that no number has seen. It spoils nothing, but herds mines outwards. */
  #unseenDraws = 0;

  constructor(size: Dimensions, start: number, random: Random) {
    const survey = new Survey(size);
    const cells = size.width * size.height;
    const opening = [start, ...neighbours(size, start)];
    const keptClear = size.mines <= cells - opening.length ? opening : [start];
    this.#survey = survey;
    this.#isMine = new Uint8Array(survey.state.length);
    this.#sweeper = new Sweeper(survey, this.#isMine);
    this.#start = survey.spotOf(start);
    this.#spots = range(cells)
      .filter((cell) => !keptClear.includes(cell))
      .map((cell) => survey.spotOf(cell));
    this.#random = random;
  }

  scatter(): void {
    const { mines } = this.#survey;
    this.#isMine.fill(0);
    for (const spot of shuffle(this.#spots, this.#random, mines).slice(0, mines)) this.#isMine[spot] = 1;
  }

  removeGuesses(): boolean {
    for (let pass = 1; pass <= MOST_PASSES && this.#effort < MOST_EFFORT; pass++) {
      this.#unseenDraws = Math.min(2 * (pass - 1) ** 2, MOST_UNSEEN_DRAWS);
      if (this.#playPass()) return true;
      if (pass % PASSES_PER_LAYOUT === 0) this.scatter();
    }
    return false;
  }

  layout(): string[] {
    return toLayout(this.#survey, (cell) => this.#isMine[this.#survey.spotOf(cell)] === 1);
  }

  /** Says whether the layout was cleared as it stood. */
  #playPass(): boolean {
    this.#effort += this.#isMine.length;
    this.#sweeper.reset();
    this.#survey.prove(this.#start, false);
    if (this.#sweeper.sweep()) return true;
    while (this.#effort < MOST_EFFORT && this.#repair() && !this.#sweeper.sweep());
    return false;
  }

  /** Says whether it could move the mines that it chose. */
  #repair(): boolean {
    const survey = this.#survey;
    const number = this.#stuckNumber();
    if (number === undefined) return this.#breachWall();
    const spots = survey.spotsIn(number, survey.around[number]);
    const fills = 2 * survey.need[number] > spots.length;
    return spots.every((spot) => this.#isMine[spot] === Number(fills) || this.#swap(spot, spots));
  }

  /** Of a few numbers drawn at random, the one that the fewest moves would settle. */
  #stuckNumber(): number | undefined {
    const { numbers, around, need, state } = this.#survey;
    let [best, fewest] = [-1, Infinity];
    for (let drawn = 0; drawn < NUMBERS_COMPARED && numbers.length > 0; ) {
      const index = this.#random(numbers.length);
      const spot = numbers[index];
      if (around[spot] === 0 || state[spot] !== OPEN) {
        numbers[index] = numbers[numbers.length - 1];
        numbers.pop();
        continue;
      }
      drawn++;
      const moves = Math.min(need[spot], countBits(around[spot]) - need[spot]);
      if (moves < fewest) [best, fewest] = [spot, moves];
    }
    return best < 0 ? undefined : best;
  }

  /** No number sees the unknown cells, so mines wall them in. */
  #breachWall(): boolean {
    const { proved, state, around } = this.#survey;
    this.#effort += proved.length >> 4;
    const wall = proved.filter((spot) => state[spot] === MINED && around[spot] !== 0);
    const spot = pick(wall, this.#random);
    return this.#swap(spot, [spot]);
  }

  /** Trades a spot's content with that of another. */
  #swap(spot: number, avoid: readonly number[]): boolean {
    const survey = this.#survey;
    for (let draws = 0; draws < this.#unseenDraws + 4 * this.#spots.length; draws++) {
      const other = pick(this.#spots, this.#random);
      this.#effort += 0.25;
      if (this.#isMine[other] === this.#isMine[spot] || avoid.includes(other)) continue;
      if (draws < this.#unseenDraws && (survey.state[other] !== UNKNOWN || survey.isSeen(other))) continue;
      // An open cell beside unknown ones is still at work as a number.
      if (survey.state[other] === OPEN && survey.around[other] !== 0) continue;
      this.#toggle(spot);
      this.#toggle(other);
      return true;
    }
    return false;
  }

  /** Adds or removes a mine, and corrects the survey as if it had always been so. */
  #toggle(spot: number): void {
    const survey = this.#survey;
    const change = this.#isMine[spot] ? -1 : 1;
    this.#isMine[spot] += change;
    if (survey.state[spot] !== UNKNOWN) {
      survey.minesLeft -= change;
      survey.state[spot] = change > 0 ? MINED : SAFE;
      this.#sweeper.uncover(spot);
      return;
    }
    for (const step of survey.neighbourSteps) {
      if (survey.state[spot + step] !== OPEN) continue;
      survey.need[spot + step] += change;
      survey.stale.push(spot + step);
    }
  }
}
