import { type Line, reject, rowFault, sizeFault } from "../../input.js";
import { Refusal } from "../../refusal.js";
import { cellName } from "../labels.js";
import { dimensionsOf, LARGEST_SIDE, type Layout, type MinesFile, startOf } from "../puzzle.js";

export function layoutOnly(puzzle: MinesFile, format: string): Layout {
  if ("layout" in puzzle) return puzzle;
  throw new Refusal(`the ${format} format holds where the mines are, which a position does not say`);
}

export function startCell(puzzle: MinesFile): string | undefined {
  const start = "layout" in puzzle ? startOf(puzzle) : undefined;
  return start === undefined ? undefined : cellName(dimensionsOf(puzzle as Layout), start);
}

export const omitsStart = (puzzle: MinesFile): string | undefined =>
  startCell(puzzle) && `the start cell, ${startCell(puzzle)}`;

/** Rows of glyphs, with any spaces between them dropped. */
export function readRows(lines: readonly Line[], glyphs: string, width?: number): string[] {
  const rows = lines.map(({ text }) => text.replace(/\s/g, "").toUpperCase());
  const expected = width ?? rows[0]?.length ?? 0;
  reject(sizeFault(expected, rows.length, LARGEST_SIDE), lines[0]);
  for (const [index, row] of rows.entries()) {
    const fault = rowFault(row, expected, glyphs);
    reject(fault && `the row ${fault}`, lines[index]);
  }
  return rows;
}
