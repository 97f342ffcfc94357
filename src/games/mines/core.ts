import { defineGame } from "../contract/define.js";
import { link } from "./formats/link.js";
import { look } from "./look/look.js";
import { claims } from "./rules/claims.js";
import { layoutOf } from "./rules/layout.js";
import { rules } from "./rules/rules.js";
import { fileSchema } from "./rules/schema.js";
import type { MinesTypes } from "./rules/types.js";
/** Minesweeper as it is played, with none of its reasoning. Laying the mines of a new board needs the whole game. */
export const minesCore = defineGame<MinesTypes>({
  name: "mines",
  title: "Minesweeper",
  rules,
  look,
  claims,
  link,
  aids: ["hint", "odds"],
  jsonSchema: fileSchema,
  provisional: layoutOf,
});
