import type { Game } from "../game.js";
import { claims } from "./claims.js";
import { coach } from "./coach.js";
import { formats } from "./formats/index.js";
import { rules } from "./rules.js";
import { shipsSchema } from "./schema.js";
import { setter } from "./setter.js";
import { workbench } from "./setting/workbench.js";
import { withSolution } from "./solve.js";
import { tutor } from "./tutor.js";
import type { ShipsTypes } from "./types.js";

export const ships: Game<ShipsTypes> = {
  name: "ships",
  title: "Battleships",
  rules,
  coach,
  claims,
  tutor,
  setter,
  workbench,
  jsonSchema: shipsSchema,
  formats,
  prepare: withSolution,
};
