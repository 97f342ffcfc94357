import { type BoardStyle, PLAIN_STYLE } from "../../common/board-style.js";
import { toRows } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import type { TextFormat } from "../../contract/format.js";
import { rowLabel } from "../rules/labels.js";
import { COVERED, dimensionsOf, MINE, MISSED, type MinesFile, type MinesView, positionView } from "../rules/puzzle.js";
import { startCell, withoutSafeMarks } from "./common.js";
import { pasted } from "./pasted.js";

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
  const { mines, flags } = view;
  if (mines === undefined) return drawCells(view, styles);
  const counts = { Total: mines, Flagged: flags, Remaining: mines - flags };
  const header = Object.entries(counts).map(
    ([kind, count]) => `${`${kind} Mines`.padEnd(16)}: ${styles.count(`${count}`)}\n`,
  );
  return `${header.join("")}\n${drawCells(view, styles)}`;
}

function write(puzzle: MinesFile): string {
  if (!("layout" in puzzle)) return drawBoard(positionView({ ...puzzle, board: withoutSafeMarks(puzzle.board) }));
  const board = puzzle.layout.map((row) => [...row].map((glyph) => (glyph === MINE ? MISSED : COVERED)).join(""));
  const start = startCell(puzzle);
  return drawBoard(positionView({ board, mines: dimensionsOf(puzzle).mines })) + (start ? `\nStart: ${start}\n` : "");
}

export const board: TextFormat<MinesFile> = { ...pasted, name: "board", extension: "txt", write };
