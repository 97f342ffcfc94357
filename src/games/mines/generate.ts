import { countBits } from "../bits.js";
import type { Deadline } from "../deadline.js";
import { pick, type Random, shuffle } from "../random.js";
import { Refusal } from "../refusal.js";
import { type Grade, gradeOfSteps, LEVEL_RUNGS } from "./grade.js";
import { layKnot } from "./knot.js";
import { cellName } from "./labels.js";
import { MINED, OPEN, SAFE, Survey, UNKNOWN } from "./logic/survey.js";
import { CHAIN, COUNT, Sweeper, WHOLE } from "./logic/sweeper.js";
import { type Dimensions, type NewBoard, toLayout } from "./puzzle.js";

/** Effort is counted in cells swept, never timed, so that a seed gives the same result on any machine. */
const MOST_EFFORT = 12_000_000;
/** The whole position is weighed only near the end, where that is quick and often proves something. */
const MOST_WEIGHED = 40;
const EFFORT_OF_WEIGHING = 400;
/** On a small board, setting up a pass costs more than its cells do. */
const LEAST_EFFORT_OF_A_PASS = 600;
/** No knot fits one cell in from an edge, so after this many tries a hard board is left to chance. */
const MOST_KNOTS = 40;
const NO_KNOT: ReadonlySet<number> = new Set();
const PASSES_PER_LAYOUT = 200;
const NUMBERS_COMPARED = 4;
const MOST_UNSEEN_DRAWS = 400;

export interface Recipe extends Dimensions {
  readonly difficulty: NewBoard["difficulty"];
  /** Whether the start cell is only safe. Otherwise it is a zero too, where there is room. */
  readonly isClassic?: boolean;
}

/** Lays mines around a start cell. A board that needs no guess comes with its grade. */
export function layMines(
  recipe: Recipe,
  start: number,
  random: Random,
  deadline: Deadline,
): { layout: string[]; grade?: Grade } {
  const { width, height, mines, difficulty } = recipe;
  const layer = new Layer(recipe, start, random, deadline);
  if (difficulty === "random") {
    layer.scatter();
    return { layout: layer.layout() };
  }
  if (layer.removeGuesses()) return { layout: layer.layout(), grade: layer.grade() };
  const board = `${width}x${height}/${mines} board`;
  const from = `from ${cellName(recipe, start)} was found`;
  throw new Refusal(
    difficulty === "no-guess"
      ? `no ${board} that needs no guess ${from}; use fewer mines, or --random`
      : `no ${difficulty} ${board} ${from}; use another level, size or number of mines`,
  );
}

/** A pass is hopeless if the layout is too easy, or if it is stuck where mines may not move. */
type Outcome = "done" | "repaired" | "hopeless";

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
  readonly #allSpots: number[];
  /** The spots that mines may be moved to and from, and those round the start of a hard board, which stay as laid. */
  #spots: number[];
  #knot = NO_KNOT;
  readonly #random: Random;
  readonly #deadline: Deadline;
  /** With no level, any board that the quick deductions clear will do. */
  readonly #rung: number | undefined;
  #effort = 0;
  /** How hard to look for a trade with a cell that no number has seen. It spoils nothing, but herds mines outwards. */
  #unseenDraws = 0;

  constructor(size: Recipe, start: number, random: Random, deadline: Deadline) {
    const survey = new Survey(size);
    survey.reset();
    this.#survey = survey;
    this.#isMine = new Uint8Array(survey.state.length);
    this.#sweeper = new Sweeper(survey, this.#isMine);
    this.#start = survey.spotOf(start);
    const opening = survey.spotsIn(this.#start, survey.around[this.#start]);
    const hasRoom = !size.isClassic && size.mines < survey.unknownCount - opening.length;
    for (const spot of [this.#start, ...(hasRoom ? opening : [])]) survey.prove(spot, false);
    this.#allSpots = this.#spots = survey.unknownSpots();
    this.#random = random;
    this.#deadline = () => {
      deadline();
      return false;
    };
    this.#rung =
      size.difficulty === "no-guess" || size.difficulty === "random" ? undefined : LEVEL_RUNGS[size.difficulty];
  }

  scatter(): void {
    this.#isMine.fill(0);
    this.#knot = NO_KNOT;
    this.#scatterOver(this.#allSpots, this.#survey.mines);
  }

  /** Says whether it found a knot to scatter the other mines round. */
  #scatterRoundKnot(): boolean {
    const survey = this.#survey;
    this.#isMine.fill(0);
    this.#deadline();
    if (!layKnot(survey, this.#isMine, this.#start, this.#random)) return false;
    this.#knot = new Set(survey.proved);
    this.#scatterOver(survey.unknownSpots(), survey.minesLeft);
    return true;
  }

  #scatterOver(spots: number[], mines: number): void {
    this.#spots = shuffle(spots, this.#random, mines);
    for (let index = 0; index < mines; index++) this.#isMine[spots[index]] = 1;
  }

  removeGuesses(): boolean {
    for (let layouts = 0; this.#hasEffortLeft(); layouts++) {
      if (this.#rung !== CHAIN || layouts >= MOST_KNOTS) this.scatter();
      else if (!this.#scatterRoundKnot()) continue;
      let outcome: Outcome = "repaired";
      for (let pass = 0; outcome === "repaired" && pass < PASSES_PER_LAYOUT && this.#hasEffortLeft(); pass++) {
        this.#unseenDraws = Math.min(2 * pass ** 2, MOST_UNSEEN_DRAWS);
        outcome = this.#playPass();
      }
      if (outcome === "done") return true;
    }
    return false;
  }

  #hasEffortLeft(): boolean {
    return this.#effort < MOST_EFFORT;
  }

  /** The quick deductions take the count before a chain, which a grade does not. */
  grade(): Grade {
    if (this.#rung === undefined && this.#sweeper.steps[COUNT] > 0) {
      this.#restart();
      this.#sweeper.sweepUpTo(WHOLE, this.#deadline);
    }
    return gradeOfSteps(this.#sweeper.steps);
  }

  layout(): string[] {
    return toLayout(this.#survey, (cell) => this.#isMine[this.#survey.spotOf(cell)] === 1);
  }

  #playPass(): Outcome {
    this.#restart();
    let outcome: Outcome = "done";
    while (!this.#sweep()) {
      const number = this.#stuckNumber();
      if (number !== undefined && this.#touchesKnot(number)) return "hopeless";
      outcome = "repaired";
      if (!this.#hasEffortLeft() || !(number === undefined ? this.#breachWall() : this.#settle(number))) return outcome;
    }
    return this.#rung && this.#sweeper.steps[this.#rung] === 0 ? "hopeless" : outcome;
  }

  #touchesKnot(number: number): boolean {
    const survey = this.#survey;
    return this.#knot.size > 0 && survey.spotsIn(number, survey.around[number]).some((spot) => this.#knot.has(spot));
  }

  #restart(): void {
    this.#effort += Math.max(this.#isMine.length, LEAST_EFFORT_OF_A_PASS);
    this.#sweeper.reset();
    this.#survey.prove(this.#start, false);
  }

  #sweep(): boolean {
    this.#deadline();
    const [survey, sweeper, rung] = [this.#survey, this.#sweeper, this.#rung];
    if (rung === undefined) return sweeper.sweep();
    if (sweeper.sweepUpTo(Math.min(rung, CHAIN), this.#deadline)) return true;
    if (rung < WHOLE || survey.unknownCount > MOST_WEIGHED) return false;
    this.#effort += EFFORT_OF_WEIGHING;
    return sweeper.sweepUpTo(WHOLE, this.#deadline);
  }

  /** Says whether it could move the mines that it chose. */
  #settle(number: number): boolean {
    const survey = this.#survey;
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
      const moves = this.#touchesKnot(spot) ? 9 : Math.min(need[spot], countBits(around[spot]) - need[spot]);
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
