import type { Deadline } from "../../common/deadline.js";
import { findForced } from "./certain.js";
import type { Limit } from "./counter.js";
import type { Frontier } from "./frontier.js";
import type { Impossible } from "./odds.js";
import { Sweeper } from "./sweeper.js";

/** A band of this many rows is narrow enough to count, however long and tangled it is. */
const BAND_ROWS = 8;

/**
 * Proves what the numbers settle with no help from the odds. The quick deductions come first, then bands of rows,
 * and then the whole board, so that whatever runs out, the most has been proved by then.
 */
export function proveByNumbers(frontier: Frontier, deadline: Deadline): Impossible | Limit | undefined {
  const sweeper = new Sweeper(frontier);
  const proveBy = (numbers: readonly number[]) => {
    const forced = findForced(frontier, numbers, deadline);
    if (forced.kind === "impossible") return forced;
    for (const [spot, isMine] of forced.spots) frontier.prove(spot, isMine);
    sweeper.sweep();
    return forced.limit;
  };
  sweeper.sweep();
  for (let top = 0; top < frontier.height && !deadline(); top += BAND_ROWS / 2) {
    const [from, to] = [top, top + BAND_ROWS].map((row) => frontier.spotOf(row * frontier.width));
    const stop = proveBy(frontier.numbers.filter((spot) => spot >= from && spot < to));
    if (typeof stop === "object") return stop;
  }
  return proveBy(frontier.numbers);
}
