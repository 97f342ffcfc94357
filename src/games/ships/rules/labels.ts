import { placeOf, type Size } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import { namesInRuns } from "../../common/runs.js";
import { letters, listOf } from "../../common/words.js";

const QUIT_KEY = 16;
const MOST_NAMED = 12;

/** The label of a line. `q` is skipped because it gives up. */
export const lineLabel = (line: number): string => letters(line < QUIT_KEY ? line : line + 1);

export const lineLabels = ({ width, height }: Size): string[] => range(height + width).map(lineLabel);

export const lineName = ({ height }: Size, line: number): string =>
  `${line < height ? "row" : "column"} ${lineLabel(line)}`;

export function cellName(size: Size, cell: number): string {
  const [row, column] = placeOf(size, cell);
  return `${lineLabel(row)},${lineLabel(size.height + column)}`;
}

export const runNames = (size: Size, cells: readonly number[]): string[] => namesInRuns(size, cells, 2, cellName);

/** Such as `a,g-a,j and c,h`. */
export const cellNames = (size: Size, cells: readonly number[], joiner = "and"): string =>
  listOf(runNames(size, cells), { joiner, most: MOST_NAMED });

export function parseLine(size: Size, text: string): number | undefined {
  const line = lineLabels(size).indexOf(text.toLowerCase());
  return line < 0 ? undefined : line;
}

/** A row and a column label in either order, with a comma, a space or nothing between them. */
export function parseCell(size: Size, text: string): number | undefined {
  const parts = text.split(/[\s,]+/);
  const readings = parts.length > 1 ? [parts] : [1, 2].map((cut) => [text.slice(0, cut), text.slice(cut)]);
  const cells = readings.flatMap((labels) => {
    const lines = labels.map((label) => parseLine(size, label) ?? Number.NaN);
    const [row, column] = [Math.min(...lines), Math.max(...lines) - size.height];
    return lines.length === 2 && row < size.height && column >= 0 ? [row * size.width + column] : [];
  });
  return new Set(cells).size === 1 ? cells[0] : undefined;
}
