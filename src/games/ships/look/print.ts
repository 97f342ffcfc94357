import { type Drawing, placed, type Shape } from "../../common/drawing.js";
import { drawGrid, drawNumber, indentOf, withLabels } from "../../common/ruling.js";
import type { Illustrator } from "../../contract/illustrator.js";
import { lineLabels } from "../rules/labels.js";
import { shipGlyphs } from "../rules/layout.js";
import { type Clues, SHIP, type ShipsPuzzle, sizeOf, UNKNOWN, WATER } from "../rules/puzzle.js";
import { drawGlyph } from "./shapes.js";

/** The fleet is drawn at this share of the grid's scale. The other measures are in the fleet's own cells. */
const FLEET_SCALE = 0.55;
const FLEET_GAP = 0.8;
const FLEET_ROW = 1.35;
const FLEET_MARGIN = 0.8;
const LEAST_FLEET_WIDTH = 7.7;

/** The tallies go on top and on the right, as in the game. */
function drawBoard(clues: Clues, rows: readonly string[], hasLabels?: boolean): Drawing {
  const { width, height } = sizeOf(clues);
  const tallies = [
    ...clues.columns.flatMap((tally, column) => (tally === null ? [] : drawNumber(tally, column, 0))),
    ...clues.rows.flatMap((tally, row) => (tally === null ? [] : drawNumber(tally, width, row + 1))),
  ];
  const shapes = [placed(drawGrid(rows, drawGlyph), 0, 1), ...tallies];
  const board = { width: width + 1, height: height + 1, shapes };
  if (!hasLabels) return board;
  const labels = lineLabels({ width, height });
  const columnLabels = labels.slice(height).map((label) => label.toUpperCase());
  return withLabels(board, labels.slice(0, height), columnLabels);
}

/** Lays the ships in rows of at most `room` cells. The ships of one length stay together where they can. */
function drawFleet(fleet: readonly number[], room: number): Drawing {
  const shapes: Shape[] = [];
  let [x, y, width] = [0, 0, 0];
  for (const [index, length] of fleet.entries()) {
    const together = length === fleet[index - 1] ? 1 : fleet.lastIndexOf(length) - index + 1;
    if (x > 0 && x + together * (length + FLEET_GAP) - FLEET_GAP > room) [x, y] = [0, y + FLEET_ROW];
    shapes.push(...[...shipGlyphs(length)].map((glyph, step) => placed(drawGlyph(glyph), x + step, y)));
    width = Math.max(width, x + length);
    x += length + FLEET_GAP;
  }
  return { width, height: y + 1, shapes };
}

const withFleet = (board: Drawing, fleet: Drawing, x: number, y: number): Drawing => ({
  width: Math.max(board.width, x + fleet.width * FLEET_SCALE),
  height: Math.max(board.height, y + fleet.height * FLEET_SCALE),
  shapes: [...board.shapes, placed(fleet.shapes, x, y, FLEET_SCALE)],
});

/** With the fleet under the board, and with it at the side. */
function drawPuzzle(puzzle: ShipsPuzzle, hasLabels?: boolean): Drawing[] {
  const { fleet, rows, columns } = puzzle;
  const [board, margin] = [drawBoard(puzzle, puzzle.givens, hasLabels), FLEET_MARGIN * FLEET_SCALE];
  const sideRoom = Math.max(LEAST_FLEET_WIDTH, fleet.length / Math.max(rows.length / 4, 1));
  return [
    withFleet(board, drawFleet(fleet, columns.length / FLEET_SCALE), indentOf(hasLabels), board.height + margin),
    withFleet(board, drawFleet(fleet, sideRoom), board.width + margin, 1),
  ];
}

const keyTo = (glyph: string): Drawing => ({ width: 1, height: 1, shapes: drawGrid([glyph], drawGlyph) });

export const illustrator: Illustrator<ShipsPuzzle> = {
  words: {
    title: "Battleships",
    rules:
      "Find the fleet that is drawn with each grid. Ships lie across or down and never touch, not even at a corner. Each number counts the ship cells in its row or column. Some cells may be given:",
    key: {
      water: "water",
      single: "a ship of one cell",
      end: "an end",
      middle: "a middle",
      part: "any part of a ship",
    },
  },
  key: { water: keyTo(WATER), single: keyTo("o"), end: keyTo("<"), middle: keyTo("+"), part: keyTo(SHIP) },
  example: {
    puzzle: {
      game: "ships",
      name: "example",
      fleet: [3, 2, 1, 1],
      rows: [3, 1, 1, 0, 2],
      columns: [2, 1, 1, 1, 2],
      givens: ["?????", "?????", "????v", "?????", "??.??"],
    },
    solution: ["<+>..", "....^", "....v", ".....", "o..o."],
  },
  sizeOf,
  drawPuzzle,
  drawAnswer: (puzzle, solution, hasLabels) =>
    drawBoard(
      puzzle,
      solution.map((row) => row.replaceAll(WATER, UNKNOWN)),
      hasLabels,
    ),
};
