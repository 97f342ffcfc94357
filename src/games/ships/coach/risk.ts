import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { type Claim, supposing } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";

const MOST_COUNTED = 20_000;
/** In units of the search's deadline checks. */
const EFFORT = 300;
/** After a count fails, none is tried until only this share of the unknown cells is left. */
const RETRY_SHARE = 0.8;

/** Counts solutions for the moves of one game. Any solution wins, so a guess risks only the share that it rules out. */
export class SolutionCounter {
  #mostUnknown = Infinity;

  /** How many solutions the board has, if they are few enough to count. */
  total(reasoner: Reasoner, deadline: Deadline): number | undefined {
    const unknown = reasoner.board.countUnknown();
    if (unknown > this.#mostUnknown) return undefined;
    const total = countWith(reasoner, [], afterChecks(EFFORT, deadline));
    if (total === undefined) this.#mostUnknown = unknown * RETRY_SHARE;
    return total;
  }
}

function countWith(reasoner: Reasoner, claims: readonly Claim[], deadline: Deadline): number | undefined {
  const { count, timedOut } = supposing(reasoner.board, () => {
    for (const { cell, isShip } of claims) reasoner.board.mark(cell, isShip);
    return search(reasoner, MOST_COUNTED, deadline);
  });
  return timedOut || count === MOST_COUNTED ? undefined : count;
}

export function shareLost(
  reasoner: Reasoner,
  claims: readonly Claim[],
  total: number,
  deadline: Deadline,
): number | null {
  const kept = countWith(reasoner, claims, afterChecks(EFFORT, deadline));
  return kept === undefined ? null : 1 - kept / total;
}

/** The least that any one guess would have ruled out. A cell that is the same in every solution is no guess. */
export function leastShareLost(reasoner: Reasoner, total: number, deadline: Deadline): number | undefined {
  const forAll = afterChecks(4 * EFFORT, deadline);
  let least = 1;
  for (const cell of reasoner.board.unknownCells()) {
    const asShip = countWith(reasoner, [{ cell, isShip: true }], forAll);
    if (asShip === undefined) return undefined;
    if (asShip % total !== 0) least = Math.min(least, asShip / total, 1 - asShip / total);
  }
  return least < 1 ? least : undefined;
}
