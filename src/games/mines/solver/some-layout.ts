import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { type Random, shuffle } from "../../common/random.js";
import { toLayout } from "../rules/puzzle.js";
import { isBroken } from "./deductions.js";
import { type Frontier, MINED } from "./frontier.js";
import { CHAIN, Sweeper } from "./sweeper.js";

const [LEAST_TRIES, TRIES_PER_SPOT, TRIES_PER_CHECK] = [5000, 500, 1000];
const SPOTS_COMPARED = 8;
/** Always making the best change soon goes round in circles. */
const PERCENT_AT_RANDOM = 20;

/** Some spots, which must hold from `least` to `most` mines. */
interface Quota {
  readonly spots: number[];
  readonly least: number;
  readonly most: number;
  mines: number;
}

const missBy = ({ least, most, mines }: Quota, change = 0) =>
  Math.max(least - mines - change, mines + change - most, 0);

/**
 * One layout that fits, which is left proved in the frontier. It counts nothing, so it is quick at any size, but may
 * miss a layout where very few fit.
 */
export function someLayout(frontier: Frontier, random: Random, deadline: Deadline): string[] | undefined {
  new Sweeper(frontier).sweepUpTo(CHAIN, deadline);
  if (frontier.numbers.some((spot) => isBroken(frontier, spot))) return undefined;
  frontier.dropSpentNumbers();
  const { need, minesLeft, unknownCount } = frontier;
  const quotaOf = (spots: number[], least: number, most = least): Quota => ({ spots, least, most, mines: 0 });
  const quotas = frontier.numbers.map((spot) => quotaOf(frontier.spotsIn(spot), need[spot]));
  const seen = [...new Set(quotas.flatMap(({ spots }) => spots))];
  if (!Number.isNaN(minesLeft)) quotas.push(quotaOf([...seen], minesLeft - (unknownCount - seen.length), minesLeft));
  const mines = meetAll(quotas, LEAST_TRIES + TRIES_PER_SPOT * seen.length, random, deadline);
  if (!mines) return undefined;
  for (const spot of seen) frontier.prove(spot, mines.has(spot));
  for (const spot of frontier.unknownSpots()) frontier.prove(spot, frontier.minesLeft > 0);
  return toLayout(frontier, (cell) => frontier.stateOf(cell) === MINED);
}

/** Takes an unmet quota at random, and adds or removes the mine that helps most, until none is unmet. */
function meetAll(quotas: readonly Quota[], tries: number, random: Random, deadline: Deadline): Set<number> | undefined {
  const quotasOf: Quota[][] = [];
  for (const quota of quotas) for (const spot of quota.spots) quotasOf[spot] = [...(quotasOf[spot] ?? []), quota];
  const mines = new Set<number>();
  // It may also hold quotas that have been met since, and may hold one twice.
  const unmet = [...quotas];
  for (let tried = 1; unmet.length > 0; tried++) {
    if (tried > tries || (tried % TRIES_PER_CHECK === 0 && deadline())) return undefined;
    const at = random(unmet.length);
    const quota = unmet[at];
    if (missBy(quota) === 0) {
      unmet[at] = unmet[unmet.length - 1];
      unmet.pop();
      continue;
    }
    const change = quota.mines < quota.least ? 1 : -1;
    const drawn = shuffle(quota.spots, random, Math.min(quota.spots.length, SPOTS_COMPARED)).slice(0, SPOTS_COMPARED);
    const spots = drawn.filter((spot) => mines.has(spot) === change < 0);
    if (spots.length === 0) continue;
    const costOf = (spot: number) => sum(quotasOf[spot].map((each) => missBy(each, change) - missBy(each)));
    const spot = random(100) < PERCENT_AT_RANDOM ? spots[0] : spots.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    if (!mines.delete(spot)) mines.add(spot);
    for (const each of quotasOf[spot]) {
      if (missBy(each) === 0) unmet.push(each);
      each.mines += change;
    }
  }
  return mines;
}
