import { Clause, Implications } from "./constraints.js";
import { CONFLICT, type Constraint, type Literal, not, type Trail, variableOf } from "./trail.js";

const UNSEEN = 0;
/** Among the causes of the conflict, or implied by them. */
const BLAMED = 1;
const INDEPENDENT = 2;
/** How many steps back a cause is traced, in the hope that the others imply it. */
const DEEPEST_TRACE = 6;

/** Works out, from a conflict, a clause that will keep the search from meeting it again. */
export class ConflictAnalysis {
  /** The variables that took part in the last conflict. */
  involved: number[] = [];
  readonly #trail: Trail;
  readonly #basics: number;
  readonly #marks: Uint8Array;
  #traced: number[] = [];

  /** The first `basics` variables are those in terms of which clauses come out shortest. */
  constructor(trail: Trail, basics: number) {
    this.#trail = trail;
    this.#basics = basics;
    this.#marks = new Uint8Array(trail.level.length);
  }

  /** The clause's first literal is its only one of the last level, and its second is the latest of the rest. */
  lessonOf(broken: Constraint): Clause {
    const trail = this.#trail;
    this.involved = [];
    this.#traced = [];
    const earlier: Literal[] = [];
    const last = this.#traceToOneCause(broken, earlier);
    const basic = this.#inBasicTerms(earlier);
    const levels = new Set(basic.map((cause) => trail.levelOf(cause)));
    const literals = [not(last)];
    for (const cause of basic) {
      if (this.#isImplied(cause, levels, 0)) continue;
      literals.push(not(cause));
      if (trail.levelOf(cause) <= trail.levelOf(literals[1])) continue;
      literals[literals.length - 1] = literals[1];
      literals[1] = not(cause);
    }
    for (const variable of this.involved) this.#marks[variable] = UNSEEN;
    for (const variable of this.#traced) this.#marks[variable] = UNSEEN;
    return new Clause(literals, levels.size);
  }

  /** Replaces causes of the last level by their own causes until one is left (the first unique implication point). */
  #traceToOneCause(broken: Constraint, earlier: Literal[]): Literal {
    const trail = this.#trail;
    let [reason, effect] = [broken, CONFLICT];
    for (let pending = 0, position = trail.size; ; reason = trail.reason[variableOf(effect)] as Constraint) {
      for (const cause of reason.causesOf(effect, trail)) {
        if (!this.#blame(cause)) continue;
        if (trail.levelOf(cause) === trail.decisions.length) pending++;
        else earlier.push(cause);
      }
      do effect = trail.literals[--position];
      while (this.#marks[variableOf(effect)] === UNSEEN);
      if (--pending === 0) return effect;
    }
  }

  /** Says whether the cause is a new one. What holds without any decision is never to blame. */
  #blame(cause: Literal): boolean {
    const variable = variableOf(cause);
    if (this.#marks[variable] !== UNSEEN || this.#trail.level[variable] === 0) return false;
    this.#marks[variable] = BLAMED;
    this.involved.push(variable);
    return true;
  }

  /** One basic literal often implies dozens of the causes, and then stands for them all. */
  #inBasicTerms(causes: readonly Literal[]): Literal[] {
    const kept: Literal[] = [];
    for (const cause of causes) {
      const reason = variableOf(cause) < this.#basics ? undefined : this.#trail.reason[variableOf(cause)];
      if (!(reason instanceof Implications) || variableOf(reason.cause) >= this.#basics) kept.push(cause);
      else if (this.#blame(reason.cause)) kept.push(reason.cause);
    }
    return kept;
  }

  /** Whether a literal follows from blamed ones before it, which all belong to these levels. */
  #isImplied(literal: Literal, levels: ReadonlySet<number>, depth: number): boolean {
    const trail = this.#trail;
    const marks = this.#marks;
    const reason = trail.reason[variableOf(literal)];
    if (!reason || depth > DEEPEST_TRACE) return false;
    for (const cause of reason.causesOf(literal, trail)) {
      const variable = variableOf(cause);
      if (trail.level[variable] === 0) continue;
      if (marks[variable] === UNSEEN) {
        const follows = levels.has(trail.level[variable]) && this.#isImplied(cause, levels, depth + 1);
        marks[variable] = follows ? BLAMED : INDEPENDENT;
        this.#traced.push(variable);
      }
      if (marks[variable] === INDEPENDENT) return false;
    }
    return true;
  }
}
