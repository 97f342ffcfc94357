import type { Deadline } from "../../game.js";
import { sum } from "../../grid.js";
import type { Inference, Reasoner } from "./reasoner.js";

/** Why a supposition fails: its chain of inferences breaks the chart, or ends in cases that all do. */
export interface Refutation {
  readonly cell: number;
  readonly isShip: boolean;
  chain: Inference[];
  cases: Refutation[];
}

export interface Supposition {
  readonly cell: number;
  readonly isShip: boolean;
}

/** Nobody could follow an argument with more dead ends than this. */
const MOST_DEAD_ENDS = 256;
/** How many rival arguments are worked out in full before the shortest is taken. */
const CHAINS_COMPARED = 16;
const SPLITS_COMPARED = 3;
/** How many choices of a cell to split on may be spent on bettering an argument that is already found. */
const SPLITS_FOR_IMPROVING = 60;

export const lengthOfProof = ({ chain, cases }: Refutation): number => chain.length + sum(cases.map(lengthOfProof));

const deadEnds = ({ cases }: Refutation): number => Math.max(1, sum(cases.map(deadEnds)));

/** Finds short refutations. It leaves the reasoner's chart as it was. */
export class Prover {
  readonly #reasoner: Reasoner;
  readonly #deadline: Deadline;
  #splits = 0;

  constructor(reasoner: Reasoner, deadline: Deadline) {
    this.#reasoner = reasoner;
    this.#deadline = deadline;
  }

  /** The shortest refutation without cases, of any of the suppositions. */
  shortestChain(suppositions: readonly Supposition[]): Refutation | undefined {
    const chains = suppositions.flatMap((each) => this.#refute(each, 1) ?? []);
    return this.#shortest(chains.sort((a, b) => a.chain.length - b.chain.length).slice(0, CHAINS_COMPARED));
  }

  /** A refutation with few cases. Suppositions that settle the most cells come first, as they have the least left to try. */
  fewestCases(suppositions: readonly Supposition[], isFalse: (each: Supposition) => boolean): Refutation | undefined {
    const ranked = suppositions
      .map((each) => ({ each, unknown: this.#unknownAfter(each.cell, each.isShip) }))
      .sort((a, b) => a.unknown - b.unknown);
    for (let most = 4; most <= MOST_DEAD_ENDS; most *= 4) {
      const found: Refutation[] = [];
      this.#splits = 0;
      for (const { each } of ranked) {
        if (this.#splits > Math.max(SPLITS_FOR_IMPROVING, 3 * most) || found.length === SPLITS_COMPARED) break;
        const proof = isFalse(each) && this.#refute(each, Math.min(most, ...found.map(deadEnds)));
        if (proof) found.push(proof);
      }
      if (found.length > 0) return this.#shortest(found);
    }
    return undefined;
  }

  #shortest(proofs: Refutation[]): Refutation | undefined {
    for (const proof of proofs) this.#trim(proof);
    return proofs.sort((a, b) => lengthOfProof(a) - lengthOfProof(b))[0];
  }

  #refute({ cell, isShip }: Supposition, mostDeadEnds: number): Refutation | undefined {
    const reasoner = this.#reasoner;
    const chain: Inference[] = [];
    reasoner.chart.save();
    reasoner.chart.mark(cell, isShip);
    reasoner.trail = chain;
    const held = reasoner.readClues() && reasoner.settle();
    reasoner.trail = undefined;
    const cases = held ? this.#split(mostDeadEnds) : [];
    reasoner.chart.restore();
    return cases && { cell, isShip, chain, cases };
  }

  /** Tries a cell both ways, choosing the one that leaves the least to be done. */
  #split(mostDeadEnds: number): Refutation[] | undefined {
    if (mostDeadEnds < 2 || this.#deadline()) return undefined;
    this.#splits++;
    let best: Supposition | undefined;
    let leastWork = Infinity;
    for (const cell of this.#reasoner.chart.unknownCells()) {
      const asShip = this.#unknownAfter(cell, true) ** 4;
      if (asShip >= leastWork) continue;
      const asWater = this.#unknownAfter(cell, false) ** 4;
      if (asShip + asWater >= leastWork) continue;
      [best, leastWork] = [{ cell, isShip: asShip <= asWater }, asShip + asWater];
    }
    const first = best && this.#refute(best, mostDeadEnds - 1);
    const second = first && this.#refute({ cell: first.cell, isShip: !first.isShip }, mostDeadEnds - deadEnds(first));
    return second && [first, second];
  }

  /** 0 if the supposition breaks the chart; otherwise more than the cells that it leaves unknown. */
  #unknownAfter(cell: number, isShip: boolean): number {
    const { chart } = this.#reasoner;
    chart.save();
    chart.mark(cell, isShip);
    const unknown = this.#reasoner.settle() ? 1 + chart.countUnknown() : 0;
    chart.restore();
    return unknown;
  }

  /** Drops every inference and case that the contradiction does not need, from the last to the first. */
  #trim(proof: Refutation): void {
    const { chart, fleet } = this.#reasoner;
    chart.save();
    chart.mark(proof.cell, proof.isShip);
    const steps = [];
    for (const inference of proof.chain) {
      if (chart.broken) break;
      chart.save();
      inference.deduction(chart, fleet, inference.subject);
      steps.push(inference);
    }
    if (chart.broken) proof.cases = [];
    for (const each of proof.cases) this.#trim(each);
    proof.chain = [];
    const withoutSplit = proof.cases.find(({ chain, cases }) => this.#breaks(chain, cases));
    if (withoutSplit) [proof.chain, proof.cases] = [withoutSplit.chain, withoutSplit.cases];
    for (const inference of steps.reverse()) {
      chart.restore();
      if (!this.#breaks(proof.chain, proof.cases)) proof.chain.unshift(inference);
    }
    chart.restore();
  }

  #breaks(chain: readonly Inference[], cases: readonly Refutation[], supposed?: Supposition): boolean {
    const { chart, fleet } = this.#reasoner;
    chart.save();
    if (supposed) chart.mark(supposed.cell, supposed.isShip);
    for (let link = 0; link < chain.length && !chart.broken; link++)
      chain[link].deduction(chart, fleet, chain[link].subject);
    const breaks =
      chart.broken || (cases.length > 0 && cases.every((each) => this.#breaks(each.chain, each.cases, each)));
    chart.restore();
    return breaks;
  }
}
