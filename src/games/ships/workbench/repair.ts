import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import type { Size } from "../../common/grid.js";
import type { ShipsPuzzle } from "../rules/puzzle.js";
import { Reasoner } from "../solver/board/reasoner.js";
import type { Given, Solution } from "../solver/board/solution.js";
import { cellsApart, givenAt, shapeRows, solutionOf } from "../solver/board/solution.js";
import type { Sample } from "../solver/search/witnesses.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { supposingGivens } from "./givens.js";
import { hittingSet } from "./hitting-set.js";
import { rarestShapes, tellingGiven } from "./telling-given.js";

/** How many solutions are sampled before each given is chosen, and how many before fewer givens are sought. */
const SAMPLE = 10;
const WIDE_SAMPLE = 200;
/** In deadline checks: what each of those samples may take, and what all of the seeking of fewer givens may. */
const SEARCH_EFFORT = 3;
const WIDE_SAMPLE_EFFORT = 30;
const SHORTENING_EFFORT = 300;
/**
 * A repair that picks its own solution can be shortened only if a sample holds a fair share of the solutions. That is
 * likely if it is this short already.
 */
const longestToShorten = ({ width, height }: Size) => (width * height <= 100 ? 4 : 2);
/** How many solutions are tried as the one to be left. */
const MOST_TARGETS = 12;
/** So many rivals are looked at for one deadline check. Comparing one with the target counts as several looks. */
const RIVALS_PER_CHECK = 1000;
const LOOKS_PER_COMPARISON = 4;

export interface Repair {
  /** In the order in which they were chosen. */
  readonly givens: readonly Given[];
  /** The solution that they leave, as rows of shapes. */
  readonly solution: string[];
  /** If time ran out, the givens are only a start, and may leave other solutions too. */
  readonly isProved: boolean;
}

/** Starts from the setter's solution and those already found. */
export function witnessesOf({ solution }: ShipsPuzzle, found: readonly (readonly string[])[]): Witnesses {
  const others = found.filter((rows) => rows.join() !== solution?.join());
  return new Witnesses((solution ? [solution, ...others] : others).map(solutionOf));
}

/**
 * The fewest givens found that leave one solution: the setter's, if the puzzle names it, or else whichever takes
 * fewest. The witnesses must hold a solution. `patience` multiplies the work that goes into making them few.
 */
export const findRepair = (puzzle: ShipsPuzzle, witnesses: Witnesses, deadline: Deadline, patience = 1): Repair =>
  new Repairer(puzzle, witnesses, deadline, patience).run();

class Repairer {
  readonly #reasoner: Reasoner;
  readonly #wanted: Solution | undefined;
  readonly #witnesses: Witnesses;
  readonly #deadline: Deadline;
  readonly #patience: number;

  constructor(puzzle: ShipsPuzzle, witnesses: Witnesses, deadline: Deadline, patience: number) {
    this.#reasoner = Reasoner.of(puzzle);
    this.#wanted = puzzle.solution && solutionOf(puzzle.solution);
    this.#witnesses = witnesses;
    this.#deadline = deadline;
    this.#patience = patience;
  }

  run(): Repair {
    let givens = this.#grown();
    const isProved = leavesOne(this.#sample(givens, 0));
    if (isProved) givens = this.#shortened(this.#pruned(givens));
    const solution = this.#wanted ?? this.#sample(givens, 0).solutions[0];
    return { givens, solution: shapeRows(this.#reasoner.board, solution), isProved };
  }

  #sample(
    givens: readonly Given[],
    enough: number,
    deadline = afterChecks(SEARCH_EFFORT * this.#patience, this.#deadline),
  ): Sample {
    return supposingGivens(this.#reasoner, givens, () => this.#witnesses.sample(this.#reasoner, enough, deadline));
  }

  /** Adds the most telling given until one solution is left. */
  #grown(): readonly Given[] {
    const reasoner = this.#reasoner;
    const givens: Given[] = [];
    for (;;) {
      const sample = this.#sample(givens, SAMPLE * this.#patience);
      if (leavesOne(sample) || (givens.length > 0 && this.#deadline())) return givens;
      givens.push(supposingGivens(reasoner, givens, () => tellingGiven(reasoner, sample, this.#wanted)));
    }
  }

  /** Takes back each given that later ones made needless. */
  #pruned(givens: readonly Given[]): readonly Given[] {
    let kept = givens;
    for (const given of givens.slice(0, -1)) {
      const fewer = kept.filter((other) => other !== given);
      if (leavesOne(this.#sample(fewer, 2))) kept = fewer;
    }
    return kept;
  }

  /** Tries fewer givens that would do for the solutions met so far. Any others that they leave improve the next try. */
  #shortened(givens: readonly Given[]): readonly Given[] {
    const mayGain = this.#wanted || givens.length <= longestToShorten(this.#reasoner.board) * this.#patience;
    if (givens.length < 2 || !mayGain) return givens;
    const isSpent = afterChecks(SHORTENING_EFFORT * this.#patience, this.#deadline);
    this.#sample([], WIDE_SAMPLE, afterChecks(WIDE_SAMPLE_EFFORT, isSpent));
    let best = givens;
    while (best.length > 1 && !isSpent()) {
      const fewer = this.#fitToWitnesses(best.length - 1, isSpent);
      if (!fewer) break;
      const sample = this.#sample(fewer, 3 * SAMPLE, isSpent);
      if (leavesOne(sample)) best = fewer;
    }
    return best;
  }

  /** At most `most` givens that leave only one of the solutions met so far. */
  #fitToWitnesses(most: number, isSpent: Deadline): Given[] | undefined {
    const { board } = this.#reasoner;
    const { solutions } = this.#sample([], 0);
    // A solution with a rare shape is likely to need the fewest givens.
    const oddest = () => new Set([...rarestShapes(board, solutions).map(({ solution }) => solution), ...solutions]);
    let [owed, isOver] = [0, false];
    const spend = (rivals: number) => {
      for (owed += rivals; owed > 0 && !isOver; owed -= RIVALS_PER_CHECK) isOver = isSpent();
      return isOver;
    };
    for (const target of this.#wanted ? [this.#wanted] : [...oddest()].slice(0, MOST_TARGETS)) {
      if (spend(LOOKS_PER_COMPARISON * solutions.length)) break;
      const rivals = solutions.map((other) => cellsApart(board, target, other)).filter((cells) => cells.length > 0);
      rivals.sort((a, b) => a.length - b.length);
      const cells = hittingSet(rivals, most, spend);
      if (cells) return cells.map((cell) => givenAt(board, target, cell));
    }
    return undefined;
  }
}

export const leavesOne = ({ solutions, isAll }: Sample): boolean => isAll && solutions.length === 1;
