import { range } from "./lists.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of a board that moves change, and that undo restores. */
export interface Grid extends Size {
  cells: string[];
  /** How many cells hold each glyph, so that no move has to scan the board to see if the game is over. */
  census: Record<string, number>;
}

export type CellChange = readonly [cell: number, glyph: string];

export function createGrid({ width, height }: Size, cells: string[]): Grid {
  const census: Grid["census"] = {};
  for (const glyph of cells) census[glyph] = (census[glyph] ?? 0) + 1;
  return { width, height, cells, census };
}

/** Changes cells, and returns the changes that change them back. */
export function paint({ cells, census }: Grid, changes: readonly CellChange[]): CellChange[] {
  const takeback = changes.map(([cell, glyph]): CellChange => {
    const was = cells[cell];
    cells[cell] = glyph;
    census[was]--;
    census[glyph] = (census[glyph] ?? 0) + 1;
    return [cell, was];
  });
  return takeback.reverse();
}

export const toRows = <T>(cells: readonly T[], width: number): T[][] =>
  range(cells.length / width).map((row) => cells.slice(row * width, (row + 1) * width));

/** Each glyph is one character. */
export function glyphRows({ cells, width }: { cells: readonly string[]; width: number }): string[] {
  const [all, rows] = [cells.join(""), [] as string[]];
  for (let start = 0; start < all.length; start += width) rows.push(all.slice(start, start + width));
  return rows;
}

export const toCells = (rows: readonly string[]): string[] => rows.join("").split("");

export const sizeOfRows = (rows: readonly string[]): Size => ({ width: rows[0].length, height: rows.length });

export const placeOf = ({ width }: Size, cell: number): [row: number, column: number] => [
  Math.floor(cell / width),
  cell % width,
];

export function cellsWhere<T>(cells: ArrayLike<T>, test: (value: T, cell: number) => boolean): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (test(cells[cell], cell)) found.push(cell);
  return found;
}

/** The up to eight cells around a cell, in reading order. */
export function neighbours(size: Size, cell: number): number[] {
  const [row, column] = placeOf(size, cell);
  const found: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, size.height - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, size.width - 1); c++) {
      if (r !== row || c !== column) found.push(r * size.width + c);
    }
  }
  return found;
}

export const centreOf = ({ width, height }: Size): number => (height >> 1) * width + (width >> 1);

/** Lines are numbered with the rows first, then the columns. */
export const isInLine = (size: Size, cell: number, line: number): boolean =>
  line === Math.floor(cell / size.width) || line === size.height + (cell % size.width);

/** The cells on the straight way from one cell to another, without the first. */
export function cellsOnWay(size: Size, from: number, to: number): number[] {
  const [[row, column], [lastRow, lastColumn]] = [placeOf(size, from), placeOf(size, to)];
  const steps = Math.max(Math.abs(lastRow - row), Math.abs(lastColumn - column));
  const along = (first: number, last: number, step: number) =>
    Math.round(first + ((last - first) * (step + 1)) / steps);
  return range(steps).map((step) => along(row, lastRow, step) * size.width + along(column, lastColumn, step));
}

/** Gives several cells the same glyph, as `paint` does. */
export function paintAll(grid: Grid, cells: readonly number[], glyph: string): CellChange[] {
  const changes = cells.map((cell): CellChange => [cell, glyph]);
  return paint(grid, changes);
}

export function distanceBetween(size: Size, one: number, other: number): number {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(size, one), placeOf(size, other)];
  return Math.hypot(row - otherRow, column - otherColumn);
}
