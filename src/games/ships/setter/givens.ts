import { afterChecks, type Deadline } from "../../common/deadline.js";
import { cellsWhere, type Size } from "../../common/grid.js";
import { pick, type Random } from "../../common/random.js";
import type { Grade } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import { advance, gradeRoute, hardStepsOn, inferUpTo, isFinished, type Route } from "../coach/grade.js";
import { isShip, UNKNOWN } from "../rules/puzzle.js";
import { supposing } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import type { CaseStep } from "../techniques/technique.js";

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
const leastHardSteps = (level: Level, ships: number): number =>
  level in ENDINGS ? Math.min(Math.floor(ships / 3), 5) : 0;

/** A puzzle that takes this many must not take the same technique for all of them. */
const STEPS_OF_TWO_KINDS = 3;

function hasHardSteps(route: Route, least: number): boolean {
  const steps = least > 0 ? hardStepsOn(route) : [];
  return steps.length >= least && (least < STEPS_OF_TWO_KINDS || new Set(steps).size > 1);
}

/** The steps that finish the board by going through cases, if the level allows them and a few are enough. */
function endingOf(reasoner: Reasoner, level: Level, deadline: Deadline): readonly CaseStep[] | undefined {
  const unknown = reasoner.board.countUnknown();
  if (unknown === 0) return [];
  if (level === "easy" || level === "medium" || unknown > ENDINGS[level].mostCells) return undefined;
  // A search finds a second solution far sooner than the techniques find that they are stuck.
  if (search(reasoner, 2, afterChecks(PROOF_EFFORT, deadline)).count !== 1) return undefined;
  return supposing(reasoner.board, () => {
    const { steps } = advance(reasoner, level, deadline, ENDINGS[level]);
    return isFinished(reasoner) ? steps : undefined;
  });
}

/**
 * Chooses cells of a solution to give, with which the techniques of a level are needed and enough. The reasoner starts
 * with the tallies alone. It may find none.
 */
export function chooseGivens(
  reasoner: Reasoner,
  solution: readonly string[],
  { level, fleet }: Recipe,
  random: Random,
  deadline: Deadline,
): { cells: number[]; grade: Grade } | undefined {
  const { board } = reasoner;
  const shipCells = cellsWhere(solution, isShip);
  /** Gives more cells, makes the level's single inferences, and says how many cells they leave. */
  const give = (cells: readonly number[]) => {
    deadline();
    for (const cell of cells) board.enter(cell, solution[cell]);
    reasoner.readClues();
    inferUpTo(reasoner, level);
    return board.countUnknown();
  };

  // First a cell is given whenever the techniques are stuck. The board before each is saved.
  const offered: { cell: number; pieces: number }[] = [];
  let cellsLeft = give([]);
  let ending = endingOf(reasoner, level, deadline);
  for (; !ending; ending = endingOf(reasoner, level, deadline)) {
    // A ship cell says far more than water, so water is given only now and then, and not where givens must be few.
    const mayBeWater = level !== "expert" && random(6) === 0;
    const ships = mayBeWater ? [] : shipCells.filter((each) => board.glyphAt(each) === UNKNOWN);
    const cell = pick(ships.length > 0 ? ships : board.unknownCells(), random);
    offered.push({ cell, pieces: board.pieces.length });
    board.save();
    cellsLeft = give([cell]);
  }

  // Both tests are made again below, but most candidates fail them here, at half the cost.
  const leastSteps = leastHardSteps(level, fleet.length);
  if (leastSteps >= STEPS_OF_TWO_KINDS && ending.length === 0) return undefined;
  if (level === "expert" && !ending.some(({ technique }) => technique.level === level)) return undefined;

  // Then each given is taken back if single inferences get just as far without it. The last is always needed.
  const cells: number[] = [];
  for (const { cell, pieces } of offered.toReversed()) {
    board.restore();
    board.keepPieces(pieces);
    if (cells.length === 0 || give(cells) !== cellsLeft) cells.push(cell);
  }

  // They are graded in reading order, as from a file, so that the grade is the one that the file gets.
  board.clear();
  for (const cell of cells.sort((a, b) => a - b)) board.enter(cell, solution[cell]);
  // The ending's steps still hold unless a middle was taken back: no other given says more than its marks do.
  const middles = (givens: readonly number[]) => `${givens.filter((cell) => solution[cell] === "+")}`;
  const isAsItWas = middles(cells) === middles(offered.map(({ cell }) => cell));
  const route = advance(reasoner, level, deadline, { found: isAsItWas ? ending : [] });
  const grade = gradeRoute(route);
  return isFinished(reasoner) && grade.difficulty === level && hasHardSteps(route, leastSteps)
    ? { cells, grade }
    : undefined;
}
