import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { cellsWhere, glyphRows, type Size } from "../../common/grid.js";
import { pick, type Random } from "../../common/random.js";
import type { Grade } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import type { Route } from "../coach/grade.js";
import { advance, gradeRoute, hardStepsOn, inferUpTo, isFinished } from "../coach/grade.js";
import { isShip, UNKNOWN } from "../rules/puzzle.js";
import { supposing } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import type { CaseStep } from "../techniques/technique.js";
import { talliesFor } from "./placing.js";

export interface Recipe extends Size {
  readonly fleet: readonly number[];
  readonly level: Level;
}

/** In units of the search's deadline checks. A puzzle that takes longer to prove has no short explanation. */
const PROOF_EFFORT = 4;

/** The techniques that go through cases may finish a puzzle from this few unknown cells, in this few steps. */
const ENDINGS = {
  hard: { mostCells: 28, mostSteps: 8 },
  expert: { mostCells: 50, mostSteps: 16 },
};

/** A hard or expert puzzle takes a hard step for every three ships, up to five. */
const leastHardSteps = ({ level, fleet }: Recipe): number =>
  level === "hard" || level === "expert" ? Math.min(Math.floor(fleet.length / 3), 5) : 0;

/** A puzzle that takes this many must not take the same technique for all of them. */
const STEPS_OF_TWO_KINDS = 3;

function hasHardSteps(route: Route, least: number): boolean {
  const steps = least > 0 ? hardStepsOn(route) : [];
  return steps.length >= least && (least < STEPS_OF_TWO_KINDS || new Set(steps).size > 1);
}

/** A new reasoner costs a fifth of the time of an easy puzzle, so each candidate hands its own on to the next. */
const REASONERS = new WeakMap<Recipe, Reasoner>();

/** A placed fleet, and the givens being chosen for it. */
export class Candidate {
  readonly #recipe: Recipe;
  readonly #solution: readonly string[];
  readonly #shipCells: readonly number[];
  readonly #random: Random;
  readonly #deadline: Deadline;
  readonly #tallies: { rows: number[]; columns: number[] };
  readonly #reasoner: Reasoner;
  readonly #firstVersion: number;
  /** Each given so far, with how many shapes came before it. The board before each is saved. */
  readonly #offered: { cell: number; pieces: number }[] = [];
  #givens: number[] = [];

  constructor(recipe: Recipe, solution: readonly string[], random: Random, deadline: Deadline) {
    this.#recipe = recipe;
    this.#solution = solution;
    this.#shipCells = cellsWhere(solution, isShip);
    this.#random = random;
    this.#deadline = deadline;
    this.#tallies = talliesFor(recipe, solution);
    this.#reasoner = REASONERS.get(recipe) ?? new Reasoner({ fleet: recipe.fleet, ...this.#tallies });
    this.#reasoner.board.restart(this.#tallies);
    this.#firstVersion = this.#reasoner.board.version;
    // Only a candidate that finishes puts the reasoner back, since a deadline that throws may leave it in any state.
    REASONERS.delete(recipe);
  }

  /** Chooses givens with which the techniques of the recipe's level are needed and enough, and grades the result. */
  finish(): Grade | undefined {
    const grade = this.#chooseGivens();
    REASONERS.set(this.#recipe, this.#reasoner);
    return grade;
  }

  #chooseGivens(): Grade | undefined {
    const { level } = this.#recipe;
    const ending = this.#giveUntilSolved();
    const leastSteps = leastHardSteps(this.#recipe);
    // Both tests are made again below, but most candidates fail them here, at half the cost.
    if (leastSteps >= STEPS_OF_TWO_KINDS && ending.steps.length === 0) return undefined;
    if (level === "expert" && !ending.steps.some(({ technique }) => technique.level === level)) return undefined;
    // In reading order, as from a file, so that the grade is the one that the file gets.
    this.#givens = this.#takeBackGivens(ending.cells).sort((a, b) => a - b);
    this.#reasoner.board.clear();
    this.#enter(this.#givens);
    // The ending's steps still hold unless a middle was taken back: no other given says more than its marks do.
    const middles = (cells: readonly number[]) => `${cells.filter((cell) => this.#solution[cell] === "+")}`;
    const isAsItWas = ending.cells > 0 && middles(this.#givens) === middles(this.#offered.map(({ cell }) => cell));
    const route = advance(this.#reasoner, level, this.#deadline, { found: isAsItWas ? ending.steps : [] });
    const grade = gradeRoute(route);
    return isFinished(this.#reasoner) && grade.difficulty === level && hasHardSteps(route, leastSteps)
      ? grade
      : undefined;
  }

  get changes(): number {
    return this.#reasoner.board.version - this.#firstVersion + 1;
  }

  clues() {
    const { width, height, fleet } = this.#recipe;
    const givens = new Array<string>(width * height).fill(UNKNOWN);
    for (const cell of this.#givens) givens[cell] = this.#solution[cell];
    return {
      fleet,
      ...this.#tallies,
      givens: glyphRows({ width, cells: givens }),
      solution: glyphRows({ width, cells: this.#solution }),
    };
  }

  /** Gives a cell whenever the techniques are stuck. Returns the ending: the cells left for going through cases, and its steps. */
  #giveUntilSolved(): { cells: number; steps: readonly CaseStep[] } {
    const { board } = this.#reasoner;
    for (let cells = this.#settle(); cells > 0; cells = this.#settle()) {
      const steps = this.#stepsToEnd(cells);
      if (steps) return { cells, steps };
      // A ship cell says far more than water, so water is given only now and then, and not where givens must be few.
      const mayBeWater = this.#recipe.level !== "expert" && this.#random(6) === 0;
      const ships = mayBeWater ? [] : this.#shipCells.filter((each) => board.glyphAt(each) === UNKNOWN);
      const cell = pick(ships.length > 0 ? ships : board.unknownCells(), this.#random);
      this.#offered.push({ cell, pieces: board.pieces.length });
      board.save();
      board.enter(cell, this.#solution[cell]);
    }
    return { cells: 0, steps: [] };
  }

  /** The steps that finish the board by going through cases, if the level allows them and a few are enough. */
  #stepsToEnd(cells: number): readonly CaseStep[] | undefined {
    const { level } = this.#recipe;
    const reasoner = this.#reasoner;
    if (level === "easy" || level === "medium" || cells > ENDINGS[level].mostCells) return undefined;
    // A search finds a second solution far sooner than the techniques find that they are stuck.
    if (search(reasoner, 2, afterChecks(PROOF_EFFORT, this.#deadline)).count !== 1) return undefined;
    return supposing(reasoner.board, () => {
      const { steps } = advance(reasoner, level, this.#deadline, ENDINGS[level]);
      return isFinished(reasoner) ? steps : undefined;
    });
  }

  /**
   * Takes back each given without which single inferences get just as far. It goes from the last to the first, so that
   * each try starts from the board that was saved before that given. The last is always needed.
   */
  #takeBackGivens(cellsLeft: number): number[] {
    const { board } = this.#reasoner;
    const kept: number[] = [];
    for (const { cell, pieces } of this.#offered.toReversed()) {
      board.restore();
      board.keepPieces(pieces);
      this.#enter(kept);
      if (kept.length === 0 || this.#settle() !== cellsLeft) kept.push(cell);
    }
    return kept;
  }

  #enter(givens: readonly number[]): void {
    for (const cell of givens) this.#reasoner.board.enter(cell, this.#solution[cell]);
  }

  /** Makes the level's single inferences, and returns how many cells they leave. */
  #settle(): number {
    this.#deadline();
    this.#reasoner.readClues();
    inferUpTo(this.#reasoner, this.#recipe.level);
    return this.#reasoner.board.countUnknown();
  }
}
