import * as v from "valibot";
import { cellsWhere, createGrid, neighbours, paintAll, toCells } from "../../common/grid.js";
import { range, sum } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { wholeNumber } from "../../common/schemas.js";
import { type Rules, unknownCommand } from "../../contract/rules.js";
import { cellNames } from "./labels.js";
import { breachesOf, shipsOf, withShapes } from "./layout.js";
import {
  cellsOfLine,
  isShip,
  SHIP,
  type SolvedPuzzle,
  sizeOf,
  UNKNOWN,
  usualFleet,
  viewOf,
  WATER,
  WRONG,
} from "./puzzle.js";
import { solvedSchema } from "./schema.js";
import type { Mark, ShipsBoard, ShipsCommand, ShipsMove, ShipsTypes } from "./types.js";

export const MARKS = { ship: SHIP, water: WATER, unknown: UNKNOWN };

export const FIXED = "That location is fixed!";

function breaksRules(puzzle: SolvedPuzzle, cells: readonly string[]): boolean {
  return !breachesOf(viewOf(puzzle, cells)).next().done;
}

/** Water, ship, unknown. The last cell ends the game, so there is no going on from water there. */
function nextMark({ puzzle, cells, census }: ShipsBoard, cell: number): Mark {
  if (cells[cell] !== UNKNOWN) return cells[cell] === WATER ? "ship" : "unknown";
  return census[UNKNOWN] === 1 && !breaksRules(puzzle, cells.with(cell, SHIP)) ? "ship" : "water";
}

/** A mark over a given, or off the board, could not be applied. */
function refuseFixed({ fixed }: Pick<ShipsBoard, "fixed">, cells: readonly number[]): Refusal | undefined {
  for (const cell of cells) {
    if (fixed[cell] !== UNKNOWN) return new Refusal(fixed[cell] ? FIXED : "That location is off the board.");
  }
  return undefined;
}

function marking(board: ShipsBoard, cells: readonly number[], mark: Mark): ShipsMove | Refusal | undefined {
  const changed = [...new Set(cells)].filter((cell) => board.cells[cell] !== MARKS[mark]);
  return refuseFixed(board, cells) ?? (changed.length > 0 ? { type: "marked", cells: changed, mark } : undefined);
}

function decide(board: ShipsBoard, command: ShipsCommand): ShipsMove | Refusal | undefined {
  const flood = (cells: number[]) =>
    marking(
      board,
      cells.filter((cell) => board.cells[cell] === UNKNOWN),
      "water",
    );
  switch (command.type) {
    case "mark":
      if (!Object.hasOwn(MARKS, command.mark)) return new Refusal("A mark is ship, water or unknown.");
      return marking(board, command.cells, command.mark);
    case "cycle": {
      const cells = [command.cell];
      return refuseFixed(board, cells) ?? { type: "marked", cells, mark: nextMark(board, command.cell), cycled: true };
    }
    case "fill": {
      const isLine = range(board.height + board.width).includes(command.line);
      return isLine ? flood(cellsOfLine(board, command.line)) : new Refusal("That line is off the board.");
    }
    case "surround": {
      const ship = shipsOf(board).find((cells) => cells.includes(command.cell));
      if (!ship) return new Refusal("There is no ship there to put water round.");
      const water = ship.flatMap((cell) => neighbours(board, cell)).sort((a, b) => a - b);
      return flood(water);
    }
    default:
      return unknownCommand(command);
  }
}

/** Once every ship is rightly placed, only water is left to mark. */
function lastWater({ puzzle, cells, census }: ShipsBoard): ShipsCommand | undefined {
  const afloat = cells.length - (census[UNKNOWN] ?? 0) - (census[WATER] ?? 0);
  if (!census[UNKNOWN] || afloat !== sum(puzzle.fleet)) return undefined;
  const flooded = cells.map((glyph) => (glyph === UNKNOWN ? WATER : glyph));
  if (breaksRules(puzzle, flooded)) return undefined;
  return { type: "mark", cells: cellsWhere(cells, (glyph) => glyph === UNKNOWN), mark: "water" };
}

export const rules: Rules<ShipsTypes> = {
  values: ["ship", "water"],
  puzzleSchema: solvedSchema,
  moveSchema: v.object({
    type: v.literal("marked"),
    cells: v.array(wholeNumber(0)),
    mark: v.picklist(["ship", "water", "unknown"]),
    cycled: v.optional(v.literal(true)),
  }),

  start: (puzzle) => ({ ...createGrid(sizeOf(puzzle), toCells(puzzle.givens)), puzzle, fixed: puzzle.givens.join("") }),

  decide,

  evolve: (board, { cells, mark }) => refuseFixed(board, cells) ?? paintAll(board, cells, MARKS[mark]),

  chore: lastWater,

  answer: ({ puzzle }) => puzzle.solution.join("\n"),

  status(board) {
    if (board.census[UNKNOWN] > 0) return "playing";
    return breaksRules(board.puzzle, board.cells) ? "lost" : "won";
  },

  view({ puzzle, cells }, status) {
    const view = viewOf(puzzle, cells);
    // A provisional puzzle has no solution to show yet.
    if (status === "playing" || puzzle.solution.length === 0) return view;
    if (status === "won") return { ...view, cells: withShapes(view) };
    const solution = toCells(puzzle.solution);
    if (status === "gave-up") return { ...view, cells: solution };
    return { ...view, cells: cells.map((glyph, cell) => (isShip(glyph) === isShip(solution[cell]) ? glyph : WRONG)) };
  },

  describe(view, { cells, mark }) {
    if (cells.length === 0) return "fill a line that is already full";
    return mark === "unknown" ? `clear ${cellNames(view, cells)}` : `${mark} at ${cellNames(view, cells)}`;
  },

  category(puzzle) {
    const size = sizeOf(puzzle);
    const ownFleet = `${puzzle.fleet}` === `${usualFleet(size)}` ? "" : ` (${puzzle.fleet})`;
    return { size: `${size.width}x${size.height}${ownFleet}`, level: puzzle.difficulty ?? "ungraded" };
  },
};
