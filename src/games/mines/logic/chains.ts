import { countBits } from "../../bits.js";
import { isHole, offsetOf, sharedWith, shifted } from "./deductions.js";
import type { Survey } from "./survey.js";

/**
 * Numbers that each share cells with the next, and by turns limit and demand. One that limits allows at most so many
 * mines in the cells that it shares, and one that demands needs at least so many there. Together they leave nothing
 * to spare, so the other cells of a limit are safe, and those of a demand are mines. Two numbers are the shortest.
 */
export interface Chain {
  readonly numbers: readonly number[];
  readonly firstLimits: boolean;
  readonly isHole?: boolean;
}

export const LONGEST_CHAIN = 5;

/** The chains of two that a number is in. */
export function pairsAt(survey: Survey, spot: number): Chain[] {
  const { around, need, stride } = survey;
  const pairs: Chain[] = [];
  if (around[spot] === 0) return pairs;
  const room = countBits(around[spot]);
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const [other, offset] = [spot + down * stride + across, offsetOf(down, across)];
      const shared = offset === 0 ? 0 : sharedWith(survey, spot, other, offset);
      if (shared === 0) continue;
      const own = room - countBits(shared);
      const others = countBits(around[other]) - countBits(shared);
      const excess = need[spot] - need[other];
      if (own + others === 0 || (excess !== own && -excess !== others)) continue;
      pairs.push({ numbers: [spot, other], firstLimits: excess !== own, isHole: isHole(shared, offset) });
    }
  }
  return pairs;
}

/** A chain of at most `length` numbers that starts at this one and settles something. */
export function chainFrom(survey: Survey, spot: number, length: number): Chain | undefined {
  const numbers = [spot];
  if (survey.around[spot] === 0) return undefined;
  if (extend(survey, numbers, length, true, 0, 0, false)) return { numbers, firstLimits: true };
  return extend(survey, numbers, length, false, 0, 0, false) ? { numbers, firstLimits: false } : undefined;
}

/** The last number so far gets `bound` mines, at least or at most, in the cells `taken` from the one before. */
function extend(
  survey: Survey,
  numbers: number[],
  length: number,
  limits: boolean,
  taken: number,
  bound: number,
  settles: boolean,
): boolean {
  const spot = numbers[numbers.length - 1];
  const rest = survey.around[spot] & ~taken;
  const left = survey.need[spot] - bound;
  if (left === (limits ? 0 : countBits(rest))) return settles || rest !== 0;
  if (numbers.length === length) return false;
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const [other, offset] = [spot + down * survey.stride + across, offsetOf(down, across)];
      const shared = sharedWith(survey, spot, other, offset);
      if ((shared & rest) === 0 || numbers.includes(other)) continue;
      const [own, twice] = [rest & ~shared, shared & taken];
      const passed = limits ? left + countBits(twice) : left - countBits(own);
      if (passed <= 0 || passed >= countBits(shared)) continue;
      numbers.push(other);
      if (extend(survey, numbers, length, !limits, shifted(shared, -offset), passed, settles || (own | twice) !== 0))
        return true;
      numbers.pop();
    }
  }
  return false;
}

/** The shift from one number's mask to that of another within two cells. */
function offsetBetween({ stride }: Survey, spot: number, other: number): number {
  const rowOf = (each: number) => Math.floor(each / stride);
  const down = rowOf(other) - rowOf(spot);
  return offsetOf(down, other - spot - down * stride);
}

/** What a chain settles. A cell that a number shares both ways goes against that number's own cells. */
export function settledBy(survey: Survey, { numbers, firstLimits }: Chain): { safe: number[]; mines: number[] } {
  const [safe, mines]: number[][] = [[], []];
  for (let index = 0; index < numbers.length; index++) {
    const spot = numbers[index];
    const shared = (other?: number) =>
      other === undefined ? 0 : sharedWith(survey, spot, other, offsetBetween(survey, spot, other));
    const [before, after] = [shared(index > 0 ? numbers[index - 1] : undefined), shared(numbers[index + 1])];
    const limits = (index % 2 === 0) === firstLimits;
    (limits ? safe : mines).push(...survey.spotsIn(spot, survey.around[spot] & ~(before | after)));
    (limits ? mines : safe).push(...survey.spotsIn(spot, before & after));
  }
  return { safe, mines };
}
