import type { Size } from "./grid.js";

/** Names cells in reading order. A run of `shortest` or more, along a row or down a column, is named as a range. */
export function namesInRuns(
  size: Size,
  cells: readonly number[],
  shortest: number,
  name: (size: Size, cell: number) => string,
): string[] {
  const left = new Set(cells.toSorted((a, b) => a - b));
  function runFrom(first: number, isAcross: boolean): number[] {
    const [run, step] = [[first], isAcross ? 1 : size.width];
    for (let next = first + step; left.has(next) && !(isAcross && next % size.width === 0); next += step)
      run.push(next);
    return run;
  }
  const names: string[] = [];
  for (const cell of left) {
    const run = [runFrom(cell, true), runFrom(cell, false)].find(({ length }) => length >= shortest) ?? [cell];
    for (const each of run) left.delete(each);
    names.push(name(size, cell) + (run.length > 1 ? `-${name(size, run[run.length - 1])}` : ""));
  }
  return names;
}
