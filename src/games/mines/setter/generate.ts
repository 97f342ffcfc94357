import type { Deadline } from "../../common/deadline.js";
import { refuse } from "../../common/lines.js";
import type { Random } from "../../common/random.js";
import type { Grade } from "../../contract/grade.js";
import { cellName } from "../rules/labels.js";
import type { Dimensions, NewBoard } from "../rules/puzzle.js";
import { gradeOfSteps, LEVEL_RUNGS } from "../solver/grade.js";
import { CHAIN, COUNT, SINGLE, WHOLE } from "../solver/sweeper.js";
import { Minefield } from "./minefield.js";

const MOST_EFFORT = 12_000_000;
const PASSES_PER_LAYOUT = 200;
/** The whole position is weighed only when this few cells are left, where that is quick and often proves something. */
const MOST_WEIGHED = 40;
const EFFORT_OF_WEIGHING = 400;
/** No knot fits one cell in from an edge, so after this many tries a hard board is left to chance. */
const MOST_KNOTS = 40;

export interface Recipe extends Dimensions {
  readonly difficulty: NewBoard["difficulty"];
  /** Whether the start cell is only safe. Otherwise it is a zero too, where there is room. */
  readonly isClassic?: boolean;
}

/** The rung that a board must need and not go past. With none, any board that the quick deductions clear will do. */
type Rung = number | undefined;

/** Lays mines around a start cell. A board that needs no guess comes with its grade. */
export function layMines(
  recipe: Recipe,
  start: number,
  random: Random,
  deadline: Deadline,
): { layout: string[]; grade?: Grade } {
  const { width, height, mines, difficulty, isClassic } = recipe;
  const field = new Minefield(recipe, start, !isClassic, random);
  if (difficulty === "random") {
    field.scatter();
    return { layout: field.layout() };
  }
  const rung = difficulty === "no-guess" ? undefined : LEVEL_RUNGS[difficulty];
  // The deadline may stop the work by throwing, but must not change its result.
  const pulse = () => deadline() && false;
  if (removeGuesses(field, rung, pulse)) return { layout: field.layout(), grade: gradeOfPass(field, rung, pulse) };
  const [board, from] = [`${width}x${height}/${mines} board`, `from ${cellName(recipe, start)} was found`];
  if (rung === undefined) refuse(`no ${board} that needs no guess ${from}; use fewer mines, or --random`);
  return refuse(`no ${difficulty} ${board} ${from}; use another level, size or number of mines`);
}

/**
 * Plays a random layout, and repairs it wherever logic is stuck. A repair can spoil an earlier deduction, so the
 * layout is done only when a whole pass needs none.
 */
function removeGuesses(field: Minefield, rung: Rung, deadline: Deadline): boolean {
  for (let layouts = 0; field.effort < MOST_EFFORT; layouts++) {
    deadline();
    if (rung !== CHAIN || layouts >= MOST_KNOTS) field.scatter();
    else if (!field.scatterRoundKnot()) continue;
    for (let pass = 0; pass < PASSES_PER_LAYOUT && field.effort < MOST_EFFORT; pass++) {
      field.restart(pass);
      const outcome = playPass(field, rung, deadline);
      if (outcome === "done") return true;
      if (outcome === "hopeless") break;
    }
  }
  return false;
}

/** A layout is hopeless if it is too easy, or is stuck where mines may not move. */
function playPass(field: Minefield, rung: Rung, deadline: Deadline): "done" | "repaired" | "hopeless" {
  let repairs = 0;
  for (; !sweep(field, rung, deadline); repairs++) {
    const repair = field.effort < MOST_EFFORT ? field.repair() : "failed";
    if (repair !== "moved") return repair === "knotted" ? "hopeless" : "repaired";
  }
  if (rung !== undefined && rung > SINGLE && field.sweeper.steps[rung] === 0) return "hopeless";
  return repairs === 0 ? "done" : "repaired";
}

function sweep(field: Minefield, rung: Rung, deadline: Deadline): boolean {
  const { survey, sweeper } = field;
  deadline();
  if (rung === undefined) return sweeper.sweep();
  if (sweeper.sweepUpTo(Math.min(rung, CHAIN), deadline)) return true;
  if (rung < WHOLE || survey.unknownCount > MOST_WEIGHED) return false;
  field.effort += EFFORT_OF_WEIGHING;
  return sweeper.sweepUpTo(WHOLE, deadline);
}

/** The quick deductions take the count before a chain, which a grade does not, so such a board is played again. */
function gradeOfPass(field: Minefield, rung: Rung, deadline: Deadline): Grade {
  if (rung === undefined && field.sweeper.steps[COUNT] > 0) {
    field.restart(0);
    field.sweeper.sweepUpTo(WHOLE, deadline);
  }
  return gradeOfSteps(field.sweeper.steps);
}
