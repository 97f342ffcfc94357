import { placeOf, type Size } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { namesInRuns } from "../../common/runs.js";
import { letters, listOf } from "../../common/words.js";
import type { View } from "../../contract/types.js";

export const rowLabel = (row: number): string => letters(row).toUpperCase();

export function cellName(size: Size, cell: number): string {
  const [row, column] = placeOf(size, cell);
  return `${rowLabel(row)}${column + 1}`;
}

const SHORTEST_RANGE = 3;

/** A name for each cell, or for each run of them. */
export const placeNames = (size: Size, cells: readonly number[]): string[] =>
  cells.length === 1 ? [cellName(size, cells[0])] : namesInRuns(size, cells, SHORTEST_RANGE, cellName);

export const cellNames = (size: Size, cells: readonly number[], joiner = "and"): string =>
  listOf(placeNames(size, cells), { joiner });

export const numberAt = (view: View, cell: number): string => `the ${view.cells[cell]} at ${cellName(view, cell)}`;

export function parseCell(size: Size, text: string): number | undefined {
  const [, label, number] = /^([a-z]+)[\s,]*(\d+)$/i.exec(text) ?? [];
  const row = range(size.height).find((each) => rowLabel(each) === label?.toUpperCase());
  const column = Number(number) - 1;
  return row !== undefined && column >= 0 && column < size.width ? row * size.width + column : undefined;
}
