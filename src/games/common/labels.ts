import type { Size } from "./grid.js";
import { placeOf } from "./grid.js";
import { range } from "./lists.js";
import { letters } from "./words.js";
/** How a game's cells and lines are named. Lines are numbered with the rows first, then the columns. */
export interface Labels {
  readonly line: (size: Size, line: number) => string;
  readonly cell: (size: Size, cell: number) => string;
  readonly parse: (size: Size, text: string) => number | undefined;
  /** A regular expression for a cell's name as it stands in a sentence. */
  readonly pattern: string;
}

export const rowLabel = (row: number): string => letters(row).toUpperCase();

/** Rows are lettered and columns numbered, as in B3. */
export const LETTERED_ROWS: Labels = {
  line: ({ height }, line) => (line < height ? rowLabel(line) : `${line - height + 1}`),
  cell(size, cell) {
    const [row, column] = placeOf(size, cell);
    return `${rowLabel(row)}${column + 1}`;
  },
  parse(size, text) {
    const [, label, number] = /^([a-z]+)[\s,]*(\d+)$/i.exec(text) ?? [];
    const row = range(size.height).find((each) => rowLabel(each) === label?.toUpperCase());
    const column = Number(number) - 1;
    return row !== undefined && column >= 0 && column < size.width ? row * size.width + column : undefined;
  },
  pattern: "[A-Z]{1,2}\\d{1,3}",
};
