import type { Line } from "../../common/lines.js";
import type { TextFormat } from "../../contract/format.js";
import { cellsOf, isProse, withoutRules } from "../../reading/text-grid.js";
import { CLEAR, MINE, type MinesFile } from "../rules/puzzle.js";
import { boardLink } from "./board-link.js";
import { layoutOnly, omitsStart, readLayout } from "./common.js";
import { kata } from "./kata.js";
import { rawvfBoard } from "./rawvf.js";

function likeness(lines: readonly Line[]): number {
  const cells = lines.slice(0, 30).flatMap(({ text }) => (isProse(text) ? [] : cellsOf(text)));
  const share = cells.filter((cell) => cell === MINE || cell === CLEAR).length / (cells.length || 1);
  return share * (cells.some((cell) => /[1-9]/.test(cell)) ? 0.4 : 0.9);
}

export const grid: TextFormat<MinesFile> = {
  name: "grid",
  extension: "txt",
  likeness,
  lookalike: {
    kind: "a Minesweeper layout",
    remedy: "write . for a cell with no mine",
    example: ["*...", "....", "..*."],
  },
  read: (lines) => ({ game: "mines", layout: readLayout(withoutRules(lines)) }),
  write: (puzzle) => `${layoutOnly(puzzle, "grid").layout.join("\n")}\n`,
  omits: omitsStart,
  variants: [kata, rawvfBoard, boardLink],
};
