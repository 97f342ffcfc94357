import { placeOf } from "../../../games/grid.js";
import { tallyText } from "../../../games/ships/formats/board.js";
import { cellName, lineLabel } from "../../../games/ships/labels.js";
import { breachesOf, countInLine, finishedShips, shipGlyphs, withShapes } from "../../../games/ships/layout.js";
import { isGiven, isShip, type ShipsView, talliesOf, UNKNOWN, WATER, WRONG } from "../../../games/ships/puzzle.js";
import { MARKS } from "../../../games/ships/rules.js";
import type { Mark, ShipsCommand } from "../../../games/ships/types.js";
import { capitalised, plural } from "../../../games/words.js";
import type { Controls, Gesture, Look, Picture, Target } from "../../screen/controls.js";
import { type Row, span } from "../../screen/frame.js";

const LOOKS: Record<string, Look> = {
  [UNKNOWN]: { text: "·", style: ["dim"] },
  [WATER]: { text: "~", style: ["cyan"] },
  [WRONG]: { text: "E", style: ["red", "bold"] },
  S: { text: "□" },
  o: { text: "●" },
  "<": { text: "◀" },
  ">": { text: "▶" },
  "^": { text: "▲" },
  v: { text: "▼" },
  "+": { text: "■" },
};
const HULL = "■";
const GIVEN_WATER = "≈";

function fleetRows({ fleet }: ShipsView, found: readonly number[]): Row[] {
  const rows = [...new Set(fleet)].map((length): Row => {
    const [wanted, have] = [fleet, found].map((lengths) => lengths.filter((each) => each === length).length);
    const ship = length > 7 ? `${length} long` : [...shipGlyphs(length)].map((glyph) => LOOKS[glyph].text).join("");
    const ticks = wanted > 7 ? `${have}/${wanted}` : "✓".repeat(Math.min(have, wanted)).padEnd(wanted, "·");
    const padded = ship.padEnd(Math.min(fleet[0], 7) + 1);
    return [
      have >= wanted ? span(padded, "dim") : span(padded),
      span(ticks, "green"),
      span(have > wanted ? "!" : " ", "red", "bold"),
    ];
  });
  return [[span("Fleet", "dim")], ...rows];
}

function picture(view: ShipsView): Picture {
  const isJudged = view.cells.includes(WRONG);
  const shapes = isJudged ? view.cells : withShapes(view);
  const breaches = isJudged ? [] : [...breachesOf(view)];
  const brokenCells = new Set(breaches.flatMap(({ cells }) => cells));
  const found = isJudged ? [] : finishedShips(view).map((ship) => ship.length);
  const tallies = talliesOf(view);
  const tally = (line: number) => {
    const text = tallyText(tallies[line]);
    if (breaches.some((breach) => breach.line === line)) return span(`${text}!`, "red", "bold");
    return countInLine(view, line, isShip) === tallies[line] ? span(text, "dim") : span(text, "bold");
  };
  const joins = (cell: number, side: number) =>
    placeOf(view, cell)[0] === placeOf(view, cell + side)[0] &&
    [cell, cell + side].every((each) => "<+>".includes(shapes[each]));
  return {
    cell(cell) {
      const look = LOOKS[shapes[cell]];
      if (brokenCells.has(cell)) return { ...look, after: "!", style: ["red", "bold"] };
      const hull = { before: joins(cell, -1) ? HULL : " ", after: joins(cell, 1) ? HULL : " " };
      if (!isGiven(view, cell)) return { ...look, ...hull };
      return { ...hull, text: shapes[cell] === WATER ? GIVEN_WATER : look.text, style: ["blueBright", "bold"] };
    },
    above: (column) => tally(view.height + column),
    below: (column) => span(lineLabel(view.height + column), "dim"),
    left: (row) => span(lineLabel(row), "dim"),
    right: tally,
    counter: isJudged ? "" : `${plural(Math.max(view.fleet.length - found.length, 0), "ship")} left`,
    aside: fleetRows(view, found),
    note: (cursor) =>
      breaches.length > 0
        ? `! ${capitalised(breaches[0].text)}.`
        : `${cellName(view, cursor)}${isGiven(view, cursor) ? " is given" : ""}`,
  };
}

const mark = (view: ShipsView, cell: number, mark: Mark): ShipsCommand | undefined =>
  view.cells[cell] === MARKS[mark] ? undefined : { type: "mark", cells: [cell], mark };

const fill = (view: ShipsView, line: number): ShipsCommand | undefined =>
  countInLine(view, line, (glyph) => glyph === UNKNOWN) > 0 ? { type: "fill", line } : undefined;

/** A drag changes only cells that are like the one where it began, so it never paints over other marks. */
function press(view: ShipsView, { row, column }: Target, button: string): Gesture<ShipsView> {
  if (row === undefined || column === undefined) return { command: fill(view, row ?? view.height + (column ?? 0)) };
  const cell = row * view.width + column;
  const [was, wanted] = [view.cells[cell], button === "left" ? "ship" : "water"] as const;
  const paint = was === MARKS[wanted] ? "unknown" : wanted;
  const from = isGiven(view, cell) ? UNKNOWN : was;
  const brush = isGiven(view, cell) ? wanted : paint;
  return {
    command: mark(view, cell, paint),
    drag: (now, next) => (now.cells[next] === from && !isGiven(now, next) ? mark(now, next, brush) : undefined),
  };
}

export const controls: Controls<ShipsView> = {
  leastCellWidth: 3,
  keys: [
    {
      keys: ["space", "enter"],
      word: "cycle",
      help: "water, then ship, then unknown",
      command: (_, cell) => ({ type: "cycle", cell }),
    },
    { keys: ["s"], word: "ship", help: "mark a ship", command: (view, cell) => mark(view, cell, "ship") },
    { keys: ["w"], word: "water", help: "mark water", command: (view, cell) => mark(view, cell, "water") },
    { keys: ["x", "backspace"], help: "clear the mark", command: (view, cell) => mark(view, cell, "unknown") },
    {
      keys: ["-"],
      help: "fill the rest of the row with water",
      command: (view, cell) => fill(view, placeOf(view, cell)[0]),
    },
    {
      keys: ["|"],
      help: "fill the rest of the column with water",
      command: (view, cell) => fill(view, view.height + placeOf(view, cell)[1]),
    },
  ],
  mouseHelp: [
    "Mouse: left marks a ship and right marks water; drag to paint. A click on a tally fills its line with water.",
    "Find the fleet. Ships never touch, not even at a corner, and each number counts the ship cells in its line.",
  ],
  picture,
  press,
};
