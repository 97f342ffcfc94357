import type { Deadline } from "../../common/deadline.js";
import { centreOf } from "../../common/grid.js";
import { refuse } from "../../common/lines.js";
import type { Random } from "../../common/random.js";
import { seeded } from "../../common/random.js";
import type { Grade } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import { cellName } from "../rules/labels.js";
import type { Dimensions, NewBoard } from "../rules/puzzle.js";
import { gradeOfSweep, LEVEL_RUNGS, needs } from "../solver/grade.js";
import { CHAIN } from "../solver/sweeper.js";
import { harden } from "./harden.js";
import { Minefield } from "./minefield.js";

const EFFORT_OF_HARDENING = 900_000;
const PASSES_PER_LAYOUT = 200;

export interface Recipe extends Dimensions {
  readonly difficulty: NewBoard["difficulty"];
  /** Whether the start cell is only safe. Otherwise it is a zero too, where there is room. */
  readonly isClassic?: boolean;
}

/** Lays mines around a start cell. A board that needs no guess comes with its grade. */
export function layMines(
  recipe: Recipe,
  start: number,
  random: Random,
  deadline: Deadline,
): { layout: string[]; grade?: Grade } {
  const { width, height, mines, difficulty } = recipe;
  const field = fieldFor(recipe, start, EFFORT_OF_HARDENING, random, deadline);
  if (field) return { layout: field.layout(), ...(difficulty !== "random" && { grade: gradeOfSweep(field.sweeper) }) };
  const [board, from] = [`${width}x${height}/${mines} board`, `from ${cellName(recipe, start)} was found`];
  if (difficulty === "no-guess") refuse(`no ${board} that needs no guess ${from}; use fewer mines, or --random`);
  return refuse(`no ${difficulty} ${board} ${from}; use another level, size or number of mines`);
}

/** Whether such a board can be made at all. It tries a first uncover in the middle, which needs the most room. */
export const canLay = (recipe: Recipe, deadline: Deadline): boolean =>
  fieldFor(recipe, centreOf(recipe), 0, seeded("trial"), deadline) !== undefined;

/** `effort` is what may be spent on more hard steps than the level strictly needs. */
function fieldFor(recipe: Recipe, start: number, effort: number, random: Random, deadline: Deadline) {
  const { difficulty, isClassic } = recipe;
  const field = new Minefield(recipe, start, !isClassic, random);
  // Asks the deadline, which may throw to cancel the work, but ignores its answer, so that the board depends on the
  // seed alone.
  const pulse = () => deadline() && false;
  while (!field.isSpent()) {
    field.scatter();
    if (difficulty === "random") return field;
    const level = difficulty === "no-guess" ? undefined : difficulty;
    if (!removeGuesses(field, level, pulse)) continue;
    if (level === "hard" || level === "expert") harden(field, level, effort, random, pulse);
    if (!level || needs(field.sweeper, level)) return field;
  }
  return undefined;
}

/**
 * Plays a layout, and repairs it wherever logic is stuck. A repair can spoil an earlier deduction, so the layout is
 * done only when a whole pass needs none. With no level, the quick deductions are used.
 */
function removeGuesses(field: Minefield, level: Level | undefined, deadline: Deadline): boolean {
  const { sweeper } = field;
  const isSwept = () => (level ? sweeper.sweepUpTo(Math.min(LEVEL_RUNGS[level], CHAIN), deadline) : sweeper.sweep());
  for (let pass = 0; pass < PASSES_PER_LAYOUT && !field.isSpent(); pass++) {
    field.restart(pass);
    deadline();
    if (isSwept()) return true;
    while (!field.isSpent() && field.repair() && !isSwept()) deadline();
  }
  return false;
}
