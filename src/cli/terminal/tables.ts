import { printable } from "../../games/common/words.js";
import { widthOf } from "./text.js";

/** Lines up rows of text. The columns in `rightAligned` hold numbers. */
export function columns(rows: readonly string[][], rightAligned: readonly number[] = []): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((widest, row) => Math.max(widest, widthOf(row[column])), 0));
  const pad = (text: string, column: number) => {
    const gap = " ".repeat(widths[column] - widthOf(text));
    return rightAligned.includes(column) ? gap + text : text + gap;
  };
  return rows.map((row) => printable(row.map(pad).join("  ").trimEnd()));
}

export const asText = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
