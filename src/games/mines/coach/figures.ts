import { cellsWhere, type Size } from "../../common/grid.js";
import { CLICKS, type Click, type Effort, type Figure } from "../../contract/coach.js";
import { EXPLODED, isOpen, spread } from "../rules/puzzle.js";
import type { MinesBoard, MinesMove } from "../rules/types.js";

const CLICK_OF: Record<MinesMove["type"], Click> = {
  laid: "left",
  uncovered: "left",
  flagged: "right",
  unflagged: "right",
  chorded: "double",
  cleared: "left",
  unmarked: "left",
};

/**
 * 3BV is the fewest uncovers that clear a board: one for each opening, and one for each number outside them.
 * These are the cells of each. An opening is its zeros, since a flag may keep a number on its edge covered.
 */
export function leastUncovers(size: Size, numbers: string): number[][] {
  const reached = new Uint8Array(numbers.length);
  const openings: number[][] = [];
  for (const zero of cellsWhere(numbers, (number) => number === "0")) {
    if (reached[zero]) continue;
    const opened = spread(size, numbers, [zero], () => true);
    for (const cell of opened) reached[cell] = 1;
    openings.push(opened.filter((cell) => numbers[cell] === "0"));
  }
  const alone = cellsWhere(numbers, (number, cell) => number !== EXPLODED && !reached[cell]);
  return openings.concat(alone.map((cell) => [cell]));
}

const rounded = (value: number) => (Number.isFinite(value) ? Number(value.toFixed(2)) : 0);

/** The figures by which players compare games, as ms_toollib defines them. */
export function figures(board: MinesBoard, { moves, wasted = [], ms }: Effort<MinesMove>): Figure[] {
  if (board.numbers === "") return [];
  const needed = leastUncovers(board, board.numbers);
  const done = needed.filter((cells) => cells.every((cell) => isOpen(board.cells[cell]))).length;
  // What a start cell opens counts towards 3BV, so it counts as a click too.
  const start: Click[] = "start" in board.puzzle && board.puzzle.start ? ["left"] : [];
  const clicks = [...start, ...moves.map(({ type }) => CLICK_OF[type]), ...wasted];
  const counts = CLICKS.map((click) => ({
    key: click,
    label: click === "double" ? "chords" : `${click} clicks`,
    value: clicks.filter((each) => each === click).length,
  }));
  return [
    { key: "3bv", label: "3BV", value: needed.length },
    { key: "3bvDone", label: "3BV cleared", value: done },
    { key: "3bvPerSecond", label: "3BV/s", value: rounded((done * 1000) / ms) },
    { key: "efficiency", label: "efficiency (3BV per click)", value: rounded(done / clicks.length) },
    ...counts,
    { key: "wasted", label: "wasted clicks", value: wasted.length },
  ];
}
