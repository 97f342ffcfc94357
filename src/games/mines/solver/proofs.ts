import { afterChecks, type Deadline } from "../../common/deadline.js";
import { forcedBy } from "./certain.js";
import { type Frontier, MINED } from "./frontier.js";
import { groupsOf } from "./groups.js";
import { findOdds, proveCertain } from "./odds.js";

const CHECKS_FOR_A_STEP = 40;

/** The time for a count whose result is to be explained. One that takes longer could not be followed. */
export const briefly = (deadline: Deadline): Deadline => afterChecks(CHECKS_FOR_A_STEP, deadline);

/** The spots that the numbers and the count of mines settle together. No single number may be decisive. */
export function forcedByCount(frontier: Frontier, deadline: Deadline): Map<number, boolean> {
  const before = frontier.proved.length;
  return frontier.suppose(() => {
    const odds = Number.isNaN(frontier.minesLeft) ? undefined : findOdds(frontier, deadline);
    if (odds?.kind === "exact") proveCertain(frontier, odds);
    return new Map(frontier.proved.slice(before).map((spot) => [spot, frontier.state[spot] === MINED]));
  });
}

/** A set of numbers that cannot all be met, none of which can be left out. The frontier must have nothing proved. */
export const numbersInConflict = (frontier: Frontier, near: number, deadline: Deadline): number[] =>
  fewestNumbers(frontier, near, (some) => forcedBy(frontier, some, deadline) === null, deadline);

/** Takes numbers from near a spot until they are enough, then drops each one that is not needed. */
function fewestNumbers(
  frontier: Frontier,
  near: number,
  suffice: (numbers: number[]) => boolean,
  deadline: Deadline,
): number[] {
  const { stride } = frontier;
  const distance = (spot: number) =>
    Math.hypot((spot % stride) - (near % stride), Math.floor(spot / stride) - Math.floor(near / stride));
  const nearest = frontier.numbers.toSorted((a, b) => distance(a) - distance(b));
  let count = 1;
  while (count < nearest.length && !suffice(nearest.slice(0, count))) count *= 2;
  let numbers = nearest.slice(0, count);
  for (const spot of numbers.toReversed()) {
    const fewer = numbers.filter((other) => other !== spot);
    if (!deadline() && suffice(fewer)) numbers = fewer;
  }
  return numbers.sort((a, b) => a - b);
}

/** The numbers that are linked to an unknown spot through other unknown spots. */
export function groupAround(frontier: Frontier, spot: number): number[] {
  const groups = groupsOf(frontier, frontier.numbers);
  return groups.find(({ boxes }) => boxes.some(({ spots }) => spots.includes(spot)))?.numbers ?? [];
}
