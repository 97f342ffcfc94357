import type { Deadline } from "../../common/deadline.js";
import type { Appraisal } from "../../contract/appraisal.js";
import { grade } from "../coach/grade.js";
import type { ShipsPuzzle } from "../rules/puzzle.js";
import { causeOfNoSolution } from "../setter/solvable.js";
import type { Census } from "../solver/search/search.js";
import { solve } from "../solver/solve.js";

/** What a search for two solutions says of a puzzle. */
export function appraisalOf(puzzle: ShipsPuzzle, { count, solutions, timedOut }: Census<string[]>): Appraisal {
  const solution = puzzle.solution ?? solutions[0];
  if (count > 1) return { solutions: "several", solution };
  if (timedOut) return { solutions: "unknown", solution };
  return count === 0 ? { solutions: "none", cause: causeOfNoSolution(puzzle) } : { solutions: "one", solution };
}

export function appraise(puzzle: ShipsPuzzle, deadline: Deadline): Appraisal {
  const appraisal = appraisalOf(puzzle, solve(puzzle, 2, deadline));
  return appraisal.solutions === "one" ? { ...appraisal, ...grade(puzzle, deadline) } : appraisal;
}
