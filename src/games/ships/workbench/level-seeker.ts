import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { range } from "../../common/lists.js";
import { pick, type Random, shuffle } from "../../common/random.js";
import { LEVELS, type Level } from "../../contract/technique.js";
import { settle } from "../coach/grade.js";
import type { Clues } from "../rules/puzzle.js";
import { isShip } from "../rules/puzzle.js";
import { Reasoner } from "../solver/board/reasoner.js";
import type { Sample } from "../solver/search/witnesses.js";
import { leavesOne, Witnesses } from "../solver/search/witnesses.js";
import { givensFrom, sampleWith, withGivens } from "./givens.js";

/** How many cells are weighed for each given, and how many of the best givens so far a later try takes back. */
const MOST_WEIGHED = 8;
const MOST_TAKEN_BACK = 3;
/** The techniques that go through cases are tried only with this few cells left, or the puzzle would be a slog. */
const MOST_CELLS_LEFT_TO_CASES = 100;
/** In deadline checks: the seeking of any givens and of fewer, a proof that one solution is left, and one go at cases. */
const SEEKING_EFFORT = 16_000;
const SHORTENING_EFFORT = 8000;
const PROOF_EFFORT = 20;
const CASES_EFFORT = 1000;

/** Looks for the fewest cells of a solution with which the techniques of one level finish, and those below do not. */
export class LevelSeeker {
  readonly #clues: Clues;
  readonly #reasoner: Reasoner;
  readonly #witnesses = new Witnesses();
  readonly #solution: string;
  readonly #level: Level;
  readonly #random: Random;
  readonly #deadline: Deadline;
  readonly #open = new Map<string, readonly number[]>();
  #spent = 0;

  constructor(clues: Clues, solution: string, level: Level, random: Random, deadline: Deadline) {
    this.#clues = clues;
    this.#reasoner = Reasoner.of(clues);
    this.#solution = solution;
    this.#level = level;
    this.#random = random;
    this.#deadline = () => {
      this.#spent++;
      return deadline();
    };
  }

  /** Tries from `start`, and then from parts of the best so far, until it has `enough` cells or fewer, or is spent. */
  seek(start: readonly number[], enough: number): readonly number[] | undefined {
    // Givens only ever make a puzzle easier.
    if (this.#isTooEasy([])) return undefined;
    let best: readonly number[] | undefined;
    let from = start;
    do {
      const cells = this.#pruned(this.#grown(from));
      if (cells.length <= (best?.length ?? Infinity) && !this.#isTooEasy(cells)) best = cells;
      from = shuffle([...(best ?? cells)], this.#random).slice(1 + this.#random(MOST_TAKEN_BACK));
    } while (
      !(best && best.length <= enough) &&
      !this.#deadline() &&
      this.#spent < (best ? SHORTENING_EFFORT : SEEKING_EFFORT)
    );
    return best;
  }

  /** Each time the techniques are stuck, gives the best of a few open cells. */
  #grown(from: readonly number[]): readonly number[] {
    const gauge = this.#level === "easy" ? "easy" : "medium";
    let cells = from;
    while (!this.#finishes(cells)) {
      const open = this.#openWith(cells, gauge);
      // A ship cell says far more than water, though water is sometimes just what a hard level needs.
      const ships =
        this.#random(gauge === this.#level ? 4 : 2) === 0 ? [] : open.filter((cell) => isShip(this.#solution[cell]));
      const choices = ships.length > 0 ? ships : open;
      const options = range(1 + this.#random(MOST_WEIGHED)).map(() => [...cells, pick(choices, this.#random)]);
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
      if (this.#finishes(fewer)) kept = fewer;
    }
    return kept;
  }

  #isTooEasy(cells: readonly number[]): boolean {
    const below = LEVELS[LEVELS.indexOf(this.#level) - 1];
    if (below === undefined || this.#hasRival(cells)) return false;
    const isFinishedAt = (level: Level) => this.#openWith(cells, level).length === 0;
    return isFinishedAt(below === "hard" ? "medium" : below) || isFinishedAt(below);
  }

  #finishes(cells: readonly number[]): boolean {
    if (this.#hasRival(cells)) return false;
    const level = this.#level;
    if (level === "easy" || level === "medium") return this.#openWith(cells, level).length === 0;
    const left = this.#openWith(cells, "medium").length;
    if (left === 0 || left > MOST_CELLS_LEFT_TO_CASES) return left === 0;
    // A search finds a second solution far sooner than the techniques find that they are stuck.
    if (!leavesOne(this.#sample(cells, 2))) return false;
    return this.#openWith(cells, level, afterChecks(CASES_EFFORT, this.#deadline)).length === 0;
  }

  #hasRival(cells: readonly number[]): boolean {
    return this.#sample(cells, 0).solutions.length > 1;
  }

  #sample(cells: readonly number[], enough: number): Sample {
    const givens = givensFrom(this.#solution, cells);
    return sampleWith(this.#reasoner, this.#witnesses, givens, enough, afterChecks(PROOF_EFFORT, this.#deadline));
  }

  #openWith(cells: readonly number[], level: Level, deadline = this.#deadline): readonly number[] {
    const key = `${level} ${cells.toSorted()}`;
    this.#deadline();
    const open =
      this.#open.get(key) ?? settle(withGivens(this.#clues, givensFrom(this.#solution, cells)), level, deadline);
    this.#open.set(key, open);
    return open;
  }
}
