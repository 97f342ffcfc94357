import type { Deadline } from "../deadline.js";
import { cellsWhere, toCells } from "../grid.js";
import { Reasoner } from "./logic/reasoner.js";
import { type Findings, search } from "./logic/search.js";
import { isGiven, type ShipsView, UNKNOWN } from "./puzzle.js";

export interface Audit {
  /** The marks that no solution allows together with the sound marks made before them, oldest first. */
  readonly wrong: readonly number[];
  /** The board without the wrong marks, and up to two ways to complete it. */
  readonly sound: readonly string[];
  readonly solutions: Findings["solutions"];
}

/**
 * Sorts the player's marks into sound and wrong. It never compares them with one chosen solution, so it is right
 * on a puzzle that has several. Returns nothing if time runs out.
 */
export function auditMarks(
  view: ShipsView,
  changedAt: ReadonlyMap<number, number>,
  deadline: Deadline,
): Audit | undefined {
  const complete = (cells: readonly string[]) => search(Reasoner.of(view, cells), 2, deadline);
  let findings = complete(view.cells);
  if (findings.timedOut) return undefined;
  if (findings.count > 0) return { wrong: [], sound: view.cells, solutions: findings.solutions };

  const marks = cellsWhere(view.cells, (glyph, cell) => glyph !== UNKNOWN && !isGiven(view, cell));
  const sound = toCells(view.givens);
  const wrong: number[] = [];
  findings = complete(sound);
  for (const cell of marks.sort((a, b) => (changedAt.get(a) ?? 0) - (changedAt.get(b) ?? 0))) {
    if (findings.timedOut) return undefined;
    const mark = view.cells[cell];
    const isSettled = findings.count === 1 || findings.solutions.every((solution) => solution[cell] === mark);
    const next = isSettled ? findings : complete(sound.with(cell, mark));
    if (next.timedOut) return undefined;
    if (next.solutions[0]?.[cell] === mark) [sound[cell], findings] = [mark, next];
    else wrong.push(cell);
  }
  return { wrong, sound, solutions: findings.solutions };
}
