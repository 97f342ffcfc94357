import { type BoardStyle, PLAIN_STYLE } from "../../common/board-style.js";
import { drawCells } from "../../common/lettered-grid.js";
import type { TextFormat } from "../../contract/format.js";
import { COVERED, dimensionsOf, MINE, MISSED, type MinesFile, type MinesView, positionView } from "../rules/puzzle.js";
import { startCell, withoutSafeMarks } from "./common.js";
import { pasted } from "./pasted.js";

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
