import type { Size } from "./grid.js";
import { attempt, Refusal } from "./refusal.js";
import { miscounted, quoted } from "./words.js";

export interface Line {
  readonly number: number;
  readonly text: string;
}

/**
 * The lines that hold something, trimmed. They come one at a time, so a huge bad file fails early. A long text may
 * come in pieces, each of whole lines.
 */
export function* linesOf(pieces: string | Iterable<string>): Generator<Line> {
  let number = 1;
  for (const text of typeof pieces === "string" ? [pieces] : pieces) {
    const lineEnd = /\r*\n|\r+/g;
    for (let start = 0; start < text.length; number++) {
      const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
      const trimmed = text.slice(start, end).trim();
      if (trimmed !== "") yield { number, text: trimmed };
      start = end;
    }
  }
}

export const endsMidLine = (text: string): boolean => !/[\r\n]/.test(text.slice(text.trimEnd().length));

export function refuse(message: string, line?: Line): never {
  throw new Refusal(message, line?.number);
}

export function checkSize({ width, height }: Size, limit: number, line?: Line): void {
  if (!(width >= 1 && height >= 1 && width <= limit && height <= limit))
    refuse(`the board is ${width}x${height}; the limit is 1x1 to ${limit}x${limit}`, line);
}

/** Refuses a row that is not `width` glyphs from `glyphs`, calling it `name`. */
export function checkRow(name: string, row: string, width: number, glyphs: string, line?: Line): void {
  const cells = [...row];
  const stray = cells.find((glyph) => !glyphs.includes(glyph));
  if (stray) refuse(`${name} has ${quoted(stray)}, which is not one of ${[...glyphs].join(" ")}`, line);
  if (cells.length !== width) refuse(`${name} has ${miscounted(cells.length, width, "cell")}`, line);
}

export function checkRows(field: string, rows: readonly string[], width: number, glyphs: string): void {
  // Nearly all rows are sound, and testing them all at once is much quicker.
  const signs = new RegExp(`^[${glyphs.replace(/\W/g, "\\$&")}]*$`);
  if (rows.every((row) => row.length === width) && signs.test(rows.join(""))) return;
  for (const [index, row] of rows.entries()) checkRow(`row ${index + 1} of "${field}"`, row, width, glyphs);
}

/** Runs `work`, and gives any Refusal that it throws this line's number. */
export function onLine<T>(line: Line, work: () => T): T {
  const result = attempt(work);
  if (result instanceof Refusal) throw new Refusal(result.message, line.number).coded(result.code);
  return result;
}

const MOST_MEBIBYTES = 256;
export const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;
export const TOO_LARGE = `the file is larger than the limit of ${MOST_MEBIBYTES} MiB`;
