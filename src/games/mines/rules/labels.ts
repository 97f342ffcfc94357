import type { Size } from "../../common/grid.js";
import { LETTERED_ROWS } from "../../common/labels.js";
import { namesInRuns } from "../../common/runs.js";
import { listOf } from "../../common/words.js";
import type { View } from "../../contract/types.js";

export const cellName = LETTERED_ROWS.cell;
export const parseCell = LETTERED_ROWS.parse;

const SHORTEST_RANGE = 3;

/** A name for each cell, or for each run of them. */
export const placeNames = (size: Size, cells: readonly number[]): string[] =>
  cells.length === 1 ? [cellName(size, cells[0])] : namesInRuns(size, cells, SHORTEST_RANGE, cellName);

export const cellNames = (size: Size, cells: readonly number[], joiner = "and"): string =>
  listOf(placeNames(size, cells), { joiner });

export const numberAt = (view: View, cell: number): string => `the ${view.cells[cell]} at ${cellName(view, cell)}`;
