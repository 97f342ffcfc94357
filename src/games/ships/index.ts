import { extendGame } from "../contract/define.js";
import { coach } from "./coach/coach.js";
import { tutor } from "./coach/tutor.js";
import { shipsCore } from "./core.js";
import { formats } from "./formats/index.js";
import { terminal } from "./look/terminal.js";
import { setter } from "./setter/setter.js";
import { withSolution } from "./setter/solvable.js";
import { reportShips } from "./workbench/report.js";
import { workbench } from "./workbench/workbench.js";
export const ships = extendGame(shipsCore, {
  coach,
  tutor,
  setter,
  workbench,
  formats,
  terminal,
  prepare: withSolution,
  solve: reportShips,
  illustrator: async () => (await import("./look/print.js")).illustrator,
});
