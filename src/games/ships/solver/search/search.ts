import type { Deadline } from "../../../common/deadline.js";
import { seeded } from "../../../common/random.js";
import { includesAll, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import type { Solution } from "../board/solution.js";
import { Descent } from "./descent.js";
import { Learner } from "./learner.js";
import { LocalSearch } from "./local-search.js";
import { Meter } from "./meter.js";

/** What a search found out about a board's solutions. */
export interface Census<Form = Solution> {
  /** How many were found, up to the limit. */
  readonly count: number;
  /** The first few. */
  readonly solutions: readonly Form[];
  /** If set, there may be more. */
  readonly timedOut: boolean;
}

const NO_SOLUTION: Census = { count: 0, solutions: [], timedOut: false };

/** In the meter's units. */
const FIRST_DESCENT = 4000;
const FIRST_TURN_PER_CELL = 80;
const GROWTH = 1.5;
/** On a board no larger than this, the direct deductions seldom save the first descent as much as they cost. */
const MOST_CELLS_UNSETTLED = 15 * 15;

/** Finds up to `limit` solutions of the reasoner's board, keeps the first few, and leaves the board as it was. */
export function search(reasoner: Reasoner, limit: number, deadline: Deadline, keep = 2): Census {
  return supposing(reasoner.board, () =>
    reasoner.readClues() ? new Search(reasoner, limit, Math.min(keep, limit), new Meter(deadline)).run() : NO_SOLUTION,
  );
}

/**
 * A short descent answers most questions. After that, searches with different strengths take ever longer turns:
 * local search finds solutions, the learner shows that there are no more, and the descent counts them when they are many.
 */
class Search {
  readonly #reasoner: Reasoner;
  readonly #limit: number;
  readonly #keep: number;
  readonly #meter: Meter;
  /** The different solutions met so far. */
  readonly #found: Solution[] = [];
  /** The most that any descent has counted. */
  #counted = 0;
  #localShare = 1;
  #learner: Learner | undefined;

  constructor(reasoner: Reasoner, limit: number, keep: number, meter: Meter) {
    this.#reasoner = reasoner;
    this.#limit = limit;
    this.#keep = keep;
    this.#meter = meter;
  }

  run(): Census {
    const reasoner = this.#reasoner;
    const { board } = reasoner;
    if (board.width * board.height > MOST_CELLS_UNSETTLED && !reasoner.settle()) return NO_SOLUTION;
    let whole = this.#descend(FIRST_DESCENT);
    if (whole) return whole;
    if (this.#goesOn && !reasoner.settle()) return NO_SOLUTION;
    const firstTurn = FIRST_TURN_PER_CELL * (board.countUnknown() + 1);
    for (let turn = firstTurn; !whole && this.#goesOn; turn = Math.ceil(turn * GROWTH)) {
      if (this.#found.length < this.#keep) this.#searchLocally(turn);
      if (this.#goesOn) this.#learn(turn);
      if (this.#goesOn && this.#limit > this.#keep) whole = this.#descend(turn);
    }
    return (
      whole ?? {
        count: Math.max(this.#found.length, this.#counted),
        solutions: this.#found.slice(0, this.#keep),
        timedOut: !this.#isAnswered,
      }
    );
  }

  get #isAnswered(): boolean {
    return this.#found.length >= this.#limit || this.#learner?.isDone === true;
  }

  get #goesOn(): boolean {
    return !this.#isAnswered && !this.#meter.timedOut;
  }

  /** Returns the whole answer, if it ends within its turn. */
  #descend(turn: number): Census | undefined {
    const descent = new Descent(this.#reasoner.board, this.#reasoner.fleet, this.#meter, this.#limit, this.#keep);
    this.#meter.startTurn(turn);
    if (descent.run()) return { count: descent.count, solutions: descent.solutions, timedOut: false };
    this.#counted = Math.max(this.#counted, descent.count);
    for (const solution of descent.solutions) this.#add(solution);
    return undefined;
  }

  /**
   * Each local search starts afresh, since prices that fit one solution lead back to it. One that meets only known solutions
   * is a sign that there are no others, so those after it get a smaller share.
   */
  #searchLocally(turn: number): void {
    const local = new LocalSearch(this.#reasoner.board, this.#reasoner.fleet, seeded(turn));
    const known = this.#found.length;
    let hasMetAny = false;
    this.#meter.startTurn(Math.ceil(turn * this.#localShare));
    while (this.#found.length < this.#keep) {
      const solution = local.next(this.#meter);
      if (!solution) break;
      this.#add(solution);
      hasMetAny = true;
    }
    if (hasMetAny && this.#found.length === known) this.#localShare /= 2;
  }

  #learn(turn: number): void {
    if (!this.#learner) {
      this.#learner = new Learner(this.#reasoner.board, this.#reasoner.fleet, this.#meter);
      for (const solution of this.#found) this.#learner.exclude(solution);
    }
    this.#meter.startTurn(turn);
    while (this.#found.length < this.#limit) {
      const solution = this.#learner.next(this.#meter);
      if (!solution) return;
      this.#add(solution);
    }
  }

  #add(solution: Solution): void {
    if (this.#found.some((other) => includesAll(other, solution))) return;
    this.#found.push(solution);
    this.#learner?.exclude(solution);
  }
}
