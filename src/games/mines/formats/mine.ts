import { type Line, refuse } from "../../common/lines.js";
import type { TextFormat } from "../../contract/format.js";
import { markedLayout } from "../rules/layout.js";
import { COVERED, FLAG, type MinesFile, startField } from "../rules/puzzle.js";
import { readCells, withoutSafeMarks } from "./common.js";

const HEADER = /^(\d+)\s*x\s*(\d+)\s*x\s*(\d+)$/i;

/** H is covered and F a flag. M and ? are covered too, and say that a mine is there. */
function read([heading, ...lines]: readonly Line[]) {
  const [width, height, mines] = (HEADER.exec(heading.text) ?? []).slice(1).map(Number);
  const rows = readCells(lines, { glyphs: "012345678HFM?", width, height, heading }).map((row) => row.join(""));
  const cells = rows.join("");
  // A board with numbers and no M or ? stays a position even if it has a flag for every mine, since flags may be wrong.
  const layout = (/[M?]/.test(cells) || !/\d/.test(cells)) && markedLayout(rows, `${FLAG}M?`, mines);
  if (!layout) return { game: "mines", mines, board: rows.map((row) => row.replace(/[HM?]/g, COVERED)) };
  return { game: "mines", layout, ...(cells.includes("0") && startField({ width, height }, cells.indexOf("0"))) };
}

function write(puzzle: MinesFile): string {
  if ("layout" in puzzle) refuse("the mine format holds a position, and would lose where the mines are");
  const { board, mines } = puzzle;
  if (mines === undefined) refuse("the mine format needs the number of mines, which this position does not give");
  return `${board[0].length}x${board.length}x${mines}\n${withoutSafeMarks(board).join("\n").replaceAll(COVERED, "H")}\n`;
}

export const mine: TextFormat<MinesFile> = {
  name: "mine",
  extension: "mine",
  recognises: (line) => HEADER.test(line),
  splitsAt: (line) => HEADER.test(line),
  read,
  write,
};
