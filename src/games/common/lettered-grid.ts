import type { BoardStyle } from "./board-style.js";
import { PLAIN_STYLE } from "./board-style.js";
import type { Size } from "./grid.js";
import { toRows } from "./grid.js";
import { rowLabel } from "./labels.js";
import { range } from "./lists.js";
/** The lettered rows under their column numbers. A cell may be any short text. */
export function drawCells(
  { width, height, cells }: Size & { readonly cells: readonly string[] },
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
