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
const FIRST_DESCENT = 2500;
const FIRST_TURN_PER_CELL = 80;
const GROWTH = 1.5;
/** At first, local search gets this many times the turn of the others. */
const LOCAL_SHARE = 1.5;
/** On a board no larger than this, the direct deductions seldom save the first descent as much as they cost. */
const MOST_CELLS_UNSETTLED = 15 * 15;

/** Finds up to `limit` solutions of the reasoner's board, keeps the first few, and leaves the board as it was. */
export function search(reasoner: Reasoner, limit: number, deadline: Deadline, keep = 2): Census {
  const { board, fleet } = reasoner;
  return supposing(board, () => {
    if (!reasoner.readClues()) return NO_SOLUTION;
    if (board.width * board.height > MOST_CELLS_UNSETTLED && !reasoner.settle()) return NO_SOLUTION;
    const meter = new Meter(deadline);
    const descent = new Descent(board, fleet, meter, limit, keep);
    meter.startTurn(FIRST_DESCENT);
    const isWhole = descent.run();
    if (isWhole || meter.timedOut) return { count: descent.count, solutions: descent.solutions, timedOut: !isWhole };
    return reasoner.settle()
      ? new LongSearch(reasoner, meter, limit, Math.min(keep, limit)).run(descent.solutions)
      : NO_SOLUTION;
  });
}

/**
 * For the few questions that a short descent does not answer, searches with different strengths take ever longer turns:
 * local search finds solutions, the learner shows that there are no more, and the descent may do either, and can count.
 */
class LongSearch {
  readonly #reasoner: Reasoner;
  readonly #limit: number;
  readonly #keep: number;
  readonly #meter: Meter;
  /** The different solutions met so far. */
  readonly #found: Solution[] = [];
  #localShare = LOCAL_SHARE;
  #learner: Learner | undefined;

  constructor(reasoner: Reasoner, meter: Meter, limit: number, keep: number) {
    this.#reasoner = reasoner;
    this.#limit = limit;
    this.#keep = keep;
    this.#meter = meter;
  }

  run(known: readonly Solution[]): Census {
    const { board, fleet } = this.#reasoner;
    const descent = new Descent(board, fleet, this.#meter, this.#limit, this.#keep);
    for (const solution of known) this.#add(solution);
    for (let turn = FIRST_TURN_PER_CELL * (board.countUnknown() + 1); this.#goesOn; turn = Math.ceil(turn * GROWTH)) {
      if (this.#found.length < this.#keep) this.#searchLocally(turn);
      if (!this.#goesOn) break;
      const counted = descent.count;
      this.#meter.startTurn(turn);
      if (descent.run()) return { count: descent.count, solutions: descent.solutions, timedOut: false };
      for (const solution of descent.solutions) this.#add(solution);
      // While solutions keep coming, there is no call for a proof that they have ended.
      if (this.#goesOn && descent.count === counted) this.#learn(turn);
    }
    return {
      count: Math.max(this.#found.length, descent.count),
      solutions: this.#found.slice(0, this.#keep),
      timedOut: !this.#isAnswered,
    };
  }

  get #isAnswered(): boolean {
    return this.#found.length >= this.#limit || this.#learner?.isDone === true;
  }

  get #goesOn(): boolean {
    return !this.#isAnswered && !this.#meter.timedOut;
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
    if (this.#found.length >= this.#limit || this.#found.some((other) => includesAll(other, solution))) return;
    this.#found.push(solution);
    this.#learner?.exclude(solution);
  }
}
