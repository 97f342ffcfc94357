import type { Deadline } from "../../common/deadline.js";
import { counter, type Limit } from "./counter.js";
import { isBroken } from "./deductions.js";
import type { Frontier } from "./frontier.js";
import { groupsOf } from "./groups.js";
import { type Impossible, isCertain } from "./odds.js";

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
