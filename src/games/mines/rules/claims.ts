import type { Claims } from "../../contract/claims.js";
import { coveredAround, refuseChord } from "./chord.js";
import { cellName } from "./labels.js";
import { COVERED, type MinesView } from "./puzzle.js";
import type { MinesCommand, MinesTypes } from "./types.js";

/** As in a game, a chord does nothing until its number has its flags. */
function cellsOf(view: MinesView, command: MinesCommand): number[] {
  if (command.type === "flag-rest") return [];
  if (command.type !== "chord") return [command.cell];
  return refuseChord(view, command.cell) ? [] : coveredAround(view, command.cell);
}

export const claims: Claims<MinesTypes> = {
  of: (view, command) =>
    cellsOf(view, command)
      .filter((cell) => view.cells[cell] === COVERED)
      .map((cell) => ({ cell, value: command.type === "flag" ? "mine" : "safe" })),
  cycles: () => false,
  describe: (view, { cell, value }) => `${cellName(view, cell)} is ${value === "mine" ? "a mine" : value}`,
};
