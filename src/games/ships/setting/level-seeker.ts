import type { Deadline } from "../../deadline.js";
import { pick, type Random, shuffle } from "../../random.js";
import { LEVELS, type Level } from "../../technique.js";
import { settle } from "../grade.js";
import { isShip } from "../puzzle.js";
import { givensFrom, withGivens } from "./givens.js";
import type { Pool } from "./pool.js";

/** How many cells are weighed for each given, at most. */
const MOST_WEIGHED = 8;
/** How many of the best givens so far a later try takes back, at most. */
const MOST_TAKEN_BACK = 3;

/** Looks for the fewest cells of a solution with which the techniques of one level finish, and those below do not. */
export class LevelSeeker {
  readonly #pool: Pool;
  readonly #solution: string;
  readonly #rivals: readonly string[];
  readonly #level: Level;
  readonly #random: Random;
  readonly #deadline: Deadline;
  readonly #open = new Map<string, readonly number[]>();

  constructor(pool: Pool, solution: string, level: Level, random: Random, deadline: Deadline) {
    this.#pool = pool;
    this.#solution = solution;
    this.#rivals = pool.solutions.filter((other) => other !== solution);
    this.#level = level;
    this.#random = random;
    this.#deadline = deadline;
  }

  /** Tries again and again from `start`, or from parts of the best so far, until the effort is spent. */
  seek(start: readonly number[], isSpent: Deadline): readonly number[] | undefined {
    // Givens only ever make a puzzle easier.
    if (this.#isTooEasy([])) return undefined;
    let best: readonly number[] | undefined;
    let from = start;
    do {
      const cells = this.#pruned(this.#grown(from));
      if (cells.length <= (best?.length ?? Infinity) && !this.#isTooEasy(cells)) best = cells;
      const base = best ?? cells;
      from = shuffle([...base], this.#random).slice(1 + this.#random(MOST_TAKEN_BACK));
    } while (best?.length !== 0 && !isSpent());
    return best;
  }

  /** Each time the techniques are stuck, gives the best of a few open cells. */
  #grown(from: readonly number[]): readonly number[] {
    const gauge = this.#level === "easy" ? "easy" : "medium";
    let cells = from;
    while (!this.#finishes(cells, this.#level)) {
      const open = this.#openWith(cells, gauge);
      // A ship cell says far more than water, which is what a hard level sometimes needs.
      const ships = this.#random(4) === 0 ? [] : open.filter((cell) => isShip(this.#solution[cell]));
      const options = Array.from({ length: 1 + this.#random(MOST_WEIGHED) }, () => [
        ...cells,
        pick(ships.length > 0 ? ships : open, this.#random),
      ]);
      const scores = options.map(
        (each) => this.#openWith(each, gauge).length || (this.#isTooEasy(each) ? Infinity : 0),
      );
      cells = options[scores.indexOf(Math.min(...scores))];
    }
    return cells;
  }

  #pruned(cells: readonly number[]): readonly number[] {
    let kept = cells;
    for (const cell of shuffle([...cells], this.#random)) {
      const fewer = kept.filter((other) => other !== cell);
      if (this.#finishes(fewer, this.#level)) kept = fewer;
    }
    return kept;
  }

  #isTooEasy(cells: readonly number[]): boolean {
    const below = LEVELS[LEVELS.indexOf(this.#level) - 1];
    return below !== undefined && this.#finishes(cells, below);
  }

  #finishes(cells: readonly number[], level: Level): boolean {
    if (this.#rivals.some((rival) => cells.every((cell) => rival[cell] === this.#solution[cell]))) return false;
    return this.#openWith(cells, level).length === 0;
  }

  #openWith(cells: readonly number[], level: Level): readonly number[] {
    const key = `${level} ${cells.toSorted()}`;
    const open =
      this.#open.get(key) ??
      settle(withGivens(this.#pool.clues, givensFrom(this.#solution, cells)), level, this.#deadline);
    this.#open.set(key, open);
    return open;
  }
}
