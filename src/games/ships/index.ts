import type { Game } from "../contract/game.js";
import { coach } from "./coach/coach.js";
import { tutor } from "./coach/tutor.js";
import { formats } from "./formats/index.js";
import { link } from "./formats/link.js";
import { claims } from "./rules/claims.js";
import { rules } from "./rules/rules.js";
import { shipsSchema } from "./rules/schema.js";
import type { ShipsTypes } from "./rules/types.js";
import { setter } from "./setter/setter.js";
import { withSolution } from "./setter/solvable.js";
import { workbench } from "./workbench/workbench.js";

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
  link,
  prepare: withSolution,
};
