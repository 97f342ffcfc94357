import type { Game } from "../game.js";
import { coach } from "./coach.js";
import { board } from "./formats/board.js";
import { boats } from "./formats/boats.js";
import { list } from "./formats/list.js";
import { puzzlink } from "./formats/puzzlink.js";
import type { ShipsPuzzle, ShipsView, SolvedPuzzle } from "./puzzle.js";
import { rules, type ShipsBoard, type ShipsCommand, type ShipsMove } from "./rules.js";
import { shipsSchema } from "./schema.js";
import { setter } from "./setter.js";
import { withSolution } from "./solve.js";

export const ships: Game<ShipsPuzzle, SolvedPuzzle, ShipsBoard, ShipsCommand, ShipsMove, ShipsView> = {
  name: "ships",
  title: "Battleships",
  rules,
  coach,
  setter,
  jsonSchema: shipsSchema,
  formats: [puzzlink, boats, list, board],
  prepare: withSolution,
};
