import type { Deadline } from "../../common/deadline.js";
import { levelChange } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import type { Feedback, Suggestion } from "../../contract/workbench.js";
import type { Clues, ShipsPuzzle } from "../rules/puzzle.js";
import { isShip, UNKNOWN } from "../rules/puzzle.js";
import { within } from "../solver/board/effort.js";
import { includes } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import type { Witnesses } from "../solver/search/witnesses.js";
import { solve } from "../solver/solve.js";
import { appraisalOf } from "./appraise.js";
import { givenCells, givenName, withoutGivens } from "./givens.js";
import { canSpare, levelOf } from "./needless.js";
import { findRepair, witnessesOf } from "./repair.js";

/** So many solutions are counted, if that is quick. */
const MOST_COUNTED = 200;
/** In deadline checks. */
const COUNT_EFFORT = 30;
const OPEN_EFFORT = 60;
const REPAIR_EFFORT = 100;

/** The cells that are ship in one solution and water in another, and unless it is exact, some that are still in doubt. */
export function openCells(
  clues: Clues,
  witnesses: Witnesses,
  deadline: Deadline,
): { open: number[]; isExact: boolean } {
  const reasoner = Reasoner.of(clues);
  const { board } = reasoner;
  reasoner.readClues();
  reasoner.settle();
  const { solutions, isAll } = witnesses.sample(reasoner, 0, deadline);
  const isSpent = within(OPEN_EFFORT, deadline);
  let isExact = true;
  const open = board.unknownCells().filter((cell) => {
    const claim = { cell, isShip: !includes(board, solutions[0], { cell, isShip: true }) };
    if (solutions.some((solution) => includes(board, solution, claim))) return true;
    if (isAll) return false;
    const rival = isSpent() ? undefined : witnesses.completeWith(reasoner, [claim], isSpent);
    isExact &&= rival !== undefined;
    return rival !== null;
  });
  return { open, isExact };
}

function bestToAdd(puzzle: ShipsPuzzle, witnesses: Witnesses, deadline: Deadline): Suggestion {
  const { givens, isProved } = findRepair(puzzle, witnesses, within(REPAIR_EFFORT, deadline));
  const more = givens.length - 1;
  const effect = !isProved ? "" : more === 0 ? ", to leave one solution" : `, then ${more} more`;
  return { ...givens[0], text: `Add ${givenName(puzzle, givens[0])}${effect}.` };
}

/** A given whose loss keeps the level, or else the first that can go at all. */
function bestToDrop(clues: Clues, deadline: Deadline): Suggestion | undefined {
  const glyphs = clues.givens.join("");
  // Water says least, so it is the likeliest to be needless.
  const cells = givenCells(clues).sort((a, b) => Number(isShip(glyphs[a])) - Number(isShip(glyphs[b])));
  let before: Level | undefined;
  let first: Suggestion | undefined;
  for (const cell of cells) {
    if (!canSpare(clues, [cell], deadline)) continue;
    if (!first) before = levelOf(clues, deadline);
    const after = levelOf(withoutGivens(clues, [cell]), deadline);
    const text = `Drop ${givenName(clues, { cell, glyph: glyphs[cell] })}: ${levelChange(before, after)}.`;
    const suggestion = { cell, glyph: UNKNOWN, text };
    if (!before || after === before) return suggestion;
    first ??= suggestion;
  }
  return first;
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
  const { solutions, isAll } = witnesses.sample(Reasoner.of(puzzle), MOST_COUNTED, within(COUNT_EFFORT, deadline));
  const { open, isExact } = openCells(puzzle, witnesses, deadline);
  const suggestion = bestToAdd(puzzle, witnesses, deadline);
  return { ...appraisal, count: isAll ? solutions.length : undefined, open, isOpenExact: isExact, suggestion };
}
