import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { levelChange } from "../../contract/grade.js";
import type { Feedback, Suggestion } from "../../contract/workbench.js";
import { isSolvedAt } from "../coach/grade.js";
import type { Clues, ShipsPuzzle } from "../rules/puzzle.js";
import { isShip, UNKNOWN } from "../rules/puzzle.js";
import { solve } from "../solver/solve.js";
import { appraisalOf } from "./appraise.js";
import { givenCells, givenName, withoutGivens } from "./givens.js";
import { canSpare, levelOf } from "./needless.js";
import type { Repair } from "./repair.js";
import { findRepair, witnessesOf } from "./repair.js";
import { spreadOf } from "./spread.js";

/** In deadline checks. They are small, as feedback follows every key. */
const REPAIR_EFFORT = 60;
const LEVEL_EFFORT = 1000;
const KEEPING_LEVEL_EFFORT = 150;

function bestToAdd(puzzle: ShipsPuzzle, { givens, isProved }: Repair): Suggestion {
  const more = givens.length - 1;
  const effect = !isProved ? "" : more === 0 ? ", to leave one solution" : `, then ${more} more`;
  return { ...givens[0], text: `Add ${givenName(puzzle, givens[0])}${effect}.` };
}

/** A given whose loss keeps the level, or else the first that can go at all. */
function bestToDrop(clues: Clues, deadline: Deadline): Suggestion | undefined {
  const glyphs = clues.givens.join("");
  // Water says least, so it is the likeliest to be needless.
  const cells = givenCells(clues).sort((a, b) => Number(isShip(glyphs[a])) - Number(isShip(glyphs[b])));
  const first = cells.findIndex((cell) => canSpare(clues, [cell], deadline));
  if (first < 0) return undefined;
  const before = levelOf(clues, afterChecks(LEVEL_EFFORT, deadline));
  let cell = cells[first];
  let after = before && levelOf(withoutGivens(clues, [cell]), afterChecks(LEVEL_EFFORT, deadline), before);
  const isSpent = afterChecks(KEEPING_LEVEL_EFFORT, deadline);
  for (const other of cells.slice(first + 1)) {
    if (!before || after === before || isSpent()) break;
    if (isSolvedAt(withoutGivens(clues, [other]), before, isSpent)) [cell, after] = [other, before];
  }
  const text = `Drop ${givenName(clues, { cell, glyph: glyphs[cell] })}: ${levelChange(before, after)}.`;
  return { cell, glyph: UNKNOWN, text };
}

export function feedbackOn(puzzle: ShipsPuzzle, deadline: Deadline): Feedback {
  const census = solve(puzzle, 2, deadline);
  const appraisal = appraisalOf(puzzle, census);
  if (appraisal.solutions === "one") {
    const suggestion = bestToDrop(puzzle, deadline);
    const isTight = !suggestion && givenCells(puzzle).length > 0 && !deadline();
    return { ...appraisal, open: [], suggestion, remark: isTight ? "No given was found to be needless." : undefined };
  }
  if (appraisal.solutions !== "several") return { ...appraisal, open: [] };
  const witnesses = witnessesOf(puzzle, census.solutions);
  const repair = findRepair(puzzle, witnesses, afterChecks(REPAIR_EFFORT, deadline));
  return { ...appraisal, ...spreadOf(puzzle, witnesses, repair, deadline), suggestion: bestToAdd(puzzle, repair) };
}
