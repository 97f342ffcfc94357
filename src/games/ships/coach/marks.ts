import type { Deadline } from "../../common/deadline.js";
import { cellsWhere, toCells } from "../../common/grid.js";
import { isGiven, isShip, type ShipsView, UNKNOWN } from "../rules/puzzle.js";
import { type Claim, includes } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { Witnesses } from "../solver/search/witnesses.js";

export interface Audit {
  /** The marks that no solution allows together with the sound marks made before them, oldest first. */
  readonly wrong: readonly Claim[];
  /** The board without the wrong marks. */
  readonly sound: readonly string[];
}

/**
 * Sorts the player's marks into sound and wrong. It never compares them with one chosen solution, so it is right
 * on a puzzle that has several. Returns nothing if time runs out.
 */
export function auditMarks(
  view: ShipsView,
  changedAt: ReadonlyMap<number, number>,
  deadline: Deadline,
  witnesses = new Witnesses(),
): Audit | undefined {
  const whole = witnesses.complete(Reasoner.of(view, view.cells), deadline);
  if (whole !== null) return whole && { wrong: [], sound: view.cells };

  const reasoner = Reasoner.of(view);
  const { board } = reasoner;
  const marks = cellsWhere(view.cells, (glyph, cell) => glyph !== UNKNOWN && !isGiven(view, cell));
  const sound = toCells(view.givens);
  const wrong: Claim[] = [];
  let solution: readonly number[] | undefined;
  for (const cell of marks.sort((a, b) => (changedAt.get(a) ?? 0) - (changedAt.get(b) ?? 0))) {
    const mark = { cell, isShip: isShip(view.cells[cell]) };
    const next =
      solution && includes(board, solution, mark) ? solution : witnesses.completeWith(reasoner, [mark], deadline);
    if (next === undefined) return undefined;
    if (next === null) wrong.push(mark);
    else {
      [sound[cell], solution] = [view.cells[cell], next];
      board.mark(cell, mark.isShip);
    }
  }
  return { wrong, sound };
}
