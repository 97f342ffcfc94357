import { countBits } from "../../bits.js";
import type { Deadline } from "../../deadline.js";
import { bestInEndgame } from "./endgame.js";
import { findOdds, type Odds } from "./odds.js";
import { OPEN, SAFE, type Survey, UNKNOWN } from "./survey.js";

const MOST_ENDGAME_LAYOUTS = 1500;
const MOST_ENDGAME_SPOTS = 64;
/** Only cells at least this safe, as a share of the safest, are weighed. */
const SAFETY_CUTOFF = 0.9;
const MOST_CANDIDATES = 40;
const UNSEEN_CANDIDATES = 8;
/** The worth of being sure of the next move, beyond surviving it. */
const PROGRESS_BONUS = 0.06;
/** The next guess is valued mostly by the safest cell, and this much by the runner-up. */
const RUNNER_UP_SHARE = 0.2;

export interface Guess {
  readonly spot: number;
  readonly risk: number;
  readonly reason: "unavoidable" | "endgame" | "outlook";
}

interface Candidate {
  readonly spot: number;
  readonly risk: number;
}

/** The uncover most likely to win, in a survey whose certain spots are all proved and uncovered. */
export function bestGuess(survey: Survey, odds: Odds, deadline: Deadline): Guess {
  const seen = boxesOf(odds).flatMap(({ spots, risk }) => spots.map((spot) => ({ spot, risk })));
  const all = [...seen, ...unseenCandidates(survey, odds)]
    .filter(({ risk }) => risk < 1)
    .sort((a, b) => a.risk - b.risk);

  const isSmall = odds.logWays <= Math.log(MOST_ENDGAME_LAYOUTS) && survey.unknownCount <= MOST_ENDGAME_SPOTS;
  const spot = isSmall ? bestInEndgame(survey) : undefined;
  if (spot !== undefined)
    return { spot, risk: seen.find((each) => each.spot === spot)?.risk ?? odds.unseenRisk, reason: "endgame" };

  const forced = unavoidable(survey, odds);
  if (forced) return { ...forced, reason: "unavoidable" };

  let [best, bestScore] = [all[0], 0];
  let safest: number | undefined;
  for (const candidate of all.slice(0, MOST_CANDIDATES)) {
    const safety = 1 - candidate.risk;
    if (safety < (safest ?? 0) * SAFETY_CUTOFF || deadline()) break;
    const score = outlook(survey, odds, candidate, bestScore, deadline);
    if (score === undefined) continue;
    safest ??= safety;
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return { ...best, reason: "outlook" };
}

/** Unseen cells differ only in what they would tell. Those with few unseen neighbours are the likeliest to settle something. */
function unseenCandidates(survey: Survey, odds: Odds): Candidate[] {
  if (odds.unseenCount === 0) return [];
  const isSeen = new Uint8Array(survey.state.length);
  for (const { spots } of boxesOf(odds)) for (const spot of spots) isSeen[spot] = 1;
  const ranked: { spot: number; blur: number }[] = [];
  for (const spot of survey.unknownSpots()) {
    if (isSeen[spot]) continue;
    let blur = 0;
    for (const step of survey.neighbourSteps) {
      if (survey.state[spot + step] === UNKNOWN) blur += isSeen[spot + step] ? 0.5 : 1;
    }
    if (ranked.length === 0 || (blur > 0 && blur < 8)) ranked.push({ spot, blur });
  }
  ranked.sort((a, b) => a.blur - b.blur);
  return ranked.slice(0, UNSEEN_CANDIDATES).map(({ spot }) => ({ spot, risk: odds.unseenRisk }));
}

/**
 * Two cells that hold at most one mine, and that no other cell can ever tell apart. If they hold one, it has to be
 * guessed some time, so guessing now costs nothing and may reveal something.
 */
function unavoidable(survey: Survey, odds: Odds): Candidate | undefined {
  const { need, neighbourSteps } = survey;
  for (const { spots, risk } of boxesOf(odds)) {
    if (spots.length < 2 || risk === 1) continue;
    if (!neighbourSteps.some((step) => survey.state[spots[0] + step] === OPEN && need[spots[0] + step] === 1)) continue;
    for (const [index, spot] of spots.entries()) {
      const others = (one: number, other: number) =>
        `${survey.spotsIn(one, survey.around[one]).filter((each) => each !== other)}`;
      if (spots.slice(index + 1).some((twin) => others(spot, twin) === others(twin, spot))) return { spot, risk };
    }
  }
  return undefined;
}

/**
 * The chance of surviving this uncover and the next, with a bonus when the next is certain. It stops early once it
 * cannot beat `toBeat`. A cell that can show only one number tells nothing, and gets no score.
 */
function outlook(
  survey: Survey,
  odds: Odds,
  { spot, risk }: Candidate,
  toBeat: number,
  deadline: Deadline,
): number | undefined {
  let [survival, progress, unweighed] = [0, 0, 1 - risk];
  for (let need = 0; need <= countBits(survey.around[spot]) && unweighed > 1e-9; need++) {
    if ((survival + unweighed) * (1 + PROGRESS_BONUS * (progress + unweighed)) <= toBeat) return 0;
    const next = survey.suppose(() => {
      survey.prove(spot, false);
      survey.open(spot, need);
      const proved = survey.proved.length;
      const after = findOdds(survey, deadline);
      if (after.kind !== "exact") return undefined;
      const isSure =
        survey.unknownCount === survey.minesLeft ||
        survey.proved.slice(proved).some((each) => survey.state[each] === SAFE);
      return { chance: Math.exp(after.logWays - odds.logWays), safety: isSure ? 1 : nextSafety(after) };
    });
    if (!next) continue;
    if (next.chance > (1 - risk) * (1 - 1e-9)) return undefined;
    survival += next.chance * next.safety;
    if (next.safety === 1) progress += next.chance;
    unweighed -= next.chance;
  }
  return survival * (1 + PROGRESS_BONUS * progress);
}

function nextSafety(odds: Odds): number {
  const { unseenCount, unseenRisk } = odds;
  let [least, runnerUp] = [unseenCount > 0 ? unseenRisk : 1, unseenCount > 1 ? unseenRisk : 1];
  for (const { spots, risk } of boxesOf(odds)) {
    if (risk < least) [least, runnerUp] = [risk, spots.length > 1 ? risk : least];
    else if (risk < runnerUp) runnerUp = risk;
  }
  return least === 0 ? 1 : 1 - least - RUNNER_UP_SHARE * (runnerUp - least);
}

const boxesOf = ({ groups }: Odds) =>
  groups.flatMap(({ boxes, risks }) => boxes.map(({ spots }, box) => ({ spots, risk: risks[box] })));
