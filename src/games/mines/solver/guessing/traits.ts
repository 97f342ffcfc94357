import { SAFE } from "../frontier.js";
import { type GroupOdds, isCertain, type Odds } from "../odds.js";
import { NextGuess } from "./next-guess.js";
import type { RiskMap } from "./risk-map.js";

const MOST_DENSITY = 0.6;
const [CORNER_NEIGHBOURS, EDGE_NEIGHBOURS] = [3, 5];
/** Of the times that no safe cell seems to prove anything, about this share really ends in a guess. */
const TRUE_STALLS = 0.6;

/**
 * The figures by which a position is valued, in the order of the weights. `safe` is the spots that wait to be
 * uncovered, and every certain spot must be proved. After any change here, fit the weights again: see docs/odds.md.
 */
export function traitsOf(risks: RiskMap, odds: Odds, safe: readonly number[]): number[] {
  const { unknownCount, minesLeft } = risks.frontier;
  const unseen = isCertain(odds.unseenRisk) ? 0 : odds.unseenCount;
  const density = minesLeft / Math.max(unknownCount, 1);
  const unseenRisk = unseen > 0 ? odds.unseenRisk : density;
  const logLayouts = Math.max(odds.logWays, 0);
  const corners = unseenCorners(risks);
  const next = new NextGuess();
  if (unseen > 0) next.offerUnseen(unseenRisk, corners > 0 ? CORNER_NEIGHBOURS : EDGE_NEIGHBOURS);
  if (unseen > 1) next.offerUnseen(unseenRisk, corners > 1 ? CORNER_NEIGHBOURS : EDGE_NEIGHBOURS);
  const { open, fixed, loose, tosses } = sumGroups(risks, odds, next);
  const inHand = sumSafeSpots(risks, safe);
  // The next guess matters only as much as it is likely to be needed.
  const need = safe.length > 0 ? TRUE_STALLS * inHand.stall : 1;
  // The names are comments because an object of them would slow every game by a tenth.
  // Some amounts come twice: on a coarse scale for the middle of a game, and on a fine one for its end.
  return [
    /* unknownCells */ squash(unknownCount, 150),
    /* lastUnknownCells */ squash(unknownCount, 20),
    /* unseenCells */ squash(unseen, 40),
    /* lastUnseenCells */ squash(unseen, 4),
    /* layouts */ squash(logLayouts, 10),
    /* lastLayouts */ squash(logLayouts, 2),
    /* lastMines */ squash(minesLeft, 5),
    /* unseenCorners */ corners,
    /* unseenRisk */ Math.min(unseenRisk, MOST_DENSITY),
    /* density */ Math.min(density, MOST_DENSITY),
    // Tosses among the unseen spots grow with about the fourth power of the risk.
    /* unseenTosses */ squash(unseen * (unseenRisk * unseenRisk) * (unseenRisk * unseenRisk), 1),

    /* openGroups */ squash(open.count, 2),
    /* openCells */ squash(open.spots, 20),
    /* openVariance */ squash(open.variance, 4),
    /* openLeastRisks */ squash(open.leastRisks, 1),
    /* fixedGroups */ squash(fixed.count, 2),
    /* fixedLeastRisks */ squash(fixed.leastRisks, 1),
    /* fixedVariance */ squash(fixed.variance, 3),
    /* tosses */ squash(tosses, 2),
    /* looseGroups */ squash(loose.count, 2),
    /* looseLeastRisks */ squash(loose.leastRisks, 1),
    /* looseVariance */ squash(loose.variance, 3),

    /* isStuck */ safe.length === 0 ? 1 : 0,
    /* safeCells */ squash(safe.length, 2),
    /* safeCellsByNoUnseen */ squash(inHand.inner, 2),
    /* safeCellsByManyUnseen */ squash(inHand.outer, 2),
    /* chanceOfStall */ inHand.stall,
    /* chanceOfNoBreakout */ inHand.noBreakout,
    /* unseenWithinReach */ squash(inHand.reach, 3),

    /* guessRating */ next.ratings[0],
    /* lossToLikelyTosses */ squash(next.tossLoss, 1),
    /* leastRisk */ need * (1 - next.safeties[0]),
    /* secondLeastRisk */ need * (1 - next.safeties[1]),
    /* costOfGuess */ need * (1 - next.ratings[0]),
    /* costOfSecondGuess */ need * (1 - next.ratings[1]),
  ];
}

/** The spots proved safe since `firstProved` that are still covered, and that have an unknown neighbour to tell of. */
export function tellingSpots({ frontier }: RiskMap, firstProved: number): number[] {
  const { proved, state, around } = frontier;
  const spots: number[] = [];
  for (let index = firstProved; index < proved.length; index++) {
    if (state[proved[index]] === SAFE && around[proved[index]] !== 0) spots.push(proved[index]);
  }
  return spots;
}

function unseenCorners(risks: RiskMap): number {
  const { width, height } = risks.frontier;
  let corners = 0;
  for (const cell of [0, width - 1, width * (height - 1), width * height - 1])
    if (risks.isUnseen(risks.frontier.spotOf(cell))) corners++;
  return corners;
}

/** Groups of one kind, summed. */
class GroupSum {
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

/**
 * An open group has unknown cells beside it, and may be settled from there. A closed one is fixed if its numbers allow
 * only one total of mines, and so needs a guess. Otherwise it is loose, and the count of mines may settle it.
 */
function sumGroups(risks: RiskMap, odds: Odds, next: NextGuess) {
  const open = new GroupSum();
  const fixed = new GroupSum();
  const loose = new GroupSum();
  let tosses = 0;
  for (const group of odds.groups) {
    if (!risks.isClosed(group)) {
      open.add(group);
      next.offerGroup(risks, group);
    } else if (group.mines === undefined) loose.add(group);
    else if (group.boxes.length === 1 && group.boxes[0].spots.length === 2) tosses++;
    else fixed.add(group);
  }
  return { open, fixed, loose, tosses };
}

/** What the safe spots may prove. In a stall none proves a cell safe; in a breakout one beside unseen cells does. */
function sumSafeSpots(risks: RiskMap, safe: readonly number[]) {
  const sums = { stall: 1, noBreakout: 1, reach: 0, inner: 0, outer: 0 };
  for (const spot of safe) {
    const chance = risks.prospect(spot);
    const unseen = risks.unseenAround(spot);
    sums.stall *= 1 - chance;
    sums.reach += unseen * chance;
    if (unseen === 0) sums.inner++;
    else sums.noBreakout *= 1 - chance;
    if (unseen >= 3) sums.outer++;
  }
  return sums;
}

/** Maps any amount into 0 to 1, so that a huge board reads as a large one. It gives a half at `half`. */
const squash = (amount: number, half: number): number => amount / (amount + half);
