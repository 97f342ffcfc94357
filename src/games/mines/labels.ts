import { placeOf, range, type Size } from "../grid.js";
import type { View } from "../types.js";
import { letters, listOf } from "../words.js";

export const rowLabel = (row: number): string => letters(row).toUpperCase();

export function cellName(size: Size, cell: number): string {
  const [row, column] = placeOf(size, cell);
  return `${rowLabel(row)}${column + 1}`;
}

const SHORTEST_RANGE = 3;

/** Cells in reading order, with each run along a row or down a column as a range. */
export function cellNames(size: Size, cells: readonly number[], joiner = "and"): string {
  if (cells.length === 1) return cellName(size, cells[0]);
  const left = new Set(cells.toSorted((a, b) => a - b));
  const runFrom = (first: number, step: number) => {
    const run = [first];
    for (let next = first + step; left.has(next) && (step > 1 || next % size.width > 0); next += step) run.push(next);
    return run;
  };
  const names: string[] = [];
  for (const cell of left) {
    const run = [runFrom(cell, 1), runFrom(cell, size.width)].find(({ length }) => length >= SHORTEST_RANGE) ?? [cell];
    for (const each of run) left.delete(each);
    names.push(cellName(size, cell) + (run.length > 1 ? `-${cellName(size, run[run.length - 1])}` : ""));
  }
  return listOf(names, { joiner });
}

export const numberAt = (view: View, cell: number): string => `the ${view.cells[cell]} at ${cellName(view, cell)}`;

export function parseCell(size: Size, text: string): number | undefined {
  const [, label, number] = /^([a-z]+)[\s,]*(\d+)$/i.exec(text) ?? [];
  const row = range(size.height).find((each) => rowLabel(each) === label?.toUpperCase());
  const column = Number(number) - 1;
  return row !== undefined && column >= 0 && column < size.width ? row * size.width + column : undefined;
}
