import type { Size } from "../../common/grid.js";
import { checkSize, type Line, refuse } from "../../common/lines.js";
import { type GridShape, readGrid } from "../../reading/text-grid.js";
import { cellName } from "../rules/labels.js";
import { layoutOf } from "../rules/layout.js";
import type { Position } from "../rules/puzzle.js";
import {
  COVERED,
  dimensionsOf,
  LARGEST_SIDE,
  type Layout,
  type MinesFile,
  SAFE_MARK,
  startOf,
  toLayout,
} from "../rules/puzzle.js";

/** Only JSON keeps a pencil game's safe marks. Anywhere else, such a cell is just covered. */
export const withoutSafeMarks = (board: readonly string[]): string[] =>
  board.map((row) => row.replaceAll(SAFE_MARK, COVERED));

export function layoutOnly(puzzle: MinesFile, format: string): Layout {
  const { game, name, solution } = puzzle as Position;
  const layout = layoutOf(puzzle) ?? (solution && { game, name, layout: solution });
  return layout ?? refuse(`the ${format} format holds where the mines are, which a position does not say`);
}

export function startCell(puzzle: MinesFile): string | undefined {
  const start = "layout" in puzzle ? startOf(puzzle) : undefined;
  return start === undefined ? undefined : cellName(dimensionsOf(puzzle as Layout), start);
}

export const omitsStart = (puzzle: MinesFile): string | undefined =>
  startCell(puzzle) && `the start cell, ${startCell(puzzle)}`;

/** Refuses a board that is too large, before anything is made of it. */
export function boardSize(width: number, height: number): Size {
  checkSize({ width, height }, LARGEST_SIDE);
  return { width, height };
}

export const readCells = (lines: readonly Line[], shape: Omit<GridShape, "limit">): string[][] =>
  readGrid(lines, { ...shape, limit: LARGEST_SIDE });

/** Rows in which * is a mine, and . or 0 is none. */
export const readLayout = (lines: readonly Line[], shape: Omit<GridShape, "limit" | "glyphs"> = {}): string[] =>
  readCells(lines, { ...shape, glyphs: ".*0" }).map((row) => row.join("").replaceAll("0", "."));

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
