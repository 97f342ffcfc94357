import { type GroupOdds, isCertain, type Odds } from "../odds.js";
import { squash } from "../scaled.js";
import { SAFE } from "../survey.js";
import { NextGuess } from "./next-guess.js";
import type { RiskMap } from "./risk-map.js";

const MOST_DENSITY = 0.6;
/** Of the times that no safe cell seems to prove anything, about this share really ends in a guess. */
const TRUE_STALLS = 0.6;

/**
 * The figures by which a position is valued. `safe` is the spots that wait to be uncovered, and every certain spot
 * must be proved. After any change here, the weights must be fitted again: see docs/odds.md.
 */
export function traitsOf(risks: RiskMap, odds: Odds, safe: readonly number[]): number[] {
  const traits: number[] = [];
  const next = new NextGuess(risks);
  addBoard(traits, risks, odds, next);
  addGroups(traits, risks, odds, next);
  const stall = addSafeSpots(traits, risks, safe);
  next.addTo(traits, safe.length > 0 ? TRUE_STALLS * stall : 1);
  return traits;
}

/** The spots proved safe since `firstProved` that are still covered, and that have an unknown neighbour to tell of. */
export function tellingSpots({ survey }: RiskMap, firstProved: number): number[] {
  const { proved, state, around } = survey;
  const spots: number[] = [];
  for (let index = firstProved; index < proved.length; index++) {
    if (state[proved[index]] === SAFE && around[proved[index]] !== 0) spots.push(proved[index]);
  }
  return spots;
}

/** How much is left to do, and how crowded it is. */
function addBoard(traits: number[], risks: RiskMap, odds: Odds, next: NextGuess): void {
  const { survey } = risks;
  const { unknownCount, minesLeft, width, height } = survey;
  const unseen = isCertain(odds.unseenRisk) ? 0 : odds.unseenCount;
  const density = minesLeft / Math.max(unknownCount, 1);
  const risk = unseen > 0 ? odds.unseenRisk : density;
  const logWays = Math.max(odds.logWays, 0);
  let corners = 0;
  for (const cell of [0, width - 1, width * (height - 1), width * height - 1])
    if (risks.isUnseen(survey.spotOf(cell))) corners++;
  traits.push(squash(unknownCount, 150), squash(unknownCount, 20), squash(unseen, 40), squash(unseen, 4));
  traits.push(squash(logWays, 10), squash(logWays, 2), squash(minesLeft, 5), corners);
  // Tosses among the unseen spots grow with about the fourth power of the risk.
  const squared = risk * risk;
  traits.push(Math.min(risk, MOST_DENSITY), Math.min(density, MOST_DENSITY), squash(unseen * squared * squared, 1));
  if (unseen > 0) next.offerUnseen(risk, corners > 0 ? 3 : 5);
  if (unseen > 1) next.offerUnseen(risk, corners > 1 ? 3 : 5);
}

/** Groups of one kind, summed. */
class Kind {
  count = 0;
  spots = 0;
  leastRisks = 0;
  variance = 0;

  add({ boxes, risks }: GroupOdds): void {
    let least = 1;
    for (let box = 0; box < boxes.length; box++) {
      if (isCertain(risks[box])) continue;
      least = Math.min(least, risks[box]);
      this.spots += boxes[box].spots.length;
      this.variance += boxes[box].spots.length * risks[box] * (1 - risks[box]);
    }
    if (least === 1) return;
    this.count++;
    this.leastRisks += least;
  }
}

/** An open group may be settled from outside. A closed one needs a guess, unless the count of mines settles it. */
function addGroups(traits: number[], risks: RiskMap, odds: Odds, next: NextGuess): void {
  const open = new Kind();
  const fixed = new Kind();
  const loose = new Kind();
  let tosses = 0;
  for (const group of odds.groups) {
    if (!risks.isClosed(group)) {
      open.add(group);
      next.offerGroup(group);
    } else if (group.mines === undefined) loose.add(group);
    else if (group.boxes.length === 1 && group.boxes[0].spots.length === 2) tosses++;
    else fixed.add(group);
  }
  traits.push(squash(open.count, 2), squash(open.spots, 20), squash(open.variance, 4), squash(open.leastRisks, 1));
  traits.push(squash(fixed.count, 2), squash(fixed.leastRisks, 1), squash(fixed.variance, 3), squash(tosses, 2));
  traits.push(squash(loose.count, 2), squash(loose.leastRisks, 1), squash(loose.variance, 3));
}

/** What the safe spots may yet prove. Returns the chance that they prove nothing. */
function addSafeSpots(traits: number[], risks: RiskMap, safe: readonly number[]): number {
  let stall = 1;
  let staysIn = 1;
  let gains = 0;
  let mostGain = 0;
  let reach = 0;
  let inner = 0;
  let outer = 0;
  for (const spot of safe) {
    const { chance, gain } = risks.prospect(spot);
    const unseen = risks.unseenAround(spot);
    stall *= 1 - chance;
    gains += gain;
    mostGain = Math.max(mostGain, gain);
    reach += unseen * chance;
    if (unseen === 0) inner++;
    else staysIn *= 1 - chance;
    if (unseen >= 3) outer++;
  }
  traits.push(safe.length === 0 ? 1 : 0, squash(safe.length, 2), squash(inner, 2), squash(outer, 2));
  traits.push(stall, staysIn, squash(gains, 3), squash(mostGain, 2), squash(reach, 3));
  return stall;
}
