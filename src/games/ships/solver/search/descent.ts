import { type Berth, moor } from "../board/berth.js";
import type { Reasoner } from "../board/reasoner.js";
import type { Solution } from "../board/solution.js";
import { solutionOn } from "../board/solution.js";
import type { Meter } from "./meter.js";

/** Each solution lengthens the turn, since a descent that is stopped has to count from the start again. */
const WORK_EARNED_BY_SOLUTION = 40_000;

/**
 * Depth-first search, longest ship first. A berth is banned once it has been tried, so equal ships are never swapped.
 * Its steps are so cheap that nothing beats it on a small board, but it can spend for ever on one wrong early choice.
 */
export class Descent {
  count = 0;
  /** The first `keep` of those counted. */
  readonly solutions: Solution[] = [];
  readonly #reasoner: Reasoner;
  readonly #meter: Meter;
  readonly #limit: number;
  readonly #keep: number;

  constructor(reasoner: Reasoner, meter: Meter, limit: number, keep: number) {
    this.#reasoner = reasoner;
    this.#meter = meter;
    this.#limit = limit;
    this.#keep = keep;
  }

  /** Says whether it got to the end, or to the limit, within its turn. */
  run(): boolean {
    const { board, fleet } = this.#reasoner;
    this.#meter.spend(1);
    if (!this.#reasoner.settleLines()) return true;
    fleet.countFinished();
    if (fleet.surplus !== 0) return true;
    if (fleet.longest > 0) return this.#tryEach(fleet.listBerths(fleet.longest, []), fleet.left[fleet.longest]);
    if (++this.count <= this.#keep) this.solutions.push(solutionOn(board));
    this.#meter.extendTurn(WORK_EARNED_BY_SOLUTION);
    return true;
  }

  #tryEach(berths: readonly Berth[], ships: number): boolean {
    const { board, fleet } = this.#reasoner;
    let tried = 0;
    let isDone = true;
    for (; isDone && tried + ships <= berths.length && this.count < this.#limit; tried++) {
      board.save();
      moor(board, berths[tried]);
      isDone = this.#meter.allowsMore && this.run();
      board.restore();
      fleet.toggleBan(berths[tried]);
    }
    while (tried > 0) fleet.toggleBan(berths[--tried]);
    return isDone;
  }
}
