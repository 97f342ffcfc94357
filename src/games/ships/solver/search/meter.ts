import type { Deadline } from "../../../common/deadline.js";

const WORK_PER_CHECK = 128;

/**
 * Shares out work between the searches, and asks the deadline at a steady rate. A unit is one step of the descent,
 * or about half a microsecond of another search. Work is counted and never timed, so the same solutions are found on any machine.
 */
export class Meter {
  timedOut = false;
  readonly #deadline: Deadline;
  #allowance = 0;
  #untilCheck = WORK_PER_CHECK;

  constructor(deadline: Deadline) {
    this.#deadline = deadline;
  }

  get allowsMore(): boolean {
    return this.#allowance > 0 && !this.timedOut;
  }

  startTurn(allowance: number): void {
    this.#allowance = allowance;
  }

  /** Spends one unit, if there is any left. */
  step(): boolean {
    if (!this.allowsMore) return false;
    this.spend(1);
    return true;
  }

  spend(work: number): void {
    this.#allowance -= work;
    this.#untilCheck -= work;
    if (this.#untilCheck > 0) return;
    this.#untilCheck = WORK_PER_CHECK;
    this.timedOut ||= this.#deadline();
  }
}
