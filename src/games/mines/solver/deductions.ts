import { countBits } from "../../common/bits.js";
import type { Frontier } from "./frontier.js";

/** Whether a number's unknown neighbours are all safe, or all mines. */
export function isDecisive({ around, need }: Frontier, spot: number): boolean {
  return around[spot] !== 0 && (need[spot] === 0 || need[spot] === countBits(around[spot]));
}

/** A number whose mines are all found has only safe neighbours left; one with no neighbour to spare has only mines. */
export function oneNumber(frontier: Frontier, spot: number): boolean {
  if (!isDecisive(frontier, spot)) return false;
  frontier.proveAll(spot, frontier.around[spot], frontier.need[spot] !== 0);
  return true;
}

/** Whether a number needs more mines than it has room for, or has too many already. */
export const isBroken = (frontier: Frontier, spot: number): boolean =>
  frontier.need[spot] < 0 || frontier.need[spot] > countBits(frontier.around[spot]);

/** With no mines left, or no safe cells, the count alone settles every unknown cell. */
export const isCountDecisive = ({ unknownCount, minesLeft }: Frontier): boolean =>
  unknownCount > 0 && (minesLeft === 0 || minesLeft === unknownCount);

/** Applies `oneNumber` until it has nothing to add. Returns a number that cannot be met, or 0. */
export function settleNumbers(frontier: Frontier): number {
  for (let spot = frontier.stale.pop(); spot !== undefined; spot = frontier.stale.pop()) {
    if (!oneNumber(frontier, spot) && isBroken(frontier, spot)) return spot;
  }
  return 0;
}
