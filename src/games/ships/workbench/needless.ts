import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import type { Level } from "../../contract/technique.js";
import { LEVELS } from "../../contract/technique.js";
import { isSolvedAt } from "../coach/grade.js";
import type { Clues } from "../rules/puzzle.js";
import { hasOneSolution } from "../solver/solve.js";
import { givenCells, withoutGivens } from "./givens.js";

/** In deadline checks. */
const PROOF_EFFORT = 40;

/** Whether a puzzle with one solution still has only one without these givens. */
export const canSpare = (clues: Clues, cells: readonly number[], deadline: Deadline): boolean =>
  !deadline() && hasOneSolution(withoutGivens(clues, cells), afterChecks(PROOF_EFFORT, deadline));

/** The givens that a puzzle with one solution can do without: each on its own, and some that can all go at once. */
export function needlessGivens(clues: Clues, deadline: Deadline): { each: number[]; together: number[] } {
  const each = givenCells(clues).filter((cell) => canSpare(clues, [cell], deadline));
  const together = each.slice(0, 1);
  for (const cell of each.slice(1)) if (canSpare(clues, [...together, cell], deadline)) together.push(cell);
  return { each, together };
}

/**
 * The level of a puzzle that has one solution and is at least of level `least`, unless time runs out. This is far
 * quicker than a grade, since a puzzle that the other levels' techniques cannot finish must be expert.
 */
export function levelOf(clues: Clues, deadline: Deadline, least: Level = "easy"): Level | undefined {
  for (const level of LEVELS.slice(LEVELS.indexOf(least), -1)) {
    if (isSolvedAt(clues, level, deadline)) return level;
    if (deadline()) return undefined;
  }
  return "expert";
}
