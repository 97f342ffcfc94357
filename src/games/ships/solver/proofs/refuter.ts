import type { Deadline } from "../../../common/deadline.js";
import { supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { bestPlans, type Lead, linksOfLeads, type RefutationPlan } from "./plans.js";
import { ABOVE, type Case, linksOf, linksOfCase, type Proof, trim } from "./proof.js";
import { refutationOf } from "./prover.js";
import { toTheEnd } from "./reach.js";
import { keyOf, lay, type Way } from "./way.js";

/** Effort is counted in the cells of the boards that are tried. Past this much, nobody could follow the result. */
const MOST_EFFORT = 10_000_000;
/** Until this much is spent, several plans are carried out at each choice, and the shortest result is kept. */
const EFFORT_FOR_RIVALS = 500_000;
const RIVALS = 3;
/** A plan is dropped if it would not beat the best one even by taking only this share of its estimated links. */
const HOPE = 0.8;
/** The fewest links of a refutation with a choice in it: the way, the choice, a second way and its broken rule. */
const SHORTEST_SPLIT = 4;

/** Estimates of a refutation's links, fitted to hard 10x10 puzzles. Trimming takes out most of a long chain. */
const linksForChain = (length: number) => (length <= 1 ? 2 : 4 + length / 10);
const linksForUnknown = (cells: number) => 10 + (cells / 9) ** 2.5;

/** Refutes ways by cases within cases. It leaves the reasoner's board as it was. */
export class Refuter {
  readonly #reasoner: Reasoner;
  readonly #deadline: Deadline;
  /** The keys of the ways that later cases may cite. */
  readonly #refuted = new Set<string>();
  #effort = 0;

  constructor(reasoner: Reasoner, deadline: Deadline) {
    this.#reasoner = reasoner;
    this.#deadline = deadline;
  }

  get isSpent(): boolean {
    return this.#effort > MOST_EFFORT || this.#deadline();
  }

  plans(count: number): RefutationPlan[] {
    return bestPlans(this.#reasoner, (way) => this.#scout(way), count);
  }

  /** Later cases may cite the result, until it is forgotten. */
  refute(way: Way, most = Infinity): Case | undefined {
    if (this.#refuted.has(keyOf(way))) return { way, chain: [], fails: true, cited: ABOVE };
    const refutation = this.#workOut(way, most);
    if (refutation) this.#refuted.add(keyOf(way));
    return refutation;
  }

  forget(cases: Iterable<Case>): void {
    for (const { way, cited } of cases) if (cited === undefined) this.#refuted.delete(keyOf(way));
  }

  #workOut(way: Way, most: number): Case | undefined {
    const reasoner = this.#reasoner;
    const { board } = reasoner;
    board.save();
    lay(board, way);
    const chain = toTheEnd(reasoner, way);
    const { broken } = board;
    const split = broken || most < SHORTEST_SPLIT ? undefined : this.#split(most - 1);
    board.restore();
    if (broken) return refutationOf(reasoner, { way, chain });
    return (
      split &&
      supposing(board, () => {
        lay(board, way);
        return { way, chain: trim(reasoner, chain, split), split, fails: true };
      })
    );
  }

  #split(most: number): Proof | undefined {
    let best: Proof | undefined;
    for (const [rank, plan] of this.plans(this.#effort < EFFORT_FOR_RIVALS ? RIVALS : 1).entries()) {
      const bound = best ? linksOf(best) - 1 : most;
      if (this.isSpent || (rank > 0 && (HOPE * plan.links > bound || this.#effort > EFFORT_FOR_RIVALS))) break;
      best = this.#carryOut(plan, bound) ?? best;
    }
    return best;
  }

  #carryOut({ choice, leads, passed }: RefutationPlan, most: number): Proof | undefined {
    const cases: Case[] = [];
    let left = most - choice.need;
    for (let index = 0; index < leads.length && left >= 0; index++) {
      const refutation = this.refute(leads[index].way, left - HOPE * linksOfLeads(leads.slice(index + 1)));
      if (!refutation) break;
      cases.push(refutation);
      if (refutation.cited === undefined) left -= linksOfCase(refutation);
    }
    this.forget(cases);
    return cases.length === leads.length && left >= 0 ? { choice, cases, granted: [], passed } : undefined;
  }

  #scout(way: Way): Lead[] {
    if (this.#refuted.has(keyOf(way))) return [{ way, links: 0 }];
    const { board } = this.#reasoner;
    this.#effort += board.width * board.height;
    this.#deadline();
    const addsShip = (way.ship & board.unknown[way.line]) !== 0;
    board.save();
    lay(board, way);
    const { length } = toTheEnd(this.#reasoner, way);
    const { broken } = board;
    const whole = [{ way, links: broken ? linksForChain(length) : linksForUnknown(board.countUnknown()) }];
    board.restore();
    if (broken || way.finer.length === 0) return whole;
    const finer: Lead[] = [];
    for (const each of way.finer) {
      finer.push(...this.#scout(each));
      // A way that adds no ship cell could lead to the same choice again.
      if (addsShip && linksOfLeads(finer) > whole[0].links) return whole;
    }
    return finer;
  }
}
