/** Twice a variable's number says that it is true, and one more than that says that it is false. */
export type Literal = number;

export const literalOf = (variable: number): Literal => variable << 1;
export const variableOf = (literal: Literal): number => literal >> 1;
export const not = (literal: Literal): Literal => literal ^ 1;

export const TRUE = 1;
export const OPEN = 0;
export const FALSE = -1;

/** Stands for what a broken constraint implies. */
export const CONFLICT: Literal = -1;

export interface Constraint {
  /** The true literals from which it drew another, or by which it is broken. Few are ever asked for. */
  causesOf(effect: Literal, trail: Trail): Literal[];
}

/** The literals that are true, in the order in which they became so. Each decision opens a level. */
export class Trail {
  /** By literal. */
  readonly value: Int8Array;
  /** By variable. A decision has no reason. */
  readonly level: Int32Array;
  readonly position: Int32Array;
  readonly reason: (Constraint | undefined)[];
  readonly literals: Int32Array;
  size = 0;
  /** How many of the literals have had their consequences drawn. */
  propagated = 0;
  /** The position of each decision. */
  readonly decisions: number[] = [];

  constructor(variables: number) {
    this.value = new Int8Array(2 * variables);
    this.level = new Int32Array(variables);
    this.position = new Int32Array(variables);
    this.reason = new Array(variables).fill(undefined);
    this.literals = new Int32Array(variables);
  }

  push(literal: Literal, reason?: Constraint): void {
    const variable = variableOf(literal);
    this.value[literal] = TRUE;
    this.value[not(literal)] = FALSE;
    this.level[variable] = this.decisions.length;
    this.position[variable] = this.size;
    this.reason[variable] = reason;
    this.literals[this.size++] = literal;
  }

  pop(): Literal {
    const literal = this.literals[--this.size];
    this.value[literal] = this.value[not(literal)] = OPEN;
    return literal;
  }

  levelOf(literal: Literal): number {
    return this.level[variableOf(literal)];
  }
}
