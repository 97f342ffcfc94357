import { NO_DEADLINE } from "../../common/deadline.js";
import { cellsWhere, neighbours } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import type { Level } from "../../contract/technique.js";
import { COVERED, FLAG, isOpen, type MinesView } from "../rules/puzzle.js";
import { analyse } from "../solver/analyse.js";
import { isCertain } from "../solver/odds.js";

/** How often a hunch may pass one drill. Over many drills, each passes fewer. */
const MOST_LUCK = 1 / 3;

/** A way to rank covered cells with no reasoning, from the numbers that touch them. Mines are taken to rank high. */
type Hunch = (numbers: readonly number[], view: MinesView) => number;

const countAround = (view: MinesView, cell: number, glyph: string) =>
  neighbours(view, cell).filter((other) => view.cells[other] === glyph).length;
const mean = (values: readonly number[]) => sum(values) / values.length;

const anyCell: Hunch = () => 0;
const howMany: Hunch = (numbers) => numbers.length;
const howHigh: Hunch = (numbers, { cells }) => mean(numbers.map((cell) => Number(cells[cell])));
/** The mines that the numbers need for each covered cell. For the easy techniques, that is the very reasoning. */
const howCrowded: Hunch = (numbers, view) =>
  mean(
    numbers.map(
      (cell) => (Number(view.cells[cell]) - countAround(view, cell, FLAG)) / countAround(view, cell, COVERED),
    ),
  );

/** Whether a hunch, or picking a cell that no number touches, would too often find a cell that is certain. */
export function yieldsToHunch(view: MinesView, level: Level): boolean {
  const risks = analyse(view, NO_DEADLINE)?.risks ?? [];
  const covered = cellsWhere(view.cells, (glyph) => glyph === COVERED).map((cell) => ({
    risk: risks[cell],
    numbers: neighbours(view, cell).filter((other) => isOpen(view.cells[other])),
  }));
  const seen = covered.filter(({ numbers }) => numbers.length > 0);
  if (covered.some(({ numbers, risk }) => numbers.length === 0 && isCertain(risk ?? 0.5))) return true;
  return [anyCell, howMany, howHigh, ...(level === "easy" ? [] : [howCrowded])].some((hunch) => {
    const ranks = seen.map(({ numbers }) => hunch(numbers, view));
    return [Math.min(...ranks), Math.max(...ranks)].some((rank, wanted) => {
      const picked = seen.filter((_, index) => ranks[index] === rank);
      return picked.filter(({ risk }) => risk === wanted).length > MOST_LUCK * picked.length;
    });
  });
}
