import { type Size, sizeOfRows } from "../../grid.js";
import { type Line, refuse } from "../../input.js";
import { type GridShape, readGrid } from "../../text-grid.js";
import { cellName } from "../labels.js";
import {
  COVERED,
  dimensionsOf,
  EXPLODED,
  FLAG,
  isOpen,
  LARGEST_SIDE,
  type Layout,
  type MinesFile,
  minesOf,
  numbersOf,
  SAFE_MARK,
  startField,
  startOf,
  toLayout,
} from "../puzzle.js";
import type { MinesBoard } from "../types.js";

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

/** Only JSON keeps a pencil game's safe marks. Anywhere else, such a cell is just covered. */
export const withoutSafeMarks = (board: readonly string[]): string[] =>
  board.map((row) => row.replaceAll(SAFE_MARK, COVERED));

export const layoutOnly = (puzzle: MinesFile, format: string): Layout =>
  layoutOf(puzzle) ??
  ("solution" in puzzle && puzzle.solution
    ? { game: puzzle.game, name: puzzle.name, layout: puzzle.solution }
    : undefined) ??
  refuse(`the ${format} format holds where the mines are, which a position does not say`);

export function startCell(puzzle: MinesFile): string | undefined {
  const start = "layout" in puzzle ? startOf(puzzle) : undefined;
  return start === undefined ? undefined : cellName(dimensionsOf(puzzle as Layout), start);
}

export const omitsStart = (puzzle: MinesFile): string | undefined =>
  startCell(puzzle) && `the start cell, ${startCell(puzzle)}`;

export const readCells = (lines: readonly Line[], shape: Omit<GridShape, "limit">): string[][] =>
  readGrid(lines, { ...shape, limit: LARGEST_SIDE });

export const readRows = (lines: readonly Line[], shape: Omit<GridShape, "limit">): string[] =>
  readCells(lines, shape).map((cells) => cells.join(""));

/** Rows in which * is a mine, and . or 0 is none. */
export const readLayout = (lines: readonly Line[], shape: Omit<GridShape, "limit" | "glyphs"> = {}): string[] =>
  readRows(lines, { ...shape, glyphs: ".*0" }).map((row) => row.replaceAll("0", "."));

/** The layout of a bit for each cell, packed from the highest bit down into digits of so many bits. */
export const unpackLayout = (size: Size, digits: ArrayLike<number>, bits = 8): string[] =>
  toLayout(size, (cell) => ((digits[Math.floor(cell / bits)] >> (bits - 1 - (cell % bits))) & 1) === 1);

/** The layout of mines that are listed by column and row. */
export function listedLayout(size: Size, places: ArrayLike<number>): string[] {
  const mines = new Set<number>();
  for (let at = 0; at < places.length; at += 2) {
    const [column, row] = [places[at], places[at + 1]];
    if (column < 0 || row < 0 || column >= size.width || row >= size.height) refuse("a mine is off the board");
    mines.add(row * size.width + column);
  }
  if (mines.size < places.length / 2) refuse("two mines are on one cell");
  return toLayout(size, (cell) => mines.has(cell));
}
