import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { SHIP, type ShipsPuzzle } from "../rules/puzzle.js";
import { includesAll } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import type { Given, Solution } from "../solver/board/solution.js";
import { cellsApart, givenAt, middlesIn, shapeRows, shipsIn, solutionOf } from "../solver/board/solution.js";
import { leavesOne, type Sample, Witnesses } from "../solver/search/witnesses.js";
import { sampleWith } from "./givens.js";
import { rarestFirst } from "./rarity.js";
import { shortened } from "./shorten.js";

/** In deadline checks: what a proof that one solution is left may take, and all the seeking of fewer givens. */
const PROOF_EFFORT = 10;
const SHORTENING_EFFORT = 150;
/** A gamble is given up at its first check. */
const GAMBLE_EFFORT = 0;
const MOST_GAMBLES_LOST = 2;
const SMALL_BOARD = 100;
const FEW_SOLUTIONS = 200;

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
  /** The cells on which a gamble found no solution. */
  readonly #lost: number[] = [];
  #hasWon = false;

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
    if (isProved) givens = this.#pruned(givens);
    if (isProved && this.#mayBeShorter(givens))
      givens = shortened(this.#reasoner, this.#witnesses, givens, this.#wanted, this.#after(SHORTENING_EFFORT));
    const solution = this.#wanted ?? this.#sample(givens, 0).solutions[0];
    return { givens, solution: shapeRows(this.#reasoner.board, solution), isProved };
  }

  #after(effort: number): Deadline {
    return afterChecks(effort * this.#patience, this.#deadline);
  }

  #sample(givens: readonly Given[], enough = 2, effort = PROOF_EFFORT): Sample {
    return sampleWith(this.#reasoner, this.#witnesses, givens, enough, this.#after(effort));
  }

  /** Adds givens until one solution is left. */
  #grown(): readonly Given[] {
    const givens: Given[] = [];
    for (;;) {
      const sample = this.#sample(givens);
      if (leavesOne(sample) || (givens.length > 0 && this.#deadline())) return givens;
      givens.push(this.#gamble(givens) ?? this.#tellingGiven(givens, sample.solutions));
    }
  }

  /** While the solutions are very many, one of them has a ship on even the least likely cell. */
  #gamble(givens: readonly Given[]): Given | undefined {
    const { board } = this.#reasoner;
    const hasLostAll = () => this.#lost.length === MOST_GAMBLES_LOST * this.#patience;
    if (this.#wanted || hasLostAll()) return undefined;
    for (const cell of rarestFirst(this.#reasoner, givens, (row) => board.unknown[row])) {
      if (this.#lost.includes(cell)) continue;
      const [solution] = this.#sample([...givens, { cell, glyph: SHIP }], 2, GAMBLE_EFFORT).solutions;
      this.#hasWon ||= solution !== undefined;
      if (solution) return givenAt(board, solution, cell);
      this.#lost.push(cell);
      if (hasLostAll()) break;
    }
    return undefined;
  }

  /** A solution's rarest ship cell, of those that rule out another solution if one is known. */
  #tellingGiven(givens: readonly Given[], solutions: readonly Solution[]): Given {
    const { board } = this.#reasoner;
    const target = this.#wanted ?? solutions[0];
    const rival = solutions.findLast((other) => !includesAll(other, target));
    const rarest = (cellsIn: (row: number) => number): number =>
      rarestFirst(this.#reasoner, givens, (row) => shipsIn(target, row) & cellsIn(row)).next().value;
    // With no rival, an end is best: a middle does not show which way its ship lies, and so shortens a proof less.
    const cell = rival
      ? rarest((row) => cellsApart(target, rival, row))
      : (rarest((row) => board.unknown[row] & ~middlesIn(target, row)) ?? rarest((row) => board.unknown[row]));
    return givenAt(board, target, cell);
  }

  /** Takes back each given that later ones made needless. */
  #pruned(givens: readonly Given[]): readonly Given[] {
    let kept = givens;
    for (const given of givens.slice(0, -1)) {
      const fewer = kept.filter((other) => other !== given);
      if (leavesOne(this.#sample(fewer))) kept = fewer;
    }
    return kept;
  }

  /** A repair that picks its own solution has too many choices to go through, unless the board is small or they are few. */
  #mayBeShorter({ length }: readonly Given[]): boolean {
    const { width, height } = this.#reasoner.board;
    if (length < 2) return false;
    if (this.#wanted || width * height <= SMALL_BOARD * this.#patience) return true;
    // A long repair or a gamble that was won is sign enough of many solutions.
    return length <= 4 && !this.#hasWon && this.#sample([], FEW_SOLUTIONS).isAll;
  }
}
