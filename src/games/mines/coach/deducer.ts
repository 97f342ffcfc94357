import type { Deadline } from "../../common/deadline.js";
import { neighbours } from "../../common/grid.js";
import { groupBy, sum } from "../../common/lists.js";
import { LEVELS, type Level } from "../../contract/technique.js";
import { isOpen } from "../rules/puzzle.js";
import { isDecisive, settleNumbers } from "../solver/deductions.js";
import { type Frontier, MINED, OPEN, SAFE, UNKNOWN } from "../solver/frontier.js";
import { DEDUCTIONS } from "../techniques/index.js";
import { singleStep } from "../techniques/single.js";
import { clueAt, type MinesStep, settledIn } from "../techniques/step.js";

/** How many numbers are looked at together, of which the best step is taken. */
const NUMBERS_COMPARED = 64;
/** An uncovered cell tells more than a flag. */
const WORTH_OF_SAFE = 2;

/** The techniques in groups that are equally easy to see. */
const RANKS = [...groupBy(DEDUCTIONS, ({ rank }) => rank).values()];

const ranksUpTo = (level: Level) => RANKS.filter(([first]) => LEVELS.indexOf(first.level) <= LEVELS.indexOf(level));

/** Reasons on a frontier by the named techniques, and remembers why each cell is what it is. */
export class Deducer {
  readonly frontier: Frontier;

  /** By rank: the numbers to try its techniques on. A number that changes starts at the first, and moves up if none fits. */
  readonly #waiting = RANKS.map(() => new Set<number>());

  readonly #stepFor = new Map<number, MinesStep>();

  constructor(frontier: Frontier) {
    this.frontier = frontier;
  }

  /** The step that settled a cell. There is none if it is unknown, or was taken as given. */
  stepFor(cell: number): MinesStep | undefined {
    return this.#stepFor.get(cell);
  }

  take(step: MinesStep): void {
    for (const cell of this.#apply(step)) this.#stepFor.set(cell, step);
  }

  /** Takes in what some cells show, if it is a number, going outwards through zeros. Returns how many were new. */
  read(targets: readonly number[], glyphs: ArrayLike<string>): number {
    const { frontier } = this;
    const cells = [...targets];
    let opened = 0;
    for (const cell of cells) {
      const spot = frontier.spotOf(cell);
      if (frontier.state[spot] === OPEN || !isOpen(glyphs[cell])) continue;
      if (frontier.state[spot] === UNKNOWN) frontier.prove(spot, false);
      const found = frontier.neighbourSteps.filter((step) => frontier.state[spot + step] === MINED).length;
      frontier.open(spot, Number(glyphs[cell]) - found);
      opened++;
      if (glyphs[cell] === "0") cells.push(...neighbours(frontier, cell));
    }
    return opened;
  }

  /** A step that needs only one number, beside the latest change. It compares none, and so is quicker than `easiest`. */
  obvious(): MinesStep | undefined {
    const { frontier } = this;
    for (let spot = frontier.stale.pop(); spot !== undefined; spot = frontier.stale.pop()) {
      if (isDecisive(frontier, spot)) return singleStep(clueAt(frontier, spot));
      if (frontier.around[spot] !== 0) this.#waiting[1].add(spot);
    }
    return undefined;
  }

  takeObvious(): void {
    for (let step = this.obvious(); step; step = this.obvious()) this.take(step);
  }

  /** The step that is easiest to see, and among equals the one that leads furthest. */
  easiest(deadline: Deadline, level: Level = "expert"): MinesStep | undefined {
    const { frontier } = this;
    for (const spot of frontier.stale.splice(0)) this.#waiting[0].add(spot);
    for (const rank of ranksUpTo(level).keys()) {
      const steps = this.#findWaiting(rank, deadline);
      if (steps.length > 0) return this.#best(steps);
    }
    return undefined;
  }

  /**
   * The steps that lead to a goal, by the easiest techniques on these numbers, with none that it does not need.
   * Nothing is taken.
   */
  argue(
    isGoal: (step: MinesStep) => boolean,
    numbers: readonly number[],
    level: Level,
    deadline: Deadline,
  ): MinesStep[] | undefined {
    const supposed = new Map<number, MinesStep>();
    return this.frontier.suppose(() => {
      for (;;) {
        const steps = this.#findAny(numbers, level, deadline);
        if (steps.length === 0) return undefined;
        const goals = steps
          .filter(isGoal)
          .map((step) => withPremises(step, (cell) => supposed.get(cell), supposed.values()));
        if (goals.length > 0) return goals.reduce((a, b) => (b.length < a.length ? b : a));
        for (const step of steps) for (const cell of this.#apply(step)) supposed.set(cell, step);
      }
    });
  }

  /** The easiest step below expert that reaches a goal by itself, though easier steps that do not may be on offer. */
  oneStep(isGoal: (step: MinesStep) => boolean, numbers: readonly number[], deadline: Deadline): MinesStep | undefined {
    const undecided = numbers.filter((spot) => !isDecisive(this.frontier, spot));
    for (const technique of ranksUpTo("hard").flat()) {
      const step = technique.find(this.frontier, undecided, deadline).find(isGoal);
      if (step) return step;
    }
    return undefined;
  }

  #findAny(numbers: readonly number[], level: Level, deadline: Deadline): MinesStep[] {
    const live = numbers.filter((spot) => this.frontier.around[spot] !== 0);
    if (deadline()) return [];
    for (const techniques of ranksUpTo(level)) {
      const steps = techniques.flatMap((technique) => technique.find(this.frontier, live, deadline));
      if (steps.length > 0) return steps;
    }
    return [];
  }

  #findWaiting(rank: number, deadline: Deadline): MinesStep[] {
    const { frontier } = this;
    const [techniques, waiting] = [RANKS[rank], this.#waiting[rank]];
    const find = (numbers: readonly number[]) => techniques.flatMap((each) => each.find(frontier, numbers, deadline));
    while (waiting.size > 0 && techniques[0].level !== "expert") {
      deadline();
      const numbers: number[] = [];
      for (const spot of waiting) {
        if (frontier.around[spot] === 0) waiting.delete(spot);
        else if (numbers.push(spot) === NUMBERS_COMPARED) break;
      }
      const steps = find(numbers);
      if (steps.length > 0) return steps;
      for (const spot of numbers) {
        waiting.delete(spot);
        this.#waiting[rank + 1].add(spot);
      }
    }
    if (!techniques.some(({ reachesFar }) => reachesFar)) return [];
    frontier.dropSpentNumbers();
    return find(frontier.numbers);
  }

  /** The shortest, then the one that leads furthest, then the one with the fewest known mines to take off. */
  #best(steps: readonly MinesStep[]): MinesStep {
    if (steps.length === 1) return steps[0];
    const scored = steps.map((step) => ({
      step,
      length: step.length ?? 0,
      reach: this.#reachOf(step),
      settled: settledIn(step).length,
      found: sum(step.clues.map(({ found }) => found.length)),
    }));
    scored.sort((a, b) => a.length - b.length || b.reach - a.reach || b.settled - a.settled || a.found - b.found);
    return scored[0].step;
  }

  /** How much a step settles, with all that single numbers then add. */
  #reachOf(step: MinesStep): number {
    const { frontier } = this;
    const before = frontier.proved.length;
    return frontier.suppose(() => {
      this.#apply(step);
      settleNumbers(frontier);
      return frontier.proved
        .slice(before)
        .reduce((total, spot) => total + (frontier.state[spot] === SAFE ? WORTH_OF_SAFE : 1), 0);
    });
  }

  /** Proves a step's cells, and returns those that were not known before. */
  #apply(step: MinesStep): number[] {
    const { frontier } = this;
    const news = settledIn(step).filter((cell) => frontier.stateOf(cell) === UNKNOWN);
    // A step by the count may settle thousands of cells, all the same way, and that list is not searched for each.
    for (const cell of news) frontier.prove(frontier.spotOf(cell), step.safe.length === 0 || step.mines.includes(cell));
    return news;
  }
}

/** A step, after the earlier ones that it rests on. The count of mines rests on `all` of them. */
export function withPremises(
  last: MinesStep,
  stepFor: (cell: number) => MinesStep | undefined,
  all: Iterable<MinesStep> = [],
): MinesStep[] {
  const steps = new Set<MinesStep>();
  const add = (step: MinesStep | undefined): void => {
    if (!step || steps.has(step)) return;
    for (const { need, found, cleared } of step.clues) {
      for (const cell of found) add(stepFor(cell));
      // A number that has all its mines says the same whatever else is known to be safe.
      if (need > 0) for (const cell of cleared) add(stepFor(cell));
    }
    steps.add(step);
  };
  if (last.usesCount) for (const step of all) steps.add(step);
  add(last);
  return [...steps];
}
