import { BLACK } from "../../common/drawing.js";
import { placeOf } from "../../common/grid.js";
import type { Brush, Button, Gesture, Look } from "../../contract/look.js";
import { cellName, lineLabel, parseCell } from "../rules/labels.js";
import { isGiven, SHIP, type ShipsView, UNKNOWN, WATER } from "../rules/puzzle.js";
import { MARKS } from "../rules/rules.js";
import type { Mark, ShipsCommand, ShipsTypes } from "../rules/types.js";
import { picture } from "./picture.js";

const marking = (mark: Mark, cell: number): ShipsCommand => ({ type: "mark", cells: [cell], mark });

/** A drag changes only cells that are like the one where it began, so it never paints over other marks. */
function brushOf(view: ShipsView, cell: number, markOver: (glyph: string) => Mark): Brush<ShipsCommand> {
  const over = isGiven(view, cell) ? UNKNOWN : view.cells[cell];
  return { over, command: marking(markOver(over), cell) };
}

/** A click on a cell that has the mark already takes it off. */
function marker(mark: "ship" | "water", button: Button): Gesture<ShipsTypes> {
  const brush = (view: ShipsView, cell: number) =>
    brushOf(view, cell, (over) => (over === MARKS[mark] ? "unknown" : mark));
  return {
    keys: [mark[0]],
    word: mark,
    help: mark === "ship" ? "mark a ship" : "mark water",
    button,
    command: (_, cell) => marking(mark, cell),
    click: (view, cell) => brush(view, cell).command,
    brush,
  };
}

const GESTURES: Gesture<ShipsTypes>[] = [
  {
    keys: ["space", "enter"],
    word: "cycle",
    help: "water, then ship, then unknown",
    command: (_, cell) => ({ type: "cycle", cell }),
    brush: (view, cell) =>
      brushOf(view, cell, (over) => (over === UNKNOWN ? "water" : over === WATER ? "ship" : "unknown")),
  },
  marker("ship", "left"),
  marker("water", "right"),
  { keys: ["x", "backspace"], help: "clear the mark", command: (_, cell) => marking("unknown", cell) },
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
];

export const look: Look<ShipsTypes> = {
  howToPlay: () =>
    "Find the hidden fleet. Ships lie across or down and never touch, not even at a corner. Each number counts the ship cells in its row or column. Some cells are given. Mark every cell as ship or water; logic alone is enough. The fleet is shown with the board, and each ship is ticked off once you have found it.",
  gestures: () => GESTURES,
  picture,
  labels: { line: (_, line) => lineLabel(line), cell: cellName, parse: parseCell, pattern: "[a-z]{1,2}[A-Z]{1,2}" },
  emblem: [{ path: "M.1 .54H.9L.77 .74H.21ZM.3 .5V.38H.42V.24H.53V.38H.68V.5Z", colour: BLACK }],
  blank: UNKNOWN,
  valueGlyphs: { ship: SHIP, water: WATER },
  onLine: (line) => ({ type: "fill", line }),
  postMortem: (status) =>
    status === "lost" ? "The grid is full, but breaks a rule. The wrong cells are marked." : "This is the solution.",
};
