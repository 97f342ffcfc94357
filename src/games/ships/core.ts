import { defineGame } from "../contract/define.js";
import { link } from "./formats/link.js";
import { look } from "./look/look.js";
import { claims } from "./rules/claims.js";
import { rules } from "./rules/rules.js";
import { shipsSchema } from "./rules/schema.js";
import type { ShipsTypes } from "./rules/types.js";

/** Battleships as it is played, with none of its reasoning. */
export const shipsCore = defineGame<ShipsTypes>({
  name: "ships",
  title: "Battleships",
  rules,
  look,
  claims,
  link,
  aids: ["hint", "check"],
  jsonSchema: shipsSchema,
  provisional: (puzzle) => ({ ...puzzle, solution: [] }),
});
