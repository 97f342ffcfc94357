import type { Deadline } from "../../../common/deadline.js";
import { memoized } from "../../../common/lists.js";
import { type Frontier, UNKNOWN } from "../frontier.js";
import { findOdds, type Odds } from "../odds.js";
import { RiskMap } from "./risk-map.js";

/**
 * A toss is a 50/50 that nothing can ever settle: a pair with one mine, or a square with two on a diagonal, where
 * every cell that could tell the two ways apart is a mine. These are the steps from its top left spot.
 */
interface TossShape {
  /** These are mines and safe by turns, starting with either. */
  readonly inside: readonly number[];
  readonly walls: readonly number[];
}

/** A pair across, a pair down and a square. */
const shapesOf = memoized(({ stride }: Frontier): TossShape[] => {
  const pair = (along: number, across: number): TossShape => ({
    inside: [0, along],
    walls: [0, -across, across].flatMap((side) => [side - along, side + 2 * along]),
  });
  const corners = [-stride - 1, -stride + 2, 2 * stride - 1, 2 * stride + 2];
  return [pair(1, stride), pair(stride, 1), { inside: [0, 1, stride + 1, stride], walls: corners }];
});

/** A toss near a number is counted exactly if it might lose this share of games. */
const LEAST_LOSS_COUNTED = 0.003;
/** Walls less likely than this are left out. */
const LEAST_WALLS = 0.003;

function chanceOfWalls(risks: RiskMap, spot: number, { inside, walls }: TossShape): number {
  const { state } = risks.frontier;
  for (let index = 1; index < inside.length; index++) if (state[spot + inside[index]] !== UNKNOWN) return 0;
  let chance = 1;
  for (let index = 0; index < walls.length && chance >= LEAST_WALLS; index++)
    chance *= risks.riskAt(spot + walls[index]);
  return chance;
}

/** About what share of games a box of two would lose by being a toss. */
export function lossOfBox(risks: RiskMap, spots: readonly number[], risk: number): number {
  if (spots.length !== 2) return 0;
  const [across, down] = shapesOf(risks.frontier);
  const shape = spots[1] - spots[0] === 1 ? across : down;
  return spots[1] - spots[0] === shape.inside[1] ? Math.min(risk, 1 - risk) * chanceOfWalls(risks, spots[0], shape) : 0;
}

/** The tosses that a board may turn out to hold. Each loses half of the games in which it is there. */
export class Tosses {
  /** The chance of losing no toss, now or later. */
  survival = 1;
  /** By spot: how many times better that chance is once the spot has been uncovered safely. */
  readonly relief: Float64Array;
  /** The first spot that is a mine only when it is part of a toss, so that nothing is lost by uncovering it now. */
  unavoidable: number | undefined;
  /** The work of the exact counts. */
  effort = 0;
  readonly unknown: readonly number[];
  readonly #risks: RiskMap;
  #tossed: RiskMap | undefined;

  /** Counts exactly until it has spent `mostEffort`, and estimates the rest. */
  constructor(risks: RiskMap, odds: Odds, mostEffort: number, deadline: Deadline) {
    const { frontier } = risks;
    this.#risks = risks;
    this.unknown = frontier.unknownSpots();
    this.relief = new Float64Array(frontier.state.length).fill(1);
    for (const shape of shapesOf(frontier)) {
      for (const spot of this.unknown) {
        const walled = chanceOfWalls(risks, spot, shape);
        if (walled < LEAST_WALLS) continue;
        const isWorthCounting =
          walled * this.#mostInside(spot, shape) >= LEAST_LOSS_COUNTED && this.#isSeen(spot, shape);
        if (isWorthCounting && this.effort + odds.effort <= mostEffort) this.#count(spot, shape, odds, deadline);
        else this.#estimate(spot, shape, walled);
      }
    }
  }

  /** A bound on the chance of either way of a toss. They are equally likely, and a cell is a mine in just one. */
  #mostInside(spot: number, { inside }: TossShape): number {
    let most = 1;
    let unseen = 1;
    for (let index = 0; index < inside.length; index++) {
      const risk = this.#risks.riskAt(spot + inside[index]);
      if (this.#risks.isUnseen(spot + inside[index])) unseen *= index % 2 === 0 ? risk : 1 - risk;
      else most = Math.min(most, risk, 1 - risk);
    }
    return most * unseen;
  }

  #isSeen(spot: number, { inside, walls }: TossShape): boolean {
    const isSeen = (step: number) => this.#risks.isSeen(spot + step);
    return inside.some(isSeen) || walls.some(isSeen);
  }

  #estimate(spot: number, { inside, walls }: TossShape, walled: number): void {
    let loss = walled;
    for (let index = 0; index < inside.length; index++) {
      const risk = this.#risks.riskAt(spot + inside[index]);
      loss *= index % 2 === 0 ? risk : 1 - risk;
    }
    const kept = 1 - Math.min(loss, 0.5);
    for (const step of inside) this.relief[spot + step] /= kept;
    for (const step of walls) this.relief[spot + step] /= kept;
    this.survival *= kept;
  }

  /** Counts the layouts that have the toss, which gives its chance, and its chance if any one other spot is safe. */
  #count(spot: number, { inside, walls }: TossShape, odds: Odds, deadline: Deadline): void {
    const risks = this.#risks;
    const { frontier } = risks;
    frontier.suppose(() => {
      for (const [index, step] of inside.entries()) frontier.prove(spot + step, index % 2 === 0);
      for (const step of walls) if (frontier.state[spot + step] === UNKNOWN) frontier.prove(spot + step, true);
      const tossed = findOdds(frontier, deadline);
      this.effort += odds.effort + this.unknown.length;
      if (tossed.kind !== "exact") return;
      const loss = Math.exp(tossed.logWays - odds.logWays);
      this.#tossed ??= new RiskMap(frontier);
      this.#tossed.load(tossed);
      for (const other of this.unknown) {
        const safety = inside.includes(other - spot) ? 0 : 1 - this.#tossed.riskAt(other);
        this.relief[other] *= (1 - (loss * safety) / (1 - risks.loadedRisk(other))) / (1 - loss);
      }
      this.survival *= 1 - loss;
      for (const step of inside)
        if (loss > risks.loadedRisk(spot + step) * (1 - 1e-9))
          this.unavoidable = Math.min(this.unavoidable ?? Infinity, spot + step);
    });
  }
}
