import { type GroupOdds, isCertain } from "../odds.js";
import type { RiskMap } from "./risk-map.js";
import { isTied, ratingOf } from "./shortlist.js";
import { lossOfBox } from "./tosses.js";

/** What a guess that can prove no cell costs, as a share of the chance to win. */
const NO_GAIN_COST = 0.2;

/** A quick look at the guesses on offer: the two highest chances of being safe, and the two highest ratings. */
export class NextGuess {
  readonly #risks: RiskMap;
  safest = 0.5;
  secondSafest = 0.5;
  rating = 0.4;
  secondRating = 0.4;
  /** The best rating by how many cells a guess may prove, in place of its chance to prove any. */
  gainRating = 0.4;
  tossLoss = 0;
  /**
   * The best-rated guess. Its twins are the cells outside its box with exactly its risk, which usually means that they
   * are safe whenever it is.
   */
  best = { chance: 0, gain: 0, unseen: 0, boxSize: 0, twins: 0 };

  constructor(risks: RiskMap) {
    this.#risks = risks;
  }

  offerUnseen(risk: number, neighbours: number): void {
    let chance = 1;
    for (let neighbour = 0; neighbour < neighbours; neighbour++) chance *= 1 - risk;
    const gain = chance * neighbours;
    this.#rankSafety(1 - risk);
    if (this.#rank(1 - risk, chance, gain)) this.best = { chance, gain, unseen: neighbours, boxSize: 0, twins: 0 };
  }

  offerGroup({ boxes, risks }: GroupOdds): void {
    for (let box = 0; box < boxes.length; box++) {
      if (isCertain(risks[box])) continue;
      const { spots } = boxes[box];
      const loss = lossOfBox(this.#risks, spots, risks[box]);
      const survival = (1 - risks[box]) / (1 - loss);
      this.tossLoss += loss;
      this.#rankSafety(survival);
      if (spots.length > 1 && loss === 0) this.#rankSafety(survival);
      if (survival <= this.secondRating) continue;
      let spot = spots[0];
      let { chance, gain } = this.#risks.prospectOfGuess(spot);
      for (let index = 1; index < spots.length; index++) {
        const other = this.#risks.prospectOfGuess(spots[index]);
        if (other.chance <= chance) continue;
        ({ chance, gain } = other);
        spot = spots[index];
      }
      if (!this.#rank(survival, chance, gain)) continue;
      let twins = -spots.length;
      for (let other = 0; other < boxes.length; other++)
        if (isTied(risks[other], risks[box])) twins += boxes[other].spots.length;
      this.best = { chance, gain, unseen: this.#risks.unseenAround(spot), boxSize: spots.length, twins };
    }
  }

  #rankSafety(survival: number): void {
    this.secondSafest = Math.max(this.secondSafest, Math.min(this.safest, survival));
    this.safest = Math.max(this.safest, survival);
  }

  /** Says whether it is the best so far. */
  #rank(survival: number, chance: number, gain: number): boolean {
    const rating = ratingOf(survival, chance);
    const isBest = rating > this.rating;
    this.secondRating = Math.max(this.secondRating, Math.min(this.rating, rating));
    this.rating = Math.max(this.rating, rating);
    this.gainRating = Math.max(this.gainRating, survival * (1 - NO_GAIN_COST / (1 + gain)));
    return isBest;
  }
}
