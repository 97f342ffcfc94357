import type { Deadline } from "../../common/deadline.js";
import type { Level } from "../../contract/technique.js";
import { LEVELS } from "../../contract/technique.js";
import { settle } from "../coach/grade.js";
import type { Clues } from "../rules/puzzle.js";
import { within } from "../solver/board/effort.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import { givenCells, withoutGivens } from "./givens.js";

/** In deadline checks: a proof that one solution is left, and one try of the techniques of a level. */
const PROOF_EFFORT = 30;
const LEVEL_EFFORT = 300;

/** Whether a puzzle with one solution still has only one without these givens. */
export function canSpare(clues: Clues, cells: readonly number[], deadline: Deadline): boolean {
  if (deadline()) return false;
  const { count, timedOut } = search(Reasoner.of(withoutGivens(clues, cells)), 2, within(PROOF_EFFORT, deadline));
  return count === 1 && !timedOut;
}

/** The givens that a puzzle with one solution can do without: each on its own, and some that can all go at once. */
export function needlessGivens(clues: Clues, deadline: Deadline): { each: number[]; together: number[] } {
  const each = givenCells(clues).filter((cell) => canSpare(clues, [cell], deadline));
  const together = each.slice(0, 1);
  for (const cell of each.slice(1)) if (canSpare(clues, [...together, cell], deadline)) together.push(cell);
  return { each, together };
}

/**
 * The level of a puzzle with one solution, unless it takes long to find. This is far quicker than a grade, since a
 * puzzle that the other levels' techniques cannot finish is expert with no need to go through it.
 */
export function levelOf(clues: Clues, deadline: Deadline): Level | undefined {
  const isSpent = within(LEVEL_EFFORT, deadline);
  const level = LEVELS.find((each) => each === "expert" || settle(clues, each, isSpent).length === 0);
  return level === "expert" && isSpent() ? undefined : level;
}
