import { sizeOfRows } from "../../common/grid.js";
import type { Layout, MinesFile } from "./puzzle.js";
import { EXPLODED, FLAG, isOpen, minesOf, numbersOf, startField, toLayout } from "./puzzle.js";
import type { MinesBoard } from "./types.js";
/** The layout of a board on which these glyphs mark every mine, if they are as many and its numbers agree. */
export function markedLayout(board: readonly string[], marks: string, mines: number | undefined) {
  const cells = board.join("");
  const layout = toLayout(sizeOfRows(board), (cell) => marks.includes(cells[cell]));
  if (minesOf(layout).length !== mines) return undefined;
  const numbers = numbersOf(layout);
  return [...cells].every((glyph, cell) => !isOpen(glyph) || glyph === numbers[cell]) ? layout : undefined;
}

/** Where the mines are, if the file says. A position does when every one of them is flagged. */
export function layoutOf(puzzle: MinesFile): Layout | undefined {
  if ("layout" in puzzle) return puzzle;
  const layout = markedLayout(puzzle.board, FLAG, puzzle.mines);
  return layout && { game: puzzle.game, name: puzzle.name, layout };
}

/** The puzzle of a game, to pass on: a new board's mines as they were laid, starting where its player did. */
export function playedPuzzle(board: MinesBoard): MinesFile | undefined {
  const { puzzle, numbers, start } = board;
  if ("layout" in puzzle || "board" in puzzle) return puzzle as MinesFile;
  if (numbers === "") return undefined;
  const layout = toLayout(board, (cell) => numbers[cell] === EXPLODED);
  const safeStart = start !== undefined && numbers[start] !== EXPLODED ? start : undefined;
  return { game: puzzle.game, name: puzzle.name, layout, ...startField(board, safeStart) };
}
