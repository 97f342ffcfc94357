import type { TextFormat } from "../../format.js";
import { type Line, reject } from "../../input.js";
import { Refusal } from "../../refusal.js";
import { COVERED, type MinesFile } from "../puzzle.js";
import { readRows } from "./common.js";

const HEADER = /^(\d+)\s*x\s*(\d+)\s*x\s*(\d+)$/i;

function read([header, ...lines]: readonly Line[]) {
  const [width, height, mines] = (HEADER.exec(header.text) ?? []).slice(1).map(Number);
  if (lines.length !== height) reject(`the file has ${lines.length} rows where ${height} are expected`, header);
  // JSMinesweeper writes ? for a mine that a lost game exposed, which counts as covered.
  const board = readRows(lines, "012345678HF?", width).map((row) => row.replace(/[H?]/g, COVERED));
  return { game: "mines", mines, board };
}

function write(puzzle: MinesFile): string {
  if ("layout" in puzzle) throw new Refusal("the mine format holds a position, and would lose where the mines are");
  const { board, mines } = puzzle;
  return `${board[0].length}x${board.length}x${mines}\n${board.join("\n").replaceAll(COVERED, "H")}\n`;
}

export const mine: TextFormat<MinesFile> = {
  name: "mine",
  extension: "mine",
  recognises: (line) => HEADER.test(line),
  splitsAt: (line) => HEADER.test(line),
  read,
  write,
};
