import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { seeded } from "../../common/random.js";
import { Refusal } from "../../common/refusal.js";
import { eitherOf } from "../../common/words.js";
import { LEVELS, type Level } from "../../contract/technique.js";
import { grade } from "../coach/grade.js";
import { type ShipsPuzzle, type SolvedPuzzle, UNKNOWN } from "../rules/puzzle.js";
import { withSolution } from "../setter/solvable.js";
import { hasOneSolution } from "../solver/solve.js";
import { givenCells, givensFrom, withGivens, withoutGivens } from "./givens.js";
import { LevelSeeker } from "./level-seeker.js";
import type { Repair } from "./repair.js";
import { findRepair, witnessesOf } from "./repair.js";

/** Making a puzzle may spend this many times as much effort on a short repair as checking one does. */
const PATIENCE = 3;
/** In deadline checks: what a proof that the puzzle needs no more givens may take. */
const PROOF_EFFORT = 2000;
/** In deadline checks: what the grade of the shortest repair may take, when a level below expert is wanted. */
const GRADING_EFFORT = 3000;

function repairOf(unfinished: ShipsPuzzle, deadline: Deadline): Repair {
  const { solution } = withSolution(unfinished, deadline);
  if (hasOneSolution(unfinished, afterChecks(PROOF_EFFORT, deadline)))
    return { givens: [], solution: [...solution], isProved: true };
  return findRepair(unfinished, witnessesOf(unfinished, [solution]), deadline, PATIENCE);
}

/** Adds the fewest givens found that leave one solution, of a level if one is named. All else is kept. */
export function complete(file: ShipsPuzzle, level: Level | undefined, seed: string, deadline: Deadline): SolvedPuzzle {
  // A board with every cell filled in is a picture with its tallies, and no puzzle.
  const isSolved = !file.givens.join("").includes(UNKNOWN);
  const unfinished = isSolved ? withoutGivens(withSolution(file, deadline), givenCells(file)) : file;
  const repair = repairOf(unfinished, deadline);
  if (!repair.isProved) throw new Refusal("no givens that leave one solution were found within the time limit");

  const { game, name, fleet, rows, columns, givens } = unfinished;
  const { solution } = repair;
  const graded = (cells: readonly number[], grading: Deadline) => {
    const puzzle = withGivens(
      { game, name, fleet, rows, columns, givens, solution },
      givensFrom(solution.join(""), cells),
    );
    return { ...puzzle, ...grade(puzzle, grading) };
  };
  const fewest = repair.givens.map(({ cell }) => cell);
  const wantsEasier = level !== undefined && level !== "expert" && fewest.length > 0;
  const barest = graded(fewest, wantsEasier ? afterChecks(GRADING_EFFORT, deadline) : deadline);
  if (!level || barest.difficulty === level) return barest;

  // Each level is sought from the same start, so one that is named as within reach is reached when it is asked for.
  const seek = (each: Level, enough: number) =>
    new LevelSeeker(unfinished, solution.join(""), each, seeded("complete", seed, each), deadline).seek(fewest, enough);
  const cells = seek(level, fewest.length);
  if (cells) return graded(cells, deadline);
  const others = LEVELS.filter((each) => each !== level && (each === barest.difficulty || seek(each, Infinity)));
  throw new Refusal(`no givens were found that make this puzzle ${level}; it can be ${eitherOf(others)}`);
}
