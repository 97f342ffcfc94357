import { placeOf } from "../../../games/common/grid.js";
import { isGiven, type ShipsView, UNKNOWN } from "../../../games/ships/rules/puzzle.js";
import { MARKS } from "../../../games/ships/rules/rules.js";
import type { Mark, ShipsCommand, ShipsTypes } from "../../../games/ships/rules/types.js";
import type { Controls, Gesture, Target } from "../../screen/controls.js";
import { picture } from "./picture.js";

const marking =
  (mark: Mark) =>
  (_: ShipsView, cell: number): ShipsCommand => ({ type: "mark", cells: [cell], mark });

/** A drag changes only cells that are like the one where it began, so it never paints over other marks. */
function press(view: ShipsView, { row, column }: Target, button: string): Gesture<ShipsTypes> {
  if (row === undefined || column === undefined)
    return { command: { type: "fill", line: row ?? view.height + (column ?? 0) } };
  const cell = row * view.width + column;
  const [over, wanted] = [
    isGiven(view, cell) ? UNKNOWN : view.cells[cell],
    button === "left" ? "ship" : "water",
  ] as const;
  return { brush: { over, command: marking(over === MARKS[wanted] ? "unknown" : wanted)(view, cell) } };
}

export const controls: Controls<ShipsTypes> = {
  cellSizes: [
    { width: 9, height: 4 },
    { width: 7, height: 3 },
    { width: 5, height: 2 },
    { width: 3, height: 1 },
  ],
  undecided: UNKNOWN,
  drafts: { ship: "s", water: "w" },
  keys: () => [
    {
      keys: ["space", "enter"],
      word: "cycle",
      help: "water, then ship, then unknown",
      command: (_, cell) => ({ type: "cycle", cell }),
    },
    { keys: ["s"], word: "ship", help: "mark a ship", command: marking("ship") },
    { keys: ["w"], word: "water", help: "mark water", command: marking("water") },
    { keys: ["x", "backspace"], help: "clear the mark", command: marking("unknown") },
    {
      keys: ["-"],
      help: "fill the rest of the row with water",
      command: (view, cell) => ({ type: "fill", line: placeOf(view, cell)[0] }),
    },
    {
      keys: ["|"],
      help: "fill the rest of the column with water",
      command: (view, cell) => ({ type: "fill", line: view.height + placeOf(view, cell)[1] }),
    },
    { keys: ["a"], help: "put water all around this ship", command: (_, cell) => ({ type: "surround", cell }) },
  ],
  rules: () =>
    "Find the hidden fleet. Ships lie across or down and never touch, not even at a corner. Each number counts the ship cells in its row or column. Some cells are given. Mark every cell as ship or water; logic alone is enough. Beside the board are the ships by length, with a dot for each one to find and a tick for each one found.",
  postMortem: (status) =>
    status === "lost" ? "The grid is full, but breaks a rule. E marks a wrong cell." : "This is the solution.",
  mouseHelp:
    "Mouse: left marks a ship and right marks water; drag to paint. A click on a tally fills its line with water.",
  answerHelp: "Move with the arrows, and press s for ship or w for water. Or click: left for ship, right for water.",
  picture,
  press,
};
