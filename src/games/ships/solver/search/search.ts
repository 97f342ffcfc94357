import type { Deadline } from "../../../common/deadline.js";
import { seeded } from "../../../common/random.js";
import type { Reasoner } from "../board/reasoner.js";
import { Descent } from "./descent.js";
import { Learner } from "./learner.js";
import { Meter } from "./meter.js";
import { Walk } from "./walk.js";

export interface Findings {
  /** How many solutions were found, up to the limit. */
  readonly count: number;
  /** The first few, as `S` and `.` for each cell. */
  readonly solutions: readonly string[][];
  /** If set, there may be more. */
  readonly timedOut: boolean;
}

/** In the meter's units. */
const FIRST_DESCENT = 2000;
const FIRST_TURN_PER_CELL = 80;
const GROWTH = 1.5;

/** Finds up to `limit` solutions of the reasoner's board, keeps the first few, and leaves the board as it was. */
export function search(reasoner: Reasoner, limit: number, deadline: Deadline, keep = 2): Findings {
  reasoner.board.save();
  const findings =
    reasoner.readClues() && reasoner.settle()
      ? new Search(reasoner, limit, Math.min(keep, limit), new Meter(deadline)).run()
      : { count: 0, solutions: [], timedOut: false };
  reasoner.board.restore();
  return findings;
}

/**
 * A short descent answers most questions. After that, searches with different strengths take ever longer turns:
 * the walk finds solutions, the learner shows that there are no more, and the descent counts them when they are many.
 */
class Search {
  readonly #reasoner: Reasoner;
  readonly #limit: number;
  readonly #keep: number;
  readonly #meter: Meter;
  /** The different solutions met so far, each as one string. */
  readonly #found = new Set<string>();
  /** The most that any descent has counted. */
  #counted = 0;
  #walkShare = 1;
  #learner: Learner | undefined;

  constructor(reasoner: Reasoner, limit: number, keep: number, meter: Meter) {
    this.#reasoner = reasoner;
    this.#limit = limit;
    this.#keep = keep;
    this.#meter = meter;
  }

  run(): Findings {
    let whole = this.#descend(FIRST_DESCENT);
    const firstTurn = FIRST_TURN_PER_CELL * this.#reasoner.board.countUnknown();
    for (let turn = firstTurn; !whole && this.#goesOn; turn = Math.ceil(turn * GROWTH)) {
      if (this.#found.size < this.#keep) this.#walk(turn);
      if (this.#goesOn) this.#learn(turn);
      if (this.#goesOn && this.#limit > this.#keep) whole = this.#descend(turn);
    }
    return (
      whole ?? {
        count: Math.max(this.#found.size, this.#counted),
        solutions: [...this.#found].slice(0, this.#keep).map((solution) => [...solution]),
        timedOut: !this.#isAnswered,
      }
    );
  }

  get #isAnswered(): boolean {
    return this.#found.size >= this.#limit || this.#learner?.isDone === true;
  }

  get #goesOn(): boolean {
    return !this.#isAnswered && !this.#meter.timedOut;
  }

  /** Returns the whole answer, if it ends within its turn. */
  #descend(turn: number): Findings | undefined {
    const descent = new Descent(this.#reasoner, this.#meter, this.#limit, this.#keep);
    this.#meter.startTurn(turn);
    if (descent.run()) return { count: descent.count, solutions: descent.solutions, timedOut: false };
    this.#counted = Math.max(this.#counted, descent.count);
    for (const solution of descent.solutions) this.#add(solution);
    return undefined;
  }

  /**
   * Each walk starts afresh, since prices that fit one solution lead back to it. One that meets only known solutions
   * is a sign that there are no others, so those after it get a smaller share.
   */
  #walk(turn: number): void {
    const walk = new Walk(this.#reasoner.board, this.#reasoner.fleet, seeded(turn));
    const known = this.#found.size;
    let hasMetAny = false;
    this.#meter.startTurn(Math.ceil(turn * this.#walkShare));
    while (this.#found.size < this.#keep) {
      const solution = walk.next(this.#meter);
      if (!solution) break;
      this.#add(solution);
      hasMetAny = true;
    }
    if (hasMetAny && this.#found.size === known) this.#walkShare /= 2;
  }

  #learn(turn: number): void {
    if (!this.#learner) {
      this.#learner = new Learner(this.#reasoner.board, this.#reasoner.fleet, this.#meter);
      for (const solution of this.#found) this.#learner.exclude([...solution]);
    }
    this.#meter.startTurn(turn);
    while (this.#found.size < this.#limit) {
      const solution = this.#learner.next(this.#meter);
      if (!solution) return;
      this.#add(solution);
    }
  }

  #add(solution: readonly string[]): void {
    const key = solution.join("");
    if (this.#found.has(key)) return;
    this.#found.add(key);
    this.#learner?.exclude(solution);
  }
}
