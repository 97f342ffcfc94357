import * as v from "valibot";
import { type Rules, refuse } from "../game.js";
import { createGrid, type Grid, paint, toCells } from "../grid.js";
import { wholeNumber } from "../input.js";
import { cellNames } from "./labels.js";
import { breachesOf, withShapes } from "./layout.js";
import {
  cellsOfLine,
  isShip,
  SHIP,
  type ShipsView,
  type SolvedPuzzle,
  sizeOf,
  UNKNOWN,
  usualFleet,
  viewOf,
  WATER,
  WRONG,
} from "./puzzle.js";
import { solvedSchema } from "./schema.js";

export const MARKS = { ship: SHIP, water: WATER, unknown: UNKNOWN };
export type Mark = keyof typeof MARKS;

export type ShipsCommand =
  | { readonly type: "mark"; readonly cells: readonly number[]; readonly mark: Mark }
  | { readonly type: "cycle"; readonly cell: number }
  | { readonly type: "fill"; readonly line: number };

export interface ShipsMove {
  readonly type: "marked";
  readonly cells: readonly number[];
  readonly mark: Mark;
  /** Set if the mark was reached by cycling, and so may be only on the way to the next. */
  readonly cycled?: true;
}

export interface ShipsBoard extends Grid {
  readonly puzzle: SolvedPuzzle;
  /** The givens in one string, which a draft reads far faster than rows. */
  readonly fixed: string;
}

export const FIXED = "That location is fixed!";

function breaksRules(puzzle: SolvedPuzzle, cells: readonly string[]): boolean {
  return !breachesOf(viewOf(puzzle, cells)).next().done;
}

/** Water, ship, unknown. The last cell ends the game, so there is no going on from water there. */
function nextMark({ puzzle, cells, census }: ShipsBoard, cell: number): Mark {
  if (cells[cell] !== UNKNOWN) return cells[cell] === WATER ? "ship" : "unknown";
  return census[UNKNOWN] === 1 && !breaksRules(puzzle, cells.with(cell, SHIP)) ? "ship" : "water";
}

export const rules: Rules<SolvedPuzzle, ShipsBoard, ShipsCommand, ShipsMove, ShipsView> = {
  puzzleSchema: solvedSchema,
  moveSchema: v.object({
    type: v.literal("marked"),
    cells: v.array(wholeNumber(0)),
    mark: v.picklist(["ship", "water", "unknown"]),
    cycled: v.optional(v.literal(true)),
  }),

  start: (puzzle) => ({ ...createGrid(sizeOf(puzzle), toCells(puzzle.givens)), puzzle, fixed: puzzle.givens.join("") }),

  decide(board, command) {
    if (command.type === "mark") return { type: "marked", cells: command.cells, mark: command.mark };
    if (command.type === "cycle") {
      return { type: "marked", cells: [command.cell], mark: nextMark(board, command.cell), cycled: true };
    }
    const cells = cellsOfLine(board, command.line).filter((cell) => board.cells[cell] === UNKNOWN);
    return { type: "marked", cells, mark: "water" };
  },

  evolve(board, { cells, mark }) {
    const { fixed } = board;
    for (const cell of cells) {
      if (fixed[cell] !== UNKNOWN) return refuse(fixed[cell] ? FIXED : "That location is off the board.");
    }
    return paint(
      board,
      cells.map((cell) => [cell, MARKS[mark]]),
    );
  },

  status(board) {
    if (board.census[UNKNOWN] > 0) return "playing";
    return breaksRules(board.puzzle, board.cells) ? "lost" : "won";
  },

  view({ puzzle, cells }, status) {
    const view = viewOf(puzzle, cells);
    if (status === "playing") return view;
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
