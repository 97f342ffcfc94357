import type { Appraisal } from "../../appraisal.js";
import type { Deadline } from "../../deadline.js";
import { grade } from "../grade.js";
import type { ShipsPuzzle } from "../puzzle.js";
import { causeOfNoSolution, solve } from "../solve.js";

export function appraise(puzzle: ShipsPuzzle, deadline: Deadline): Appraisal {
  const { count, solutions, timedOut } = solve(puzzle, 2, deadline);
  const solution = puzzle.solution ?? solutions[0];
  if (count > 1) return { solutions: "several", solution };
  if (timedOut) return { solutions: "unknown", solution };
  if (count === 0) return { solutions: "none", cause: causeOfNoSolution(puzzle) };
  return { solutions: "one", solution, ...grade(puzzle, deadline) };
}
