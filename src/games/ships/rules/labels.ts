import { placeOf, type Size } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { namesInRuns } from "../../common/runs.js";
import { letters, listOf } from "../../common/words.js";

const QUIT_KEY = 16;
const MOST_NAMED = 12;
const CELL_NAME = /^([a-z]+)([A-Z]+)$/;

/** The label of a line. `q` is skipped because it gives up. */
export const lineLabel = (line: number): string => letters(line < QUIT_KEY ? line : line + 1);

export const lineLabels = ({ width, height }: Size): string[] => range(height + width).map(lineLabel);

export const lineName = ({ height }: Size, line: number): string =>
  `${line < height ? "row" : "column"} ${lineLabel(line)}`;

/** The row in lower case and the column in upper case, such as `dM`. No word of a sentence looks like that. */
export function cellName(size: Size, cell: number): string {
  const [row, column] = placeOf(size, cell);
  return lineLabel(row) + lineLabel(size.height + column).toUpperCase();
}

export const runNames = (size: Size, cells: readonly number[]): string[] => namesInRuns(size, cells, 2, cellName);

/** Such as `aG-aJ and cH`. */
export const cellNames = (size: Size, cells: readonly number[], joiner = "and"): string =>
  listOf(runNames(size, cells), { joiner, most: MOST_NAMED });

/** On a wide board `ae` is a column, while `aE` is a cell. */
export function parseLine(size: Size, text: string): number | undefined {
  const line = lineLabels(size).indexOf(text.toLowerCase());
  return line < 0 || CELL_NAME.test(text) ? undefined : line;
}

/**
 * A row and a column label in either order, with a comma, a space or nothing between them.
 * Where `aab` could be cut in two ways, the change of case in `aAB` says which is meant.
 */
export function parseCell(size: Size, text: string): number | undefined {
  const parts = CELL_NAME.exec(text)?.slice(1) ?? text.split(/[\s,]+/);
  const readings = parts.length > 1 ? [parts] : [1, 2].map((cut) => [text.slice(0, cut), text.slice(cut)]);
  const cells = readings.flatMap((labels) => {
    const lines = labels.map((label) => parseLine(size, label) ?? Number.NaN);
    const [row, column] = [Math.min(...lines), Math.max(...lines) - size.height];
    return lines.length === 2 && row < size.height && column >= 0 ? [row * size.width + column] : [];
  });
  return new Set(cells).size === 1 ? cells[0] : undefined;
}
