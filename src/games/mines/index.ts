import type { Game } from "../contract/game.js";
import { coach } from "./coach/coach.js";
import { tutor } from "./coach/tutor.js";
import { formats } from "./formats/index.js";
import { link } from "./formats/link.js";
import { claims } from "./rules/claims.js";
import { layoutOf } from "./rules/layout.js";
import type { Position } from "./rules/puzzle.js";
import { rules } from "./rules/rules.js";
import { fileSchema } from "./rules/schema.js";
import type { MinesTypes } from "./rules/types.js";
import { setter } from "./setter/setter.js";
import { toPencil } from "./solver/pencil.js";
import { workbench } from "./workbench/workbench.js";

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
  link,
  prepare: (puzzle, deadline) => layoutOf(puzzle) ?? toPencil(puzzle as Position, deadline),
};
