import type { Deadline } from "../../deadline.js";
import { isBroken } from "./deductions.js";
import { groupsOf } from "./groups.js";
import { counter } from "./odds.js";
import type { Survey } from "./survey.js";

/** The spots that these numbers settle by themselves, and whether each is a mine; null if they cannot all be met. */
export function forcedBy(survey: Survey, numbers: readonly number[], deadline: Deadline): Map<number, boolean> | null {
  if (numbers.some((spot) => isBroken(survey, spot))) return null;
  const forced = new Map<number, boolean>();
  for (const group of groupsOf(survey, numbers)) {
    counter.reset(1);
    const ways = counter.count(group, survey.need, deadline);
    if (!ways) continue;
    if (ways.logWays.length === 0) return null;
    const alike = ways.logWays.map(() => 0);
    for (const [box, risk] of counter.risks(ways, alike).entries()) {
      if (risk % 1 === 0) for (const spot of group.boxes[box].spots) forced.set(spot, risk === 1);
    }
  }
  return forced;
}
