import { countBits } from "../../common/bits.js";
import type { Survey } from "./survey.js";

/** Whether a number's unknown neighbours are all safe, or all mines. */
export function isDecisive({ around, need }: Survey, spot: number): boolean {
  return around[spot] !== 0 && (need[spot] === 0 || need[spot] === countBits(around[spot]));
}

/** A number whose mines are all found has only safe neighbours left; one with no neighbour to spare has only mines. */
export function oneNumber(survey: Survey, spot: number): boolean {
  if (!isDecisive(survey, spot)) return false;
  survey.proveAll(spot, survey.around[spot], survey.need[spot] !== 0);
  return true;
}

/** Whether a number needs more mines than it has room for, or has too many already. */
export const isBroken = (survey: Survey, spot: number): boolean =>
  survey.need[spot] < 0 || survey.need[spot] > countBits(survey.around[spot]);

/** With no mines left, or no safe cells, the count alone settles every unknown cell. */
export const isCountDecisive = ({ unknownCount, minesLeft }: Survey): boolean =>
  unknownCount > 0 && (minesLeft === 0 || minesLeft === unknownCount);

export function mineCount(survey: Survey): boolean {
  if (!isCountDecisive(survey)) return false;
  const areMines = survey.minesLeft !== 0;
  for (const spot of survey.unknownSpots()) survey.prove(spot, areMines);
  return true;
}

/** Applies `oneNumber` until it has nothing to add. Returns a number that cannot be met, or 0. */
export function settleNumbers(survey: Survey): number {
  for (let spot = survey.stale.pop(); spot !== undefined; spot = survey.stale.pop()) {
    if (!oneNumber(survey, spot) && isBroken(survey, spot)) return spot;
  }
  return 0;
}
