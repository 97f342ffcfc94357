import type { Deadline } from "../../common/deadline.js";
import { counter, type GroupCount, type Limit, type WaysByTotal } from "./counter.js";
import { settleNumbers } from "./deductions.js";
import type { Frontier } from "./frontier.js";
import { type Box, groupsOf } from "./groups.js";
import { FLOOR, logChoose, rescale, shareOf, zeros } from "./scaled.js";

/** The exact chances of the unknown spots of a frontier. Every layout that fits counts as equally likely. */
export interface Odds {
  readonly kind: "exact";
  /** The log of the number of layouts. */
  readonly logWays: number;
  readonly groups: readonly GroupOdds[];
  /** The spots that no number sees all have the same risk. */
  readonly unseenCount: number;
  readonly unseenRisk: number;
  /** The work that the count took, at very roughly 20 ns a unit. */
  readonly effort: number;
}

export interface GroupOdds {
  readonly boxes: readonly Box[];
  /** By box. */
  readonly risks: readonly number[];
  /** Its mines, if its numbers allow only one total. */
  readonly mines: number | undefined;
}

/** A number from a group that cannot be filled; none if only the count of mines fails. */
export interface Impossible {
  readonly kind: "impossible";
  readonly near?: number;
}

/** Why there are no odds: time or memory ran out, or the count of mines is not known. */
export type Lack = Limit | "count";

export type OddsResult = Odds | Impossible | { readonly kind: "tangled"; readonly lacks: Lack };

/** The ways of several groups together. */
interface Joint extends WaysByTotal {
  readonly left: Joint | GroupCount;
  readonly right: Joint | GroupCount;
}

/**
 * Counts are multiplied by a tilt for each mine, which keeps those of the likely totals within the range of a double.
 * The odds of a mine on an expert board suit all but a huge board that is far sparser or denser.
 */
const USUAL_TILT = 0.25;
const MOST_LOG_TILT = 14;
const EFFORT_PER_NUMBER = 10;
const MOST_TILTS = 16;
/** With less weight than this on the right total, counts that were raised to the floor might matter. */
const LEAST_SOUND_WEIGHT = 1e-60;

/** Applies the one-number rule to the frontier, and then counts. */
export function findOdds(frontier: Frontier, deadline: Deadline): OddsResult {
  const near = settleNumbers(frontier);
  if (near !== 0) return { kind: "impossible", near };
  if (Number.isNaN(frontier.minesLeft)) return { kind: "tangled", lacks: "count" };
  const groups = groupsOf(frontier, frontier.numbers);
  let unseenCount = frontier.unknownCount;
  for (const { boxes } of groups) for (const { spots } of boxes) unseenCount -= spots.length;

  for (let tilt = USUAL_TILT, tilts = 1, logStep = MOST_LOG_TILT / 2; ; tilts++, logStep /= 2) {
    counter.reset(tilt);
    const counts: GroupCount[] = [];
    for (const group of groups) {
      const count = counter.count(group, frontier, deadline);
      if (typeof count === "string") return { kind: "tangled", lacks: count };
      if (count.totals.length === 0) return { kind: "impossible", near: group.numbers[0] };
      counts.push(count);
    }
    const seen = counts.length === 0 ? { fewest: 0, ways: [1], logScale: 0 } : join(counts, 0, counts.length);
    const most = frontier.minesLeft - seen.fewest;
    const unseen = unseenWays(unseenCount, most, seen.ways.length, tilt);
    let all = 0;
    let mined = 0;
    let clear = 0;
    for (let index = 0; index < seen.ways.length; index++) {
      const weight = seen.ways[index] * unseen.ways[index];
      all += weight;
      mined += weight * (most - index);
      clear += weight * (unseenCount - most + index);
    }
    if (all === 0) return { kind: "impossible" };
    if (all < LEAST_SOUND_WEIGHT && tilts < MOST_TILTS) {
      tilt *= Math.exp(peakOf(seen.ways) > peakOf(unseen.ways) ? -logStep : logStep);
      continue;
    }
    const odds: GroupOdds[] = [];
    if ("left" in seen || "group" in seen) addOdds(seen, unseen.ways, odds);
    const logWays = Math.log(all) + seen.logScale + unseen.logScale - frontier.minesLeft * Math.log(tilt);
    const effort = tilts * (counter.effort + EFFORT_PER_NUMBER * frontier.numbers.length + seen.ways.length ** 2 / 8);
    return { kind: "exact", logWays, groups: odds, unseenCount, unseenRisk: shareOf(mined, clear), effort };
  }
}

const peakOf = (ways: readonly number[]) => ways.indexOf(ways.reduce((a, b) => Math.max(a, b)));

/** The ways to put `most`, `most - 1` and so on mines in the unseen spots, as ratios to the likeliest of those. */
function unseenWays(spots: number, most: number, length: number, tilt: number): Omit<WaysByTotal, "fewest"> {
  const ways = zeros(length);
  const top = Math.min(most, spots);
  const bottom = Math.max(most - length + 1, 0);
  if (top < bottom) return { ways, logScale: 0 };
  const peak = Math.max(bottom, Math.min(top, Math.floor(((spots + 1) * tilt) / (1 + tilt))));
  ways[most - peak] = 1;
  for (let mines = peak + 1; mines <= top; mines++)
    ways[most - mines] = Math.max((ways[most - mines + 1] * tilt * (spots - mines + 1)) / mines, FLOOR);
  for (let mines = peak - 1; mines >= bottom; mines--)
    ways[most - mines] = Math.max((ways[most - mines - 1] * (mines + 1)) / (tilt * (spots - mines)), FLOOR);
  return { ways, logScale: logChoose(spots, peak) + peak * Math.log(tilt) };
}

/** Joins by halves, so that each group can later be told about all the others in little memory. */
function join(counts: readonly GroupCount[], from: number, to: number): Joint | GroupCount {
  if (to - from === 1) return counts[from];
  const middle = (from + to) >> 1;
  const left = join(counts, from, middle);
  const right = join(counts, middle, to);
  const ways = zeros(left.ways.length + right.ways.length - 1);
  for (let one = 0; one < left.ways.length; one++) {
    for (let other = 0; other < right.ways.length; other++) ways[one + other] += left.ways[one] * right.ways[other];
  }
  const logScale = left.logScale + right.logScale + rescale(ways, 0, ways.length);
  return { fewest: left.fewest + right.fewest, ways, logScale, left, right };
}

/** `rest` is the ways that the rest of the board has for each total of this part. */
function addOdds(part: Joint | GroupCount, rest: readonly number[], odds: GroupOdds[]): void {
  if ("group" in part) {
    const mines = part.totals.length === 1 ? part.fewest : undefined;
    odds.push({ boxes: part.group.boxes, risks: counter.risks(part, rest), mines });
  } else {
    addOdds(part.left, restBeside(part.right.ways, rest), odds);
    addOdds(part.right, restBeside(part.left.ways, rest), odds);
  }
}

/** The ways of all that lies outside one half of a joint: its other half, and the rest of the board. */
function restBeside(half: readonly number[], rest: readonly number[]): number[] {
  const ways = zeros(rest.length - half.length + 1);
  for (let total = 0; total < ways.length; total++) {
    for (let mines = 0; mines < half.length; mines++) ways[total] += half[mines] * rest[total + mines];
  }
  rescale(ways, 0, ways.length);
  return ways;
}

/** Each cell's chance of a mine, or null if it is open. */
export function risksByCell(frontier: Frontier, odds: Odds): (number | null)[] {
  const { width, height, state } = frontier;
  const byState: (number | null)[] = [odds.unseenRisk, 0, 1, null];
  const risks: (number | null)[] = new Array(width * height);
  for (let cell = 0; cell < risks.length; ) {
    for (let spot = frontier.spotOf(cell), end = spot + width; spot < end; spot++, cell++)
      risks[cell] = byState[state[spot]];
  }
  forEachSeen(odds, (spot, risk) => {
    risks[frontier.cellOf(spot)] = risk;
  });
  return risks;
}

/** Visits each unknown spot that a number sees. */
function forEachSeen({ groups }: Odds, visit: (spot: number, risk: number) => void): void {
  for (const { boxes, risks } of groups) {
    for (let box = 0; box < boxes.length; box++) for (const spot of boxes[box].spots) visit(spot, risks[box]);
  }
}

/** Proves every spot whose risk is 0 or 1. */
export function proveCertain(frontier: Frontier, odds: Odds): void {
  if (odds.unseenCount > 0 && isCertain(odds.unseenRisk)) {
    for (const spot of frontier.unknownSpots()) if (!frontier.isSeen(spot)) frontier.prove(spot, odds.unseenRisk === 1);
  }
  forEachSeen(odds, (spot, risk) => {
    if (isCertain(risk)) frontier.prove(spot, risk === 1);
  });
}

export const isCertain = (risk: number): boolean => risk === 0 || risk === 1;
