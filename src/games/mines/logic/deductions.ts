import { countBits } from "../../bits.js";
import { MASK_ROW, OPEN, type Survey } from "./survey.js";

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

/** Lines a mask up with that of a cell from which its own cell lies at `offset`. */
export const shifted = (mask: number, offset: number): number => (offset > 0 ? mask << offset : mask >>> -offset);

/** The way from one cell to another, as a shift between their masks. */
export const offsetOf = (down: number, across: number): number => down * MASK_ROW + across;

/** The unknown neighbours that a number shares with another cell, if that is a number too. */
export const sharedWith = ({ state, around }: Survey, spot: number, other: number, offset: number): number =>
  state[other] === OPEN ? around[spot] & shifted(around[other], offset) : 0;

const [TOP, BOTTOM, LEFT, RIGHT] = [0x000007, 0x070000, 0x010101, 0x040404];

/** Whether two numbers stand side by side, with shared cells on both flanks. */
export function isHole(shared: number, offset: number): boolean {
  if (offset === 1 || offset === -1) return (shared & TOP) !== 0 && (shared & BOTTOM) !== 0;
  return (offset === MASK_ROW || offset === -MASK_ROW) && (shared & LEFT) !== 0 && (shared & RIGHT) !== 0;
}
