import type { GroupOdds, Odds } from "../odds.js";
import type { RiskMap } from "./risk-map.js";
import type { Tosses } from "./tosses.js";

/** What a guess that proves nothing costs, as a share of the chance to win. */
const STALL_COST = 0.12;
/** A guess is left out if it rates less than this share of the best. */
const CUTOFF = 0.88;
const MOST_UNSEEN = 5;

export interface Candidate {
  readonly spot: number;
  readonly risk: number;
  /** Its chance of being safe, counting the tosses that it would spare. */
  readonly survival: number;
}

/** A quick measure of a guess, from its chances of being survived and of proving a cell safe. */
export const ratingOf = (survival: number, progress: number): number => survival * (1 - STALL_COST * (1 - progress));

export const spotsOf = ({ boxes }: GroupOdds): number[] => boxes.flatMap(({ spots }) => spots);

export function candidateAt(spot: number, risks: RiskMap, { relief }: Tosses): Candidate {
  const risk = risks.riskAt(spot);
  return { spot, risk, survival: (1 - risk) * relief[spot] };
}

/** The guesses worth a closer look, best first. A closed group waits for the end, when the count may settle it. */
export function shortlist(risks: RiskMap, odds: Odds, tosses: Tosses, most: number): Candidate[] {
  const best: (Candidate & { rating: number })[] = [];
  const offer = (spot: number, room: number) => {
    const toBeat = best.length === room ? best[room - 1].rating : (best[0]?.rating ?? 0) * CUTOFF;
    const risk = risks.loadedRisk(spot);
    const survival = (1 - risk) * tosses.relief[spot];
    if (survival <= toBeat) return;
    const rating = ratingOf(survival, risks.prospectOfGuess(spot));
    // Unseen spots that rate the same are nearly always mirror images, such as the corners.
    if (rating <= toBeat || (!risks.isSeen(spot) && best.some((other) => isTied(other.rating, rating)))) return;
    best.splice(best.findLastIndex((other) => other.rating >= rating) + 1, 0, { spot, risk, survival, rating });
    if (best.length > room) best.pop();
  };
  for (const spot of tosses.unknown) if (!risks.isSeen(spot)) offer(spot, Math.min(most, MOST_UNSEEN));
  const open = odds.groups.filter((group) => !risks.isClosed(group));
  for (const { boxes } of open.length + best.length > 0 ? open : odds.groups) {
    for (const { spots } of boxes) for (const spot of spots) offer(spot, most);
  }
  return best.filter(({ rating }) => rating >= best[0].rating * CUTOFF);
}

export const isTied = (one: number, other: number): boolean => Math.abs(one - other) <= 1e-11 * one;
