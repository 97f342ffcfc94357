import type { Deadline } from "../../deadline.js";
import { sum } from "../../grid.js";
import type { Inference, Reasoner } from "./reasoner.js";

/** Why a supposition fails: its chain of inferences breaks the board, or ends in cases that all do. */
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

/** Finds short refutations. It leaves the reasoner's board as it was. */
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
    reasoner.board.save();
    reasoner.board.mark(cell, isShip);
    reasoner.trail = chain;
    const held = reasoner.readClues() && reasoner.settle();
    reasoner.trail = undefined;
    const cases = held ? this.#split(mostDeadEnds) : [];
    reasoner.board.restore();
    return cases && { cell, isShip, chain, cases };
  }

  /** Tries a cell both ways, choosing the one that leaves the least to be done. */
  #split(mostDeadEnds: number): Refutation[] | undefined {
    if (mostDeadEnds < 2 || this.#deadline()) return undefined;
    this.#splits++;
    let best: Supposition | undefined;
    let leastWork = Infinity;
    for (const cell of this.#reasoner.board.unknownCells()) {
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

  /** 0 if the supposition breaks the board; otherwise more than the cells that it leaves unknown. */
  #unknownAfter(cell: number, isShip: boolean): number {
    const { board } = this.#reasoner;
    board.save();
    board.mark(cell, isShip);
    const unknown = this.#reasoner.settle() ? 1 + board.countUnknown() : 0;
    board.restore();
    return unknown;
  }

  /** Drops every inference and case that the contradiction does not need, from the last to the first. */
  #trim(proof: Refutation): void {
    const { board, fleet } = this.#reasoner;
    board.save();
    board.mark(proof.cell, proof.isShip);
    const steps = [];
    for (const inference of proof.chain) {
      if (board.broken) break;
      board.save();
      inference.deduction(board, fleet, inference.subject);
      steps.push(inference);
    }
    if (board.broken) proof.cases = [];
    for (const each of proof.cases) this.#trim(each);
    proof.chain = [];
    const withoutSplit = proof.cases.find(({ chain, cases }) => this.#breaks(chain, cases));
    if (withoutSplit) [proof.chain, proof.cases] = [withoutSplit.chain, withoutSplit.cases];
    for (const inference of steps.reverse()) {
      board.restore();
      if (!this.#breaks(proof.chain, proof.cases)) proof.chain.unshift(inference);
    }
    board.restore();
  }

  #breaks(chain: readonly Inference[], cases: readonly Refutation[], supposed?: Supposition): boolean {
    const { board, fleet } = this.#reasoner;
    board.save();
    if (supposed) board.mark(supposed.cell, supposed.isShip);
    for (let link = 0; link < chain.length && !board.broken; link++)
      chain[link].deduction(board, fleet, chain[link].subject);
    const breaks =
      board.broken || (cases.length > 0 && cases.every((each) => this.#breaks(each.chain, each.cases, each)));
    board.restore();
    return breaks;
  }
}
