import { BLACK, type Drawing, type Numeral, placed, RULING, type Shape } from "./drawing.js";
import type { Size } from "./grid.js";
import { range } from "./lists.js";

/** A ruled and framed grid, with whatever `drawGlyph` makes of each cell in a unit square. */
export function drawGrid(rows: readonly string[], drawGlyph: (glyph: string) => readonly Shape[]): Shape[] {
  const contents = rows.flatMap((glyphs, row) =>
    [...glyphs].map((glyph, column) => placed(drawGlyph(glyph), column, row)).filter(({ shapes }) => shapes.length > 0),
  );
  return [...contents, ...drawRuling({ width: rows[0].length, height: rows.length })];
}

function drawRuling({ width, height }: Size): Shape[] {
  const upright = range(width - 1).map((column) => `M${column + 1} 0V${height}`);
  const level = range(height - 1).map((row) => `M0 ${row + 1}H${width}`);
  const lines = [...upright, ...level].join("");
  return [
    ...(lines ? [{ path: lines, colour: RULING, weight: 0.025 }] : []),
    { path: `M0 0H${width}V${height}H0Z`, colour: BLACK, weight: 0.07 },
  ];
}

/** A number in the middle of a cell. */
export const drawNumber = (numeral: number, column = 0, row = 0): Numeral => ({
  numeral,
  x: column + 0.5,
  y: row + 0.5,
  size: 0.56,
});

/** In cells. */
const LABEL_BAND = 0.8;

/** Labels to the left of a grid and under it. The grid is in the bottom left corner of the drawing. */
export function withLabels(board: Drawing, rows: readonly string[], columns: readonly string[]): Drawing {
  const label = (numeral: string, x: number, y: number): Numeral => ({ numeral, x, y, size: 0.42, isLight: true });
  const shapes = [
    placed(board.shapes, LABEL_BAND, 0),
    ...rows.map((text, row) => label(text, LABEL_BAND / 2, board.height - rows.length + row + 0.5)),
    ...columns.map((text, column) => label(text, LABEL_BAND + column + 0.5, board.height + LABEL_BAND / 2)),
  ];
  return { width: board.width + LABEL_BAND, height: board.height + LABEL_BAND, shapes };
}

/** How far from the left edge of a drawing its grid begins. */
export const indentOf = (hasLabels?: boolean): number => (hasLabels ? LABEL_BAND : 0);
