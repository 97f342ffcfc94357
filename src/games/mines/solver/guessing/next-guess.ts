import type { GroupOdds } from "../odds.js";
import { isCertain } from "../odds.js";
import type { RiskMap } from "./risk-map.js";
import { ratingOf } from "./shortlist.js";
import { lossOfBox } from "./tosses.js";

/** Keeps the two highest of some figures, the higher first. */
function rank(top: number[], figure: number): void {
  top[1] = Math.max(top[1], Math.min(top[0], figure));
  top[0] = Math.max(top[0], figure);
}

/** A quick look at the guesses on offer: the two highest chances of being safe, and the two highest ratings. */
export class NextGuess {
  readonly safeties = [0.5, 0.5];
  readonly ratings = [0.4, 0.4];
  tossLoss = 0;

  /** A cell that no number touches proves another safe only by being a zero. */
  offerUnseen(risk: number, neighbours: number): void {
    rank(this.safeties, 1 - risk);
    rank(this.ratings, ratingOf(1 - risk, (1 - risk) ** neighbours));
  }

  offerGroup(map: RiskMap, { boxes, risks }: GroupOdds): void {
    for (let box = 0; box < boxes.length; box++) {
      if (isCertain(risks[box])) continue;
      const { spots } = boxes[box];
      const loss = lossOfBox(map, spots, risks[box]);
      const survival = (1 - risks[box]) / (1 - loss);
      this.tossLoss += loss;
      rank(this.safeties, survival);
      if (spots.length > 1 && loss === 0) rank(this.safeties, survival);
      if (survival <= this.ratings[1]) continue;
      const prospect = spots.reduce((most, spot) => Math.max(most, map.prospectOfGuess(spot)), 0);
      rank(this.ratings, ratingOf(survival, prospect));
    }
  }
}
