import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { pick, type Random } from "../../common/random.js";
import { toLayout } from "../rules/puzzle.js";
import { isBroken } from "./deductions.js";
import { MINED, type Survey } from "./survey.js";
import { CHAIN, Sweeper } from "./sweeper.js";

const [LEAST_TRIES, TRIES_PER_SPOT, TRIES_PER_CHECK] = [5000, 500, 1000];

/** Some spots, which must hold from `least` to `most` mines. */
interface Quota {
  readonly spots: readonly number[];
  readonly least: number;
  readonly most: number;
  mines: number;
  /** It grows while the quota stays unmet, until meeting it is worth spoiling others. */
  weight: number;
}

const missBy = ({ least, most, mines }: Quota, change = 0) =>
  Math.max(least - mines - change, mines + change - most, 0);

/**
 * One layout that fits a survey, which is used up. It counts nothing, so it is quick on a position of any size. It may
 * miss a layout where very few fit.
 */
export function someLayout(survey: Survey, random: Random, deadline: Deadline): string[] | undefined {
  new Sweeper(survey).sweepUpTo(CHAIN, deadline);
  if (survey.numbers.some((spot) => isBroken(survey, spot))) return undefined;
  survey.dropSpentNumbers();
  const { around, need, minesLeft, unknownCount } = survey;
  const quotaOf = (spots: number[], least: number, most: number): Quota => ({
    spots,
    least,
    most,
    mines: 0,
    weight: 1,
  });
  const quotas = survey.numbers.map((spot) => quotaOf(survey.spotsIn(spot, around[spot]), need[spot], need[spot]));
  const seen = [...new Set(quotas.flatMap(({ spots }) => spots))];
  if (!Number.isNaN(minesLeft)) quotas.push(quotaOf(seen, minesLeft - (unknownCount - seen.length), minesLeft));
  const mines = meetAll(quotas, LEAST_TRIES + TRIES_PER_SPOT * seen.length, random, deadline);
  if (!mines) return undefined;
  for (const spot of seen) survey.prove(spot, mines.has(spot));
  for (const spot of survey.unknownSpots()) survey.prove(spot, survey.minesLeft > 0);
  return toLayout(survey, (cell) => survey.state[survey.spotOf(cell)] === MINED);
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
    const spots = quota.spots.filter((spot) => mines.has(spot) === change < 0);
    if (spots.length === 0) return undefined;
    const costs = spots.map((spot) =>
      sum(quotasOf[spot].map((each) => each.weight * (missBy(each, change) - missBy(each)))),
    );
    const least = costs.reduce((a, b) => Math.min(a, b));
    if (least >= 0) quota.weight++;
    if (least > 0) continue;
    const spot = pick(
      spots.filter((_, index) => costs[index] === least),
      random,
    );
    if (!mines.delete(spot)) mines.add(spot);
    for (const each of quotasOf[spot]) {
      if (missBy(each) === 0) unmet.push(each);
      each.mines += change;
    }
  }
  return mines;
}
