import { afterChecks, type Deadline } from "../../common/deadline.js";
import { forcedBy } from "./certain.js";
import { groupsOf } from "./groups.js";
import { findOdds, proveCertain } from "./odds.js";
import { MINED, type Survey } from "./survey.js";

const CHECKS_FOR_A_STEP = 40;

/** The time for a count whose result is to be explained. One that takes longer could not be followed. */
export function briefly(deadline: Deadline): Deadline {
  const isSpent = afterChecks(CHECKS_FOR_A_STEP);
  return () => deadline() || isSpent();
}

/** The spots that the numbers and the count of mines settle together. No single number may be decisive. */
export function forcedByCount(survey: Survey, deadline: Deadline): Map<number, boolean> {
  const before = survey.proved.length;
  return survey.suppose(() => {
    const odds = Number.isNaN(survey.minesLeft) ? undefined : findOdds(survey, deadline);
    if (odds?.kind === "exact") proveCertain(survey, odds);
    return new Map(survey.proved.slice(before).map((spot) => [spot, survey.state[spot] === MINED]));
  });
}

/** A set of numbers that cannot all be met, none of which can be left out. The survey must have nothing proved. */
export const numbersInConflict = (survey: Survey, near: number, deadline: Deadline): number[] =>
  fewestNumbers(survey, near, (some) => forcedBy(survey, some, deadline) === null, deadline);

/** Takes numbers from near a spot until they are enough, then drops each one that is not needed. */
function fewestNumbers(
  survey: Survey,
  near: number,
  suffice: (numbers: number[]) => boolean,
  deadline: Deadline,
): number[] {
  const { stride } = survey;
  const distance = (spot: number) =>
    Math.hypot((spot % stride) - (near % stride), Math.floor(spot / stride) - Math.floor(near / stride));
  const nearest = survey.numbers.toSorted((a, b) => distance(a) - distance(b));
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
export function groupAround(survey: Survey, spot: number): number[] {
  const groups = groupsOf(survey, survey.numbers);
  return groups.find(({ boxes }) => boxes.some(({ spots }) => spots.includes(spot)))?.numbers ?? [];
}
