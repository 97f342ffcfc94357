import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { counter, type Limit } from "./counter.js";
import { isBroken } from "./deductions.js";
import type { Frontier } from "./frontier.js";
import { MINED } from "./frontier.js";
import { groupsOf } from "./groups.js";
import { findOdds, type Impossible, isCertain, proveCertain } from "./odds.js";

const CHECKS_FOR_A_STEP = 40;

/** The time for a count whose result is to be explained. One that takes longer could not be followed. */
export const briefly = (deadline: Deadline): Deadline => afterChecks(CHECKS_FOR_A_STEP, deadline);

interface Forced {
  readonly kind: "forced";
  /** By spot, whether it is a mine. */
  readonly spots: Map<number, boolean>;
  /** What ran out, if a group had to be left out. */
  readonly limit?: Limit;
}

export function findForced(frontier: Frontier, numbers: readonly number[], deadline: Deadline): Forced | Impossible {
  const near = numbers.find((spot) => isBroken(frontier, spot));
  if (near !== undefined) return { kind: "impossible", near };
  const spots = new Map<number, boolean>();
  let limit: Limit | undefined;
  for (const group of groupsOf(frontier, numbers)) {
    counter.reset();
    const count = counter.count(group, frontier, deadline);
    if (typeof count === "string") {
      limit = count;
      continue;
    }
    if (count.totals.length === 0) return { kind: "impossible", near: group.numbers[0] };
    for (const [box, risk] of counter.risks(count, count.ways).entries()) {
      if (isCertain(risk)) for (const spot of group.boxes[box].spots) spots.set(spot, risk === 1);
    }
  }
  return { kind: "forced", spots, limit };
}

/** The spots that these numbers settle by themselves, and whether each is a mine; null if they cannot all be met. */
export function forcedBy(
  frontier: Frontier,
  numbers: readonly number[],
  deadline: Deadline,
): Map<number, boolean> | null {
  const forced = findForced(frontier, numbers, deadline);
  return forced.kind === "forced" ? forced.spots : null;
}

/** The spots that the numbers and the count of mines settle together. No single number may be decisive. */
export function forcedByCount(frontier: Frontier, deadline: Deadline): Map<number, boolean> {
  const before = frontier.proved.length;
  return frontier.suppose(() => {
    const odds = findOdds(frontier, deadline);
    if (odds.kind === "exact") proveCertain(frontier, odds);
    return new Map(frontier.proved.slice(before).map((spot) => [spot, frontier.state[spot] === MINED]));
  });
}
