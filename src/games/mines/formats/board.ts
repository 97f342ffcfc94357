import { type BoardStyle, PLAIN_STYLE } from "../../board-style.js";
import type { TextFormat } from "../../format.js";
import { range, sizeOfRows, toRows } from "../../grid.js";
import { type Line, reject } from "../../input.js";
import { Refusal } from "../../refusal.js";
import { parseCell, rowLabel } from "../labels.js";
import {
  COVERED,
  dimensionsOf,
  EXPLODED,
  FLAG,
  MINE,
  MISSED,
  type MinesFile,
  type MinesView,
  minesOf,
  positionView,
  startField,
  toLayout,
  WRONG_FLAG,
} from "../puzzle.js";
import { POSITION_GLYPHS } from "../schema.js";
import { readRows, startCell } from "./common.js";

/** The lettered rows under their column numbers. A cell may be any short text. */
export function drawCells(
  { width, height, cells }: Pick<MinesView, "width" | "height" | "cells">,
  styles: BoardStyle = PLAIN_STYLE,
): string {
  const cellWidth = cells.reduce((widest, text) => Math.max(widest, text.length), `${width}`.length);
  const labelWidth = rowLabel(height - 1).length;
  const line = (label: string, texts: string[], style: BoardStyle["cell"]) =>
    `${styles.label(`${label.padEnd(labelWidth)} |`)} ${texts.map((text) => style(text.padStart(cellWidth), text)).join(" ")}\n`;
  return [
    line(
      "",
      range(width).map((column) => `${column + 1}`),
      styles.label,
    ),
    `${styles.label(`${"-".repeat(labelWidth + 1)}+${"-".repeat(width * (cellWidth + 1) + 1)}`)}\n`,
    ...toRows(cells, width).map((texts, row) => line(rowLabel(row), texts, styles.cell)),
  ].join("");
}

/** The board as the typed game prints it. */
export function drawBoard(view: MinesView, styles: BoardStyle = PLAIN_STYLE): string {
  const { flags } = view;
  const counts = { Total: view.mines, Flagged: flags, Remaining: view.mines - flags };
  const header = Object.entries(counts).map(
    ([kind, count]) => `${`${kind} Mines`.padEnd(16)}: ${styles.count(`${count}`)}\n`,
  );
  return `${header.join("")}\n${drawCells(view, styles)}`;
}

const TOTAL_LINE = /^total\s+mines\s*:\s*(\d+)$/i;
const START_LINE = /^start\s*:\s*(.*)$/i;
const ROW_LINE = /^([a-z]+)\s*\|(.*)$/i;

/** A screen that shows mines is a layout, and any other is a position. */
function read(lines: readonly Line[]) {
  const total = lines.map(({ text }) => TOTAL_LINE.exec(text)).find(Boolean);
  if (!total) throw new Refusal('the number of mines is missing: begin with a line such as "Total Mines: 10"');
  const rowLines = lines.filter(({ text }) => text.includes("|") && !text.startsWith("|"));
  for (const [row, line] of rowLines.entries()) {
    if (ROW_LINE.exec(line.text)?.[1].toUpperCase() !== rowLabel(row))
      reject(`row ${rowLabel(row)} is expected here`, line);
  }
  const stray = lines.find(({ text }) => /^([a-z]{1,2}\s)?[\s\d*F]+$/i.test(text));
  reject(stray && 'a row is its label, a bar and its cells, as in "A | * 1 0"', stray);
  const cellLines = rowLines.map((line) => ({ ...line, text: line.text.replace(ROW_LINE, "$2") }));
  const board = readRows(cellLines, POSITION_GLYPHS + EXPLODED + MISSED + WRONG_FLAG);
  const [mines, size, cells] = [Number(total[1]), sizeOfRows(board), board.join("")];
  const startLine = lines.find(({ text }) => START_LINE.test(text));
  if (!startLine && ![EXPLODED, MISSED, WRONG_FLAG].some((glyph) => cells.includes(glyph)))
    return { game: "mines", mines, board };

  const layout = toLayout(size, (cell) => [EXPLODED, MISSED, FLAG].includes(cells[cell]));
  if (minesOf(layout).length !== mines)
    reject(`the board shows ${minesOf(layout).length} mines, but the total is ${mines}`);
  const start = startLine && parseCell(size, startLine.text.replace(START_LINE, "$1"));
  if (startLine && start === undefined) reject("the start is not a cell of the board", startLine);
  return { game: "mines", layout, ...startField(size, start) };
}

function write(puzzle: MinesFile): string {
  if (!("layout" in puzzle)) return drawBoard(positionView(puzzle));
  const board = puzzle.layout.map((row) => [...row].map((glyph) => (glyph === MINE ? MISSED : COVERED)).join(""));
  const start = startCell(puzzle);
  return drawBoard(positionView({ board, mines: dimensionsOf(puzzle).mines })) + (start ? `\nStart: ${start}\n` : "");
}

export const board: TextFormat<MinesFile> = {
  name: "board",
  extension: "txt",
  recognises: (line) => /^((total|flagged|remaining)\s+mines|\||A\s*\|)/i.test(line),
  splitsAt: (line, before) => TOTAL_LINE.test(line) && before.some(({ text }) => TOTAL_LINE.test(text)),
  read,
  write,
};
