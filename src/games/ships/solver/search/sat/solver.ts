import type { Meter } from "../meter.js";
import { ConflictAnalysis } from "./analysis.js";
import type { Formula } from "./formula.js";
import { type Constraint, type Literal, literalOf, not, OPEN, variableOf } from "./trail.js";

/** Each conflict counts for this much more than the one before it. */
const RECENCY = 1.03;
const GREATEST_BUMP = 1e100;
const CONFLICTS_PER_RESTART = 100;
const MOST_LEARNED = 8000;
const LITERALS_PER_WORK = 3;

/** The sequence 1 1 2 1 1 2 4 1 1 2 ..., from index 1. */
function luby(index: number): number {
  const half = 2 ** (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

/** Conflict-driven clause learning: decide, propagate, and learn from each conflict how far to jump back. */
export class SatSolver {
  readonly #formula: Formula;
  readonly #analysis: ConflictAnalysis;
  readonly #choices: readonly number[];
  /** By variable: its part in recent conflicts, and the literal that was last true. */
  readonly #activity: Float64Array;
  readonly #phase: Int32Array;
  #bump = 1;
  #restarts = 0;
  #untilRestart = 0;

  /** Only the `choices` are decided, so they must fix every other variable. */
  constructor(formula: Formula, choices: readonly number[], basics: number) {
    this.#formula = formula;
    this.#analysis = new ConflictAnalysis(formula.trail, basics);
    this.#choices = choices;
    this.#activity = new Float64Array(formula.trail.level.length);
    this.#phase = formula.trail.level.map((_, variable) => not(literalOf(variable)));
  }

  /** Goes on until the trail meets every constraint, and says so, or the formula is refuted, or the turn is over. */
  solve(meter: Meter): boolean {
    const formula = this.#formula;
    const { trail } = formula;
    while (!formula.isRefuted && meter.allowsMore) {
      const before = trail.propagated;
      const broken = formula.propagate();
      meter.spend(2 + (((trail.propagated - before) / LITERALS_PER_WORK) | 0));
      if (broken) this.#learnFrom(broken);
      else if (this.#untilRestart <= 0) this.#restart();
      else if (!this.#decide()) return true;
    }
    return false;
  }

  /** Forbids these literals to be all true at once, and looks near them next. */
  exclude(literals: readonly Literal[]): void {
    this.#jumpBack(0);
    this.#formula.anyOf(literals.map(not));
    for (const literal of literals) this.#phase[variableOf(literal)] = literal;
  }

  #decide(): boolean {
    const { trail } = this.#formula;
    const activity = this.#activity;
    let best = -1;
    for (const variable of this.#choices) {
      if (trail.value[literalOf(variable)] === OPEN && (best < 0 || activity[variable] > activity[best]))
        best = variable;
    }
    if (best < 0) return false;
    trail.decisions.push(trail.size);
    trail.push(this.#phase[best]);
    return true;
  }

  #learnFrom(broken: Constraint): void {
    const formula = this.#formula;
    if (formula.trail.decisions.length === 0) {
      formula.isRefuted = true;
      return;
    }
    const lesson = this.#analysis.lessonOf(broken);
    this.#jumpBack(lesson.literals.length > 1 ? formula.trail.levelOf(lesson.literals[1]) : 0);
    formula.learn(lesson);
    this.#raiseActivity(this.#analysis.involved);
    this.#untilRestart--;
  }

  #raiseActivity(variables: readonly number[]): void {
    const activity = this.#activity;
    for (const variable of variables) activity[variable] += this.#bump;
    this.#bump *= RECENCY;
    if (this.#bump < GREATEST_BUMP) return;
    for (let variable = 0; variable < activity.length; variable++) activity[variable] /= this.#bump;
    this.#bump = 1;
  }

  #restart(): void {
    this.#jumpBack(0);
    this.#untilRestart = CONFLICTS_PER_RESTART * luby(++this.#restarts);
    // The store grows, slowly, so that every search ends.
    this.#formula.forgetBeyond(MOST_LEARNED + this.#restarts);
  }

  #jumpBack(level: number): void {
    const { trail } = this.#formula;
    if (trail.decisions.length <= level) return;
    while (trail.size > trail.decisions[level]) {
      const literal = this.#formula.retract();
      this.#phase[variableOf(literal)] = literal;
    }
    trail.decisions.length = level;
  }
}
