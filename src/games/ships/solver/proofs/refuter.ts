import type { Deadline } from "../../../common/deadline.js";
import { sum } from "../../../common/lists.js";
import type { Inference, Reasoner } from "../board/reasoner.js";
import { type Choice, choicesOn, placesOf } from "./choices.js";
import { ABOVE, type Case, linksOfCase, type Proof, trim } from "./proof.js";
import { refutationOf } from "./prover.js";
import { toTheEnd } from "./reach.js";
import { addsShip, keyOf, trying, type Way } from "./way.js";

/** A way to be refuted, and how many links that is expected to take. */
interface Estimate {
  readonly way: Way;
  readonly links: number;
}

/** How to go through a choice: the ways to refute, the quickest first, and those that need only be listed. */
interface Plan {
  readonly choice: Choice;
  readonly ways: readonly Way[];
  readonly passed: readonly Way[];
  readonly links: number;
}

/** Effort is counted in the cells of the boards that are tried. Past this much, nobody could follow the result. */
const MOST_EFFORT = 10_000_000;

/** The links that it takes to refute a way that leaves so many cells unknown, as fitted to hard 10x10 puzzles. */
const linksForUnknown = (cells: number) => 8 + (cells / 10) ** 3;

const totalOf = (estimates: readonly Estimate[]): number => sum(estimates.map(({ links }) => links));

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

  /** Later cases may cite the result, until it is forgotten. */
  refute(way: Way): Case | undefined {
    if (this.#refuted.has(keyOf(way))) return { way, chain: [], fails: true, cited: ABOVE };
    const { chain, failure, outlook: split } = this.#follow(way, () => this.#split());
    if (failure || split) this.#refuted.add(keyOf(way));
    if (!split) return failure;
    const trimmed = trying(this.#reasoner.board, way, () => trim(this.#reasoner, chain, split));
    return { way, chain: trimmed, split, fails: true };
  }

  forget(cases: Iterable<Case>): void {
    for (const { way, cited } of cases) if (cited === undefined) this.#refuted.delete(keyOf(way));
  }

  /** The plan that looks shortest. There is one as long as a ship is left to place. */
  plan(): Plan | undefined {
    const { board, fleet } = this.#reasoner;
    const choices = choicesOn(board, fleet).sort((a, b) => a.ways.length - b.ways.length);
    const longest = placesOf(board, fleet, fleet.longest, Infinity);
    if (!longest) return undefined;
    const others = choices.filter(({ chooser, subject }) => chooser !== placesOf || subject !== longest.subject);
    let best: Plan | undefined;
    for (const choice of [longest, ...others]) best = this.#planFor(choice, best?.links ?? Infinity) ?? best;
    return best;
  }

  /** Follows a way by single inferences. Either that is its failure, or `look` is called where they end. */
  #follow<T>(way: Way, look: () => T): { chain: Inference[]; failure?: Case; outlook?: T } {
    const { board } = this.#reasoner;
    const chain: Inference[] = [];
    const looked = trying(board, way, () => {
      toTheEnd(this.#reasoner, chain);
      return board.broken ? undefined : { outlook: look() };
    });
    return looked
      ? { chain, ...looked }
      : { chain, failure: refutationOf(this.#reasoner, { way, chain, isOpenEnded: true }) };
  }

  /** Shows that every way of some choice fails. */
  #split(): Proof | undefined {
    const plan = this.plan();
    if (!plan || this.isSpent) return undefined;
    const { choice, ways, passed } = plan;
    const cases: Case[] = [];
    for (const way of ways) {
      const refutation = this.refute(way);
      if (!refutation) break;
      cases.push(refutation);
    }
    this.forget(cases);
    return cases.length === ways.length ? { choice, cases, granted: [], passed } : undefined;
  }

  /** Gives up as soon as the plan looks as long as `bound`. With several ships to place, it passes over the costliest ways. */
  #planFor(choice: Choice, bound: number): Plan | undefined {
    const options: { way: Way; estimates: Estimate[] }[] = [];
    const toRefute = () => options.slice(choice.need - 1).flatMap(({ estimates }) => estimates);
    const links = () => choice.need + totalOf(toRefute());
    for (const way of choice.ways) {
      options.push({ way, estimates: this.#estimate(way) });
      options.sort((a, b) => totalOf(b.estimates) - totalOf(a.estimates));
      if (links() >= bound) return undefined;
    }
    const quickestFirst = toRefute().sort((a, b) => a.links - b.links);
    const passed = options.slice(0, choice.need - 1).map(({ way }) => way);
    return { choice, ways: quickestFirst.map(({ way }) => way), passed, links: links() };
  }

  /** The way as a whole, or its finer ways if they look quicker one by one. */
  #estimate(way: Way): Estimate[] {
    if (this.#refuted.has(keyOf(way))) return [{ way, links: 0 }];
    const { board } = this.#reasoner;
    this.#effort += board.width * board.height;
    this.#deadline();
    const { failure, outlook: links = 0 } = this.#follow(way, () => linksForUnknown(board.countUnknown()));
    if (failure) return [{ way, links: linksOfCase(failure) }];
    if (way.finer.length === 0) return [{ way, links }];
    const finer: Estimate[] = [];
    for (const each of way.finer) {
      finer.push(...this.#estimate(each));
      // A way that adds no ship cell could lead to the same choice again.
      if (addsShip(board, way) && totalOf(finer) > links) return [{ way, links }];
    }
    return finer;
  }
}
