import { afterChecks, type Deadline } from "../../common/deadline.js";
import { type Claim, supposing } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";

const MOST_COUNTED = 20_000;
/** In units of the search's deadline checks. */
const EFFORT = 300;

/** How many solutions have these marks, if they are few enough to count. */
export function countWith(reasoner: Reasoner, claims: readonly Claim[], deadline: Deadline): number | undefined {
  const { count, timedOut } = supposing(reasoner.board, () => {
    for (const { cell, isShip } of claims) reasoner.board.mark(cell, isShip);
    return search(reasoner, MOST_COUNTED, afterChecks(EFFORT, deadline));
  });
  return timedOut || count === MOST_COUNTED ? undefined : count;
}

/** The least share of the solutions that one guess would rule out. A cell that is the same in all of them is no guess. */
export function leastRiskOn(reasoner: Reasoner, total: number, deadline: Deadline): number | undefined {
  const forAll = afterChecks(4 * EFFORT, deadline);
  let least = 1;
  for (const cell of reasoner.board.unknownCells()) {
    const asShip = countWith(reasoner, [{ cell, isShip: true }], forAll);
    if (asShip === undefined) return undefined;
    if (asShip % total !== 0) least = Math.min(least, asShip / total, 1 - asShip / total);
  }
  return least < 1 ? least : undefined;
}
