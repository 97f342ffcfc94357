import type { Deadline } from "../common/deadline.js";
import { extendGame } from "../contract/define.js";
import { coach } from "./coach/coach.js";
import { reportMines } from "./coach/report.js";
import { tutor } from "./coach/tutor.js";
import { minesCore } from "./core.js";
import { formats } from "./formats/index.js";
import { terminal } from "./look/terminal.js";
import { layoutOf } from "./rules/layout.js";
import type { MinesFile, MinesPuzzle, Position } from "./rules/puzzle.js";
import { layingRules } from "./setter/laying.js";
import { setter } from "./setter/setter.js";
import { toPencil } from "./solver/pencil.js";
import { workbench } from "./workbench/workbench.js";
export const mines = extendGame(minesCore, {
  rules: layingRules,
  coach,
  tutor,
  setter,
  workbench,
  formats,
  terminal,
  prepare: (puzzle: MinesFile, deadline: Deadline): MinesPuzzle =>
    layoutOf(puzzle) ?? toPencil(puzzle as Position, deadline),
  solve: reportMines,
  illustrator: async () => (await import("./look/print.js")).illustrator,
});
