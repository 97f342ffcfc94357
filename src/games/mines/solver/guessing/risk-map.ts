import { countBits, lowestBit } from "../../../common/bits.js";
import { ACROSS, DOWN, offsetOf, seersOf, shifted } from "../chains.js";
import { settleNumbers } from "../deductions.js";
import { type Frontier, MINED, OUTSIDE, OWN_BIT, SAFE, UNKNOWN } from "../frontier.js";
import type { GroupOdds, Odds } from "../odds.js";

/** Each further safe cell makes a stall this much less likely, even if no pair of numbers shows what it would prove. */
const STALLS_LEFT_BY_SAFE_CELL = 0.6;

/** The odds of a frontier by spot, and quick estimates from them, which take neighbouring risks to be independent. */
export class RiskMap {
  readonly frontier: Frontier;
  /** By spot. Each `load` gives its groups higher numbers than the last, so an old entry is known by being too low. */
  readonly #groupAt: Int32Array;
  readonly #riskAt: Float64Array;
  #firstGroup = 0;
  #nextGroup = 1;
  #unseenRisk = 0.5;

  constructor(frontier: Frontier) {
    this.frontier = frontier;
    this.#groupAt = new Int32Array(frontier.state.length);
    this.#riskAt = new Float64Array(frontier.state.length);
  }

  load({ groups, unseenRisk }: Odds): this {
    this.#unseenRisk = unseenRisk;
    this.#firstGroup = this.#nextGroup;
    for (const { boxes, risks } of groups) {
      for (let box = 0; box < boxes.length; box++) {
        for (const spot of boxes[box].spots) {
          this.#groupAt[spot] = this.#nextGroup;
          this.#riskAt[spot] = risks[box];
        }
      }
      this.#nextGroup++;
    }
    return this;
  }

  isSeen(spot: number): boolean {
    return this.#groupAt[spot] >= this.#firstGroup;
  }

  isUnseen(spot: number): boolean {
    return this.frontier.state[spot] === UNKNOWN && !this.isSeen(spot);
  }

  /** For a spot that was unknown when the odds were found. */
  loadedRisk(spot: number): number {
    return this.isSeen(spot) ? this.#riskAt[spot] : this.#unseenRisk;
  }

  /** What lies off the board tells as little as a mine does, and counts as one. */
  riskAt(spot: number): number {
    const state = this.frontier.state[spot];
    if (state === UNKNOWN) return this.loadedRisk(spot);
    return state === OUTSIDE || state === MINED ? 1 : 0;
  }

  /** Whether no unknown spot outside the group lies beside it. Then only the count of mines links it to the rest. */
  isClosed({ boxes }: GroupOdds): boolean {
    const { around, steps, state } = this.frontier;
    for (const { spots } of boxes) {
      for (const spot of spots) {
        if (state[spot] !== UNKNOWN) continue;
        for (let rest = around[spot]; rest !== 0; rest &= rest - 1)
          if (this.#groupAt[spot + steps[lowestBit(rest)]] !== this.#groupAt[spot]) return false;
      }
    }
    return true;
  }

  unseenAround(spot: number): number {
    return countBits(this.frontier.around[spot] ^ this.#seenAround(spot));
  }

  #seenAround(spot: number): number {
    const { around, steps } = this.frontier;
    let seen = 0;
    for (let rest = around[spot]; rest !== 0; rest &= rest - 1)
      if (this.isSeen(spot + steps[lowestBit(rest)])) seen |= rest & -rest;
    return seen;
  }

  /** The chance that the number under a spot proves a cell safe, alone or with one other number. */
  prospect(spot: number): number {
    const { around, need, stride } = this.frontier;
    let zero = around[spot] === 0 ? 0 : this.#allAre(SAFE, spot, around[spot]);
    let chance = 0;

    for (let seers = seersOf(this.frontier, spot, this.#seenAround(spot)); seers !== 0; seers &= seers - 1) {
      const bit = lowestBit(seers);
      const other = spot + DOWN[bit] * stride + ACROSS[bit];
      const offset = offsetOf(DOWN[bit], ACROSS[bit]);
      const shared = around[spot] & shifted(around[other], offset);
      const ours = around[spot] ^ shared;
      const theirs = around[other] & ~shifted(shared | (1 << OWN_BIT), -offset);
      const theirSize = countBits(theirs);
      if (theirSize < need[other]) zero = 0;
      // It may show so little that our other cells are safe, or so much that theirs are.
      const canBeLow = ours !== 0 && theirSize <= need[other];
      const canBeHigh = theirs !== 0 && countBits(shared) >= need[other];
      const low = canBeLow ? this.#allAre(SAFE, spot, ours) * this.#allAre(MINED, other, theirs) : 0;
      const high = canBeHigh ? this.#allAre(MINED, spot, ours) * this.#allAre(SAFE, other, theirs) : 0;
      chance = Math.max(chance, low + high);
    }
    return Math.min(Math.max(chance, zero), 1);
  }

  /** The same for a guess, which by being safe may settle a number, and so prove more before it shows its own. */
  prospectOfGuess(spot: number): number {
    const { frontier } = this;
    if (!this.isSeen(spot)) return this.prospect(spot);
    return frontier.suppose(() => {
      const first = frontier.proved.length;
      frontier.prove(spot, false);
      settleNumbers(frontier);
      let stall = 1 - this.prospect(spot);
      for (let index = first + 1; index < frontier.proved.length; index++) {
        const other = frontier.proved[index];
        if (frontier.state[other] === SAFE) stall *= (1 - this.prospect(other)) * STALLS_LEFT_BY_SAFE_CELL;
      }
      return 1 - stall;
    });
  }

  #allAre(state: typeof SAFE | typeof MINED, spot: number, mask: number): number {
    let chance = 1;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const risk = this.loadedRisk(spot + this.frontier.steps[lowestBit(rest)]);
      chance *= state === MINED ? risk : 1 - risk;
    }
    return chance;
  }
}
