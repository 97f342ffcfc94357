import type { TextFormat } from "../../format.js";
import { CLEAR, MINE, type MinesFile } from "../puzzle.js";
import { layoutOnly, omitsStart, readRows } from "./common.js";

export const grid: TextFormat<MinesFile> = {
  name: "grid",
  extension: "txt",
  recognises: (line) => /^[.*]/.test(line),
  read: (lines) => ({ game: "mines", layout: readRows(lines, CLEAR + MINE) }),
  write: (puzzle) => `${layoutOnly(puzzle, "grid").layout.join("\n")}\n`,
  omits: omitsStart,
};
