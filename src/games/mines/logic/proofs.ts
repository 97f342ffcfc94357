import type { Deadline } from "../../deadline.js";
import { forcedBy } from "./certain.js";
import { oneNumber, overlap } from "./deductions.js";
import { findOdds, proveCertain } from "./odds.js";
import { MINED, type Survey } from "./survey.js";

/** One deduction, in spots. */
export interface Proof {
  readonly rule: "one-number" | "two-numbers" | "group" | "mine-count";
  readonly numbers: readonly number[];
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** How many cells have their smallest proof worked out before the smallest of those is taken. */
const GROUPS_COMPARED = 8;

/** Proves all that can be proved, always by the simplest rule that has something to add. */
export function* proofsOf(survey: Survey, deadline: Deadline): Generator<Proof> {
  const { stale, proved, state } = survey;
  stale.reverse();
  const waiting = new Set<number>();
  const simplest = (): Pick<Proof, "rule" | "numbers"> => {
    for (let spot = stale.pop(); spot !== undefined; spot = stale.pop()) {
      if (oneNumber(survey, spot)) return { rule: "one-number", numbers: [spot] };
      waiting.add(spot);
    }
    for (const spot of waiting) {
      const other = overlap(survey, spot);
      if (other !== 0) return { rule: "two-numbers", numbers: [spot, other] };
      waiting.delete(spot);
    }
    const numbers = proveByGroup(survey, deadline);
    if (numbers) return { rule: "group", numbers };
    const odds = findOdds(survey, deadline);
    if (odds.kind === "exact") proveCertain(survey, odds);
    return { rule: "mine-count", numbers: survey.numbers };
  };
  for (;;) {
    const before = proved.length;
    const proof = simplest();
    const spots = proved.slice(before);
    if (spots.length === 0) return;
    yield {
      ...proof,
      safe: spots.filter((spot) => state[spot] !== MINED),
      mines: spots.filter((spot) => state[spot] === MINED),
    };
  }
}

function proveByGroup(survey: Survey, deadline: Deadline): number[] | undefined {
  survey.dropSpentNumbers();
  const targets = [...(forcedBy(survey, survey.numbers, deadline)?.keys() ?? [])].slice(0, GROUPS_COMPARED);
  const [numbers] = targets
    .map((spot) =>
      fewestNumbers(survey, spot, (some) => forcedBy(survey, some, deadline)?.has(spot) ?? false, deadline),
    )
    .sort((a, b) => a.length - b.length);
  for (const [spot, isMine] of (numbers && forcedBy(survey, numbers, deadline)) ?? []) survey.prove(spot, isMine);
  return numbers;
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
