import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import type { Clues, ShipsPuzzle } from "../rules/puzzle.js";
import { Reasoner } from "./board/reasoner.js";
import { shapeRows } from "./board/solution.js";
import type { Census } from "./search/search.js";
import { search } from "./search/search.js";
/** Counts up to `limit` solutions, and gives the first two as rows of shapes. */
export function solve(clues: Clues, limit: number, deadline: Deadline): Census<string[]> {
  const reasoner = Reasoner.of(clues);
  const census = search(reasoner, limit, deadline);
  return { ...census, solutions: census.solutions.map((solution) => shapeRows(reasoner.board, solution)) };
}

/** Says yes only if that is proved in time. */
export function hasOneSolution(clues: Clues, deadline: Deadline): boolean {
  const { count, timedOut } = search(Reasoner.of(clues), 2, deadline);
  return count === 1 && !timedOut;
}

/** In deadline checks. */
const UNIQUENESS_EFFORT = 200;

/** A format without solutions loses nothing, unless the clues leave open which one the setter meant. */
export function omitsSolution(puzzle: ShipsPuzzle): string | undefined {
  // A graded puzzle has one solution.
  if (!puzzle.solution || puzzle.difficulty) return undefined;
  return hasOneSolution(puzzle, afterChecks(UNIQUENESS_EFFORT))
    ? undefined
    : "the solution, which may not be the only one";
}
