import type { Deadline } from "../../../common/deadline.js";
import type { Frontier } from "../frontier.js";
import { findOdds, type Odds } from "../odds.js";
import { solveEndgame } from "./endgame.js";
import { listLayouts } from "./layouts.js";
import { Lookahead } from "./lookahead.js";
import { RiskMap } from "./risk-map.js";
import { type Candidate, isTied, shortlist, spotsOf } from "./shortlist.js";
import { Tosses } from "./tosses.js";

/** Effort is counted, never timed, so that a position always gets the same answer. */
const MOST_EFFORT = { tosses: 200_000, endgame: 5_000_000, lookahead: 1_500_000 };
const MOST_ENDGAME_SPOTS = 256;
const MOST_LAYOUTS = { closedGroup: 400, endgame: 2500 };
/** Scoring a guess counts the odds about this often, and as often again for each unit of depth. */
const COUNTS_PER_DEPTH = 5;
const MOST_SHORTLISTED = 14;
/** After each round, a few guesses are kept, if they scored within the margin of the best. */
const ROUNDS = [
  { depth: 0, margin: 0.03, kept: 5 },
  { depth: 8, margin: 0.012, kept: 3 },
  { depth: 40, margin: 0, kept: 1 },
];

export interface Guess {
  readonly spot: number;
  readonly reason: "unavoidable" | "endgame" | "outlook";
}

/**
 * The uncover most likely to win, once every certain spot is proved and uncovered. Nothing if the layouts cannot
 * be counted.
 */
export function bestGuess(frontier: Frontier, deadline: Deadline): Guess | undefined {
  // Ties then fall the same way, however the position was reached.
  frontier.dropSpentNumbers();
  frontier.numbers.sort((a, b) => a - b);
  const odds = findOdds(frontier, deadline);
  if (odds.kind !== "exact") return undefined;
  const risks = new RiskMap(frontier).load(odds);
  const tosses = new Tosses(risks, odds, MOST_EFFORT.tosses, deadline);
  if (tosses.unavoidable !== undefined) return { spot: tosses.unavoidable, reason: "unavoidable" };
  const exact = inClosedGroup(risks, odds, deadline) ?? inEndgame(risks, odds, MOST_LAYOUTS.endgame, deadline);
  if (exact) return { spot: exact.spot, reason: "endgame" };
  return { spot: byOutlook(risks, odds, tosses, deadline), reason: "outlook" };
}

/** Nothing outside a closed group with a known total can tell of it, so it is a game of its own. */
export function inClosedGroup(risks: RiskMap, odds: Odds, deadline: Deadline) {
  for (const group of odds.groups) {
    if (group.mines === undefined || !risks.isClosed(group)) continue;
    const best = playOut(risks, spotsOf(group), group.mines, MOST_LAYOUTS.closedGroup, deadline);
    if (best) return best;
  }
  return undefined;
}

/** The best guess of the whole board, if it has few enough layouts to try every line. */
export function inEndgame(risks: RiskMap, odds: Odds, mostLayouts: number, deadline: Deadline) {
  const layouts = Math.round(Math.exp(odds.logWays));
  if (layouts > mostLayouts) return undefined;
  const unseen = risks.frontier.unknownSpots().filter((spot) => risks.isUnseen(spot));
  return playOut(risks, [...odds.groups.flatMap(spotsOf), ...unseen], risks.frontier.minesLeft, layouts, deadline);
}

/** The best of some spots with perfect play, and its chance to clear them all. */
function playOut(risks: RiskMap, spots: readonly number[], mines: number, mostLayouts: number, deadline: Deadline) {
  const layouts = spots.length <= MOST_ENDGAME_SPOTS && listLayouts(risks.frontier, spots, mines, mostLayouts);
  const best = layouts && solveEndgame(layouts, MOST_EFFORT.endgame, deadline);
  if (!best) return undefined;
  const safest = spots.reduce((a, b) => (risks.riskAt(b) < risks.riskAt(a) ? b : a));
  return { spot: best.move === undefined ? safest : spots[best.move], chance: best.wins / layouts.count };
}

/** Each round looks further ahead at fewer guesses, until one is left or the effort is spent. */
function byOutlook(risks: RiskMap, odds: Odds, tosses: Tosses, deadline: Deadline): number {
  const lookahead = new Lookahead(risks.frontier, deadline);
  let field = shortlist(risks, odds, tosses, MOST_SHORTLISTED);
  for (const { depth, margin, kept } of ROUNDS) {
    if (field.length === 1) break;
    const scored: { guess: Candidate; score: number }[] = [];
    for (const guess of field) {
      const expected = odds.effort * COUNTS_PER_DEPTH * (1 + depth);
      if (lookahead.effort + expected > MOST_EFFORT.lookahead || deadline()) break;
      scored.push({ guess, score: lookahead.score(odds, guess, depth) });
    }
    scored.sort((a, b) => b.score - a.score);
    const isContender = (score: number, rank: number) =>
      rank === 0 || (score > scored[0].score * (1 - margin) && !isTied(scored[rank - 1].score, score));
    const contenders = scored.filter(({ score }, rank) => isContender(score, rank)).map(({ guess }) => guess);
    if (contenders.length === 0) break;
    field = contenders.slice(0, kept);
  }
  return field[0].spot;
}
