import type { Game } from "../game.js";
import { Refusal } from "../refusal.js";
import { coach } from "./coach.js";
import { formats } from "./formats/index.js";
import { rules } from "./rules.js";
import { fileSchema } from "./schema.js";
import { setter } from "./setter.js";
import type { MinesTypes } from "./types.js";

export const mines: Game<MinesTypes> = {
  name: "mines",
  title: "Minesweeper",
  rules,
  coach,
  setter,
  jsonSchema: fileSchema,
  formats,
  prepare(puzzle) {
    if ("layout" in puzzle) return puzzle;
    throw new Refusal("this is a position, which does not say where the mines are; it can be solved, but not played");
  },
};
