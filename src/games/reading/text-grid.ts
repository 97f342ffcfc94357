import { checkRow, checkSize, type Line, refuse } from "../common/lines.js";
import { miscounted, quoted } from "../common/words.js";

/** Undoes what editors, keyboards and emoji do to plain signs. */
export const plainSigns = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/\ufe0e|\ufe0f|\u20e3/g, "")
    .replace(/[–—−]/g, "-")
    .replace(/[│┃║]/g, "|");

/** People set cells apart with spaces, commas and bars, and spreadsheets add quotes. */
export const partsOf = (text: string): string[] =>
  plainSigns(text)
    .split(/[\s,;|"]+/)
    .filter(Boolean);

/** A row's cells in upper case, where each is one sign and so needs nothing to set it apart. */
export const cellsOf = (text: string): string[] => [...partsOf(text).join("").toUpperCase()];

/** Whether a line is drawn between rows or around them. */
export const isRule = (text: string): boolean =>
  /^[-=_+|:,;"\s\u2500-\u257f]+$/.test(text) && /[-=_]{2}|-\+-|[─━═]|^[,;"\s]+$/.test(text);

/** The share of the first few lines that pass a test. */
export function shareOf(lines: readonly Line[], test: (text: string) => boolean): number {
  const sample = lines.slice(0, 30);
  return sample.filter(({ text }) => test(text)).length / (sample.length || 1);
}

export const isProse = (text: string): boolean =>
  (text.match(/\p{L}{3,}/gu) ?? []).some((word) => new Set(word).size >= 3 && word !== word.toUpperCase());

export const TITLE_ADVICE = "if it is a title, put # before it";

export function checkNotProse(line: Line): void {
  if (isProse(line.text)) refuse(`${quoted(line.text)} is not a row of cells; ${TITLE_ADVICE}`, line);
}

/** The width that most rows have, so that a fault is laid on the odd one out. */
export function usualWidth(rows: readonly string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most), [0, 0])[0];
}

/** Drops the lines that are drawn between rows. One with just the shape of a row is kept, as its dashes are cells. */
export function withoutRules(lines: readonly Line[]): Line[] {
  const model = lines.find(({ text }) => !isRule(text));
  const shapeOf = (text: string) => `${partsOf(text).map((part) => [...part].length)}`;
  return lines.filter(({ text }) => !isRule(text) || (model && shapeOf(text) === shapeOf(model.text)));
}

export interface GridShape {
  readonly limit: number;
  /** The signs that a cell may hold, if not any. */
  readonly glyphs?: string;
  /** The size that a heading has stated. */
  readonly width?: number;
  readonly height?: number;
  /** The line to blame if the rows as a whole are wrong. */
  readonly heading?: Line;
}

/** The cells of a grid that has one sign a cell, by row, however they are set apart. */
export function readGrid(lines: readonly Line[], shape: GridShape): string[][] {
  const { limit, glyphs, heading = lines[0] } = shape;
  if (lines.length === 0) refuse("the rows of the board are missing", heading);
  const rows = lines.slice(0, limit + 1).map(({ text }) => cellsOf(text));
  const { width = usualWidth(rows), height = lines.length } = shape;
  checkSize({ width, height }, limit, heading);
  if (lines.length !== height) refuse(`the board has ${miscounted(lines.length, height, "row")}`, heading);
  for (const [index, cells] of rows.entries()) {
    if (!glyphs || !cells.every((cell) => glyphs.includes(cell))) checkNotProse(lines[index]);
    const row = cells.join("");
    checkRow("the row", row, width, glyphs ?? row, lines[index]);
  }
  return rows;
}
