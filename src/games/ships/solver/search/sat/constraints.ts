import { CONFLICT, type Constraint, FALSE, type Literal, not, OPEN, TRUE, type Trail, variableOf } from "./trail.js";

/** All that follows from one literal alone. */
export class Implications implements Constraint {
  readonly cause: Literal;
  readonly effects: Literal[] = [];

  constructor(cause: Literal) {
    this.cause = cause;
  }

  /** Says whether it holds. */
  propagate(trail: Trail): boolean {
    const { effects } = this;
    for (let index = 0; index < effects.length; index++) {
      const value = trail.value[effects[index]];
      if (value === FALSE) return false;
      if (value === OPEN) trail.push(effects[index], this);
    }
    return true;
  }

  causesOf(effect: Literal, { value }: Trail): Literal[] {
    if (effect !== CONFLICT) return [this.cause];
    return [this.cause, not(this.effects.find((each) => value[each] === FALSE) as Literal)];
  }
}

/** At least one of the literals is true. Only the first two are watched, and the first is the one that it implies. */
export class Clause implements Constraint {
  readonly literals: Literal[];
  /** Over how many levels it was spread when it was learned: the fewer, the more useful. */
  readonly glue: number;
  isForgotten = false;

  constructor(literals: Literal[], glue = 0) {
    this.literals = literals;
    this.glue = glue;
  }

  /** Makes the other watched literal the first, and looks for one to watch in place of the false one. */
  replaceWatch(falsified: Literal, value: Int8Array): boolean {
    const { literals } = this;
    if (literals[0] === falsified) literals[0] = literals[1];
    literals[1] = falsified;
    if (value[literals[0]] === TRUE) return false;
    for (let index = 2; index < literals.length; index++) {
      if (value[literals[index]] === FALSE) continue;
      literals[1] = literals[index];
      literals[index] = falsified;
      return true;
    }
    return false;
  }

  causesOf(effect: Literal): Literal[] {
    const causes: Literal[] = [];
    for (const literal of this.literals) if (literal !== effect) causes.push(not(literal));
    return causes;
  }
}

export interface Term {
  readonly literal: Literal;
  readonly weight: number;
}

/** The weights of the true literals add up to at most a bound. */
export class Sum implements Constraint {
  /** The bound, less the weights of the literals propagated so far. */
  slack: number;
  readonly #bound: number;
  /** Heaviest first. */
  readonly #literals: Literal[];
  readonly #weights: number[];

  constructor(terms: readonly Term[], bound: number) {
    const sorted = terms.toSorted((a, b) => b.weight - a.weight);
    this.slack = this.#bound = bound;
    this.#literals = sorted.map((term) => term.literal);
    this.#weights = sorted.map((term) => term.weight);
  }

  /** Says whether it holds. */
  propagate(trail: Trail): boolean {
    if (this.slack < 0) return false;
    const literals = this.#literals;
    for (let index = 0; index < literals.length && this.#weights[index] > this.slack; index++) {
      if (trail.value[literals[index]] === OPEN) trail.push(not(literals[index]), this);
    }
    return true;
  }

  causesOf(effect: Literal, { value, position, propagated }: Trail): Literal[] {
    const literals = this.#literals;
    const before = effect === CONFLICT ? propagated : position[variableOf(effect)];
    const causes: Literal[] = [];
    let room = this.#bound - (effect === CONFLICT ? 0 : this.#weights[literals.indexOf(not(effect))]);
    for (let index = 0; room >= 0; index++) {
      if (value[literals[index]] !== TRUE || position[variableOf(literals[index])] >= before) continue;
      causes.push(literals[index]);
      room -= this.#weights[index];
    }
    return causes;
  }
}
