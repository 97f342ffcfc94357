import type { Deadline } from "../../deadline.js";
import { type GroupCount, GroupCounter, shareOf } from "./counter.js";
import { settleNumbers } from "./deductions.js";
import { type Box, groupsOf } from "./groups.js";
import { MINED, OPEN, type Survey, UNKNOWN } from "./survey.js";

/** The exact chances of the unknown spots of a survey. Every layout that fits counts as equally likely. */
export interface Odds {
  readonly kind: "exact";
  /** The log of the number of layouts. */
  readonly logWays: number;
  readonly boxes: readonly Box[];
  readonly risks: readonly number[];
  /** The spots that no number sees all have the same risk. */
  readonly unseenCount: number;
  readonly unseenRisk: number;
}

/** A number from a group that cannot be filled; none if only the count of mines fails. */
export interface Impossible {
  readonly kind: "impossible";
  readonly near?: number;
}

export type OddsResult = Odds | Impossible | { readonly kind: "tangled" };

/** The ways of several groups together, by their total of mines. */
interface Joint {
  readonly fewest: number;
  readonly logWays: readonly number[];
  readonly parts?: readonly [Joint, Joint];
}

/** Its buffers are reused, since a guess weighs hundreds of positions. */
export const counter = new GroupCounter();

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[n];
}

/** Applies the one-number rule to the survey, and then counts. */
export function findOdds(survey: Survey, deadline: Deadline): OddsResult {
  const near = settleNumbers(survey);
  if (near !== 0) return { kind: "impossible", near };
  const { unknownCount, minesLeft } = survey;
  counter.reset(Math.min(Math.max((minesLeft + 1) / (unknownCount - minesLeft + 1), 0.02), 50));
  const counted: GroupCount[] = [];
  let unseenCount = unknownCount;
  for (const group of groupsOf(survey, survey.numbers)) {
    const ways = counter.count(group, survey.need, deadline);
    if (!ways) return { kind: "tangled" };
    if (ways.logWays.length === 0) return { kind: "impossible", near: group.numbers[0] };
    counted.push(ways);
    for (const box of group.boxes) unseenCount -= box.spots.length;
  }

  const joint = join(counted, 0, counted.length);
  const unseen = unseenWays(unseenCount, minesLeft - joint.fewest, joint.logWays.length);
  const logTotals = unseen.logWays.map((logWays, index) => logWays + joint.logWays[index]);
  const largest = logTotals.reduce((a, b) => Math.max(a, b));
  if (largest === -Infinity) return { kind: "impossible" };
  let [all, mined, clear] = [0, 0, 0];
  for (let index = 0; index < logTotals.length; index++) {
    if (logTotals[index] === -Infinity) continue;
    const [weight, mines] = [Math.exp(logTotals[index] - largest) + Number.MIN_VALUE, minesLeft - joint.fewest - index];
    all += weight;
    mined += weight * mines;
    clear += weight * (unseenCount - mines);
  }

  const boxes: Box[] = [];
  const risks: number[] = [];
  if (counted.length > 0) addRisks(joint, unseen.logWays, boxes, risks);
  const logWays = unseen.logScale + largest + Math.log(all);
  return { kind: "exact", logWays, boxes, risks, unseenCount, unseenRisk: shareOf(mined, clear) };
}

/** The ways to put `most`, `most - 1` and so on mines in the unseen spots. Ratios keep them exact on a huge board. */
function unseenWays(spots: number, most: number, length: number): { logScale: number; logWays: number[] } {
  const logWays: number[] = new Array(length).fill(-Infinity);
  const top = Math.min(most, spots);
  if (top < 0) return { logScale: 0, logWays };
  for (let mines = top, log = 0; mines >= 0 && most - mines < length; mines--) {
    logWays[most - mines] = log;
    log += Math.log(mines / (spots - mines + 1));
  }
  return { logScale: logFactorial(spots) - logFactorial(top) - logFactorial(spots - top), logWays };
}

/** Joins by halves, so that each group can later be told about all the others in little memory. */
function join(groups: readonly GroupCount[], from: number, to: number): Joint {
  if (to - from <= 1) return groups[from] ?? { fewest: 0, logWays: [0] };
  const middle = (from + to) >> 1;
  const [left, right] = [join(groups, from, middle), join(groups, middle, to)];
  const logWays: number[] = [];
  for (let total = 0; total < left.logWays.length + right.logWays.length - 1; total++) {
    logWays.push(logDot(left.logWays, right.logWays, total, -1));
  }
  return { fewest: left.fewest + right.fewest, logWays, parts: [left, right] };
}

/** `logRest` is how many ways the rest of the board has for each total of this joint. */
function addRisks(joint: Joint, logRest: readonly number[], boxes: Box[], risks: number[]): void {
  if (!joint.parts) {
    for (const box of (joint as GroupCount).group.boxes) boxes.push(box);
    for (const risk of counter.risks(joint as GroupCount, logRest)) risks.push(risk);
    return;
  }
  for (let side = 0; side < 2; side++) {
    const [part, other] = [joint.parts[side], joint.parts[1 - side]];
    const rest = part.logWays.map((_, total) => logDot(other.logWays, logRest, total, 1));
    addRisks(part, rest, boxes, risks);
  }
}

/** The log of the sum over `i` of `exp(a[i] + b[offset + direction * i])`. */
function logDot(a: readonly number[], b: readonly number[], offset: number, direction: 1 | -1): number {
  const first = direction > 0 ? 0 : Math.max(0, offset - b.length + 1);
  const last = Math.min(a.length - 1, direction > 0 ? b.length - 1 - offset : offset);
  let largest = -Infinity;
  for (let i = first; i <= last; i++) largest = Math.max(largest, a[i] + b[offset + direction * i]);
  if (first === last || largest === -Infinity) return largest;
  let total = 0;
  for (let i = first; i <= last; i++) total += Math.exp(a[i] + b[offset + direction * i] - largest);
  return largest + Math.log(total);
}

/** Each cell's chance of a mine, or null if it is open. */
export function risksByCell(survey: Survey, odds: Odds): (number | null)[] {
  const { width, height, state } = survey;
  const risks: (number | null)[] = new Array(width * height).fill(null);
  for (let cell = 0; cell < risks.length; ) {
    for (let spot = survey.spotOf(cell), end = spot + width; spot < end; spot++, cell++) {
      if (state[spot] !== OPEN) risks[cell] = state[spot] === UNKNOWN ? odds.unseenRisk : Number(state[spot] === MINED);
    }
  }
  for (let box = 0; box < odds.boxes.length; box++) {
    for (const spot of odds.boxes[box].spots) risks[survey.cellOf(spot)] = odds.risks[box];
  }
  return risks;
}

/** Proves every spot whose risk is 0 or 1. */
export function proveCertain(survey: Survey, odds: Odds): void {
  const unseen =
    odds.unseenCount > 0 && odds.unseenRisk % 1 === 0
      ? survey.unknownSpots().filter((spot) => !survey.isSeen(spot))
      : [];
  for (const spot of unseen) survey.prove(spot, odds.unseenRisk === 1);
  for (let box = 0; box < odds.boxes.length; box++) {
    if (odds.risks[box] % 1 === 0) for (const spot of odds.boxes[box].spots) survey.prove(spot, odds.risks[box] === 1);
  }
}
