import type { Game } from "../game.js";
import { InputError } from "../input.js";
import { coach } from "./coach.js";
import { board } from "./formats/board.js";
import { grid } from "./formats/grid.js";
import { mbf } from "./formats/mbf.js";
import { mine } from "./formats/mine.js";
import { tatham } from "./formats/tatham.js";
import type { MinesFile, MinesPuzzle, MinesView } from "./puzzle.js";
import { type MinesBoard, type MinesCommand, type MinesMove, rules } from "./rules.js";
import { fileSchema } from "./schema.js";
import { setter } from "./setter.js";

export const mines: Game<MinesFile, MinesPuzzle, MinesBoard, MinesCommand, MinesMove, MinesView> = {
  name: "mines",
  title: "Minesweeper",
  rules,
  coach,
  setter,
  jsonSchema: fileSchema,
  formats: [mine, tatham, board, grid, mbf],
  prepare(puzzle) {
    if ("layout" in puzzle) return puzzle;
    throw new InputError(
      "this is a position, which does not say where the mines are; it can be solved, but not played",
    );
  },
};
