import type { Game } from "../game.js";
import { claims } from "./claims.js";
import { coach } from "./coach.js";
import { layoutOf } from "./formats/common.js";
import { formats } from "./formats/index.js";
import { toPencil } from "./paper.js";
import type { Position } from "./puzzle.js";
import { rules } from "./rules.js";
import { fileSchema } from "./schema.js";
import { setter } from "./setter.js";
import { workbench } from "./setting/workbench.js";
import { tutor } from "./tutor.js";
import type { MinesTypes } from "./types.js";

export const mines: Game<MinesTypes> = {
  name: "mines",
  title: "Minesweeper",
  rules,
  coach,
  tutor,
  claims,
  setter,
  workbench,
  jsonSchema: fileSchema,
  formats,
  prepare: (puzzle, deadline) => layoutOf(puzzle) ?? toPencil(puzzle as Position, deadline),
};
