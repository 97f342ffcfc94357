import type { Effort, Figure } from "../coach.js";
import { countClicks, isOpen } from "./puzzle.js";
import type { MinesBoard, MinesMove } from "./types.js";

const rounded = (value: number) => (Number.isFinite(value) ? Number(value.toFixed(2)) : 0);

/** The figures by which players compare games, as ms_toollib defines them. */
export function figures(board: MinesBoard, { moves, wasted = [], ms }: Effort<MinesMove>): Figure[] {
  if (board.numbers === "") return [];
  const { total, done } = countClicks(board, board.numbers, (cell) => isOpen(board.cells[cell]));
  // What a start cell opens counts towards 3BV, so it counts as a click too.
  const clicks = moves.length + wasted.length + Number("start" in board.puzzle && board.puzzle.start !== undefined);
  return [
    { key: "3bv", label: "3BV", value: total },
    { key: "3bvDone", label: "3BV done", value: done },
    { key: "3bvPerSecond", label: "3BV/s", value: rounded((done * 1000) / ms) },
    { key: "efficiency", label: "efficiency (3BV per click)", value: rounded(done / clicks) },
  ];
}
