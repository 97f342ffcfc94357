import { Clause, Implications, Sum, type Term } from "./constraints.js";
import { type Constraint, FALSE, type Literal, not, OPEN, TRUE, Trail } from "./trail.js";

/** While the blocker is true the clause holds, and need not be looked at. */
interface Watch {
  readonly clause: Clause;
  blocker: Literal;
}

interface Share {
  readonly sum: Sum;
  readonly weight: number;
}

/** What a literal sets off when it becomes true. */
class Triggers extends Implications {
  readonly shares: Share[] = [];
  watches: Watch[] = [];
}

/** Constraints on some variables, and what follows from them on a trail. */
export class Formula {
  readonly trail: Trail;
  /** Set once it is known that nothing meets the constraints. */
  isRefuted = false;
  readonly #triggers: Triggers[];
  readonly #learned: Clause[] = [];

  constructor(variables: number) {
    this.trail = new Trail(variables);
    this.#triggers = Array.from({ length: 2 * variables }, (_, literal) => new Triggers(literal));
  }

  /** Like the sums, implications must all be added before anything is propagated. */
  implies(cause: Literal, effect: Literal): void {
    this.#triggers[cause].effects.push(effect);
    this.#triggers[not(effect)].effects.push(not(cause));
  }

  atMost(terms: readonly Term[], bound: number): void {
    const sum = new Sum(terms, bound);
    for (const { literal, weight } of terms) this.#triggers[literal].shares.push({ sum, weight });
    if (!sum.propagate(this.trail)) this.isRefuted = true;
  }

  atLeast(terms: readonly Term[], bound: number): void {
    const opposites = terms.map(({ literal, weight }) => ({ literal: not(literal), weight }));
    this.atMost(opposites, terms.reduce((total, { weight }) => total + weight, 0) - bound);
  }

  /** Needs a trail with no decision. */
  anyOf(literals: readonly Literal[]): void {
    const { value } = this.trail;
    if (literals.some((literal) => value[literal] === TRUE)) return;
    const open = literals.filter((literal) => value[literal] === OPEN);
    if (open.length === 0) this.isRefuted = true;
    else if (open.length === 1) this.trail.push(open[0]);
    else this.#watch(new Clause(open));
  }

  /** Takes a clause whose literals are all false but the first, and the second of them is the latest. */
  learn(clause: Clause): void {
    this.trail.push(clause.literals[0], clause);
    if (clause.literals.length === 1) return;
    this.#watch(clause);
    this.#learned.push(clause);
  }

  /** Forgets the less useful half of the learned clauses, if there are more than so many. */
  forgetBeyond(most: number): void {
    if (this.#learned.length <= most) return;
    const ranked = this.#learned.reverse().sort((a, b) => a.glue - b.glue);
    for (const clause of ranked.splice(most >> 1)) clause.isForgotten = true;
    for (const triggers of this.#triggers) {
      triggers.watches = triggers.watches.filter(({ clause }) => !clause.isForgotten);
    }
  }

  /** Draws all consequences, or stops at a broken constraint and returns it. */
  propagate(): Constraint | undefined {
    const { trail } = this;
    while (trail.propagated < trail.size) {
      const triggers = this.#triggers[trail.literals[trail.propagated++]];
      const broken =
        this.#takeShares(triggers.shares) ?? (triggers.propagate(trail) ? this.#visitWatches(triggers) : triggers);
      if (broken) return broken;
    }
    return undefined;
  }

  /** Takes the last literal off the trail. */
  retract(): Literal {
    const { trail } = this;
    const literal = trail.pop();
    if (trail.propagated <= trail.size) return literal;
    trail.propagated--;
    const { shares } = this.#triggers[literal];
    for (let index = 0; index < shares.length; index++) shares[index].sum.slack += shares[index].weight;
    return literal;
  }

  #watch(clause: Clause): void {
    const [first, second] = clause.literals;
    this.#triggers[not(first)].watches.push({ clause, blocker: second });
    this.#triggers[not(second)].watches.push({ clause, blocker: first });
  }

  /** Every share is taken, even after a conflict, since `retract` gives them all back. */
  #takeShares(shares: readonly Share[]): Sum | undefined {
    let broken: Sum | undefined;
    for (let index = 0; index < shares.length; index++) {
      const { sum, weight } = shares[index];
      sum.slack -= weight;
      if (!broken && !sum.propagate(this.trail)) broken = sum;
    }
    return broken;
  }

  #visitWatches({ cause, watches }: Triggers): Clause | undefined {
    const { value } = this.trail;
    for (let index = watches.length - 1; index >= 0; index--) {
      const watch = watches[index];
      if (value[watch.blocker] === TRUE) continue;
      const { clause } = watch;
      const hasMoved = clause.replaceWatch(not(cause), value);
      watch.blocker = clause.literals[0];
      if (hasMoved) {
        this.#triggers[not(clause.literals[1])].watches.push(watch);
        watches[index] = watches[watches.length - 1];
        watches.pop();
      } else if (value[watch.blocker] === FALSE) return clause;
      else if (value[watch.blocker] === OPEN) this.trail.push(watch.blocker, clause);
    }
    return undefined;
  }
}
