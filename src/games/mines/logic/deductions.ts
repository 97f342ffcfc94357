import { countBits } from "../../bits.js";
import { MASK_ROW, OPEN, type Survey } from "./survey.js";

/** A number whose mines are all found has only safe neighbours left; one with no neighbour to spare has only mines. */
export function oneNumber(survey: Survey, spot: number): boolean {
  const around = survey.around[spot];
  const need = survey.need[spot];
  if (around === 0 || (need !== 0 && need !== countBits(around))) return false;
  survey.proveAll(spot, around, need !== 0);
  return true;
}

/** Whether a number needs more mines than it has room for, or has too many already. */
export const isBroken = (survey: Survey, spot: number): boolean =>
  survey.need[spot] < 0 || survey.need[spot] > countBits(survey.around[spot]);

const shifted = (mask: number, by: number) => (by > 0 ? mask << by : mask >>> -by);

/**
 * If one number needs so many more mines than another that it must use every cell which the other does not see,
 * those are mines, and the cells that only the other sees are safe. `offset` leads from the first mask to the second.
 */
function twoNumbers(survey: Survey, first: number, second: number, offset: number): boolean {
  const { around, need } = survey;
  const onlyFirst = around[first] & ~shifted(around[second], offset);
  if (onlyFirst === around[first]) return false;
  const onlySecond = around[second] & ~shifted(around[first], -offset);
  if ((onlyFirst | onlySecond) === 0) return false;
  const excess = need[first] - need[second];
  const isFirstFull = excess === countBits(onlyFirst);
  if (!isFirstFull && -excess !== countBits(onlySecond)) return false;
  survey.proveAll(first, onlyFirst, isFirstFull);
  survey.proveAll(second, onlySecond, !isFirstFull);
  return true;
}

/** Tries a number with each that overlaps it. Returns the first with which it proves something, or 0. */
export function overlap(survey: Survey, spot: number): number {
  const { state, around, stride } = survey;
  if (around[spot] === 0) return 0;
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const other = spot + down * stride + across;
      if (state[other] !== OPEN || around[other] === 0) continue;
      if (twoNumbers(survey, spot, other, down * MASK_ROW + across)) return other;
    }
  }
  return 0;
}

/** With no mines left, or no safe cells, the count alone settles every unknown cell. */
export function mineCount(survey: Survey): boolean {
  const { unknownCount, minesLeft } = survey;
  if (unknownCount === 0 || (minesLeft !== 0 && minesLeft !== unknownCount)) return false;
  for (const spot of survey.unknownSpots()) survey.prove(spot, minesLeft !== 0);
  return true;
}

/** Applies `oneNumber` until it has nothing to add. Returns a number that cannot be met, or 0. */
export function settleNumbers(survey: Survey): number {
  for (let spot = survey.stale.pop(); spot !== undefined; spot = survey.stale.pop()) {
    if (!oneNumber(survey, spot) && isBroken(survey, spot)) return spot;
  }
  return 0;
}
