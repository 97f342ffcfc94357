import type { Draft } from "immer";
import * as v from "valibot";
import {
  type CellChange,
  cellsWhere,
  createGrid,
  type Grid,
  glyphRows,
  paint,
  paintAll,
  toCells,
} from "../../common/grid.js";
import { attempt, Refusal } from "../../common/refusal.js";
import { byType, wholeNumber } from "../../common/schemas.js";
import { type Rules, unknownCommand, withoutSolution } from "../../contract/rules.js";
import { coveredAround, refuseChord, refuseNonNumber } from "./chord.js";
import { cellName, cellNames } from "./labels.js";
import { playedPuzzle } from "./layout.js";
import { decideOnPaper, evolveOnPaper, isPencil, statusOnPaper } from "./paper.js";
import {
  COVERED,
  countsOf,
  dimensionsOf,
  EXPLODED,
  FLAG,
  MISSED,
  type MinesView,
  minesOf,
  numbersOf,
  SAFE_MARK,
  spread,
  startOf,
  WRONG_FLAG,
} from "./puzzle.js";
import { checkLayout, puzzleSchema } from "./schema.js";
import { sizeName } from "./size.js";
import type { MinesBoard, MinesCommand, MinesMove, MinesTypes } from "./types.js";

const cell = wholeNumber(0);
const moveSchema = byType([
  v.object({ type: v.picklist(["uncovered", "chorded", "unflagged", "unmarked"]), cell }),
  v.object({ type: v.picklist(["flagged", "cleared"]), cells: v.array(cell) }),
  v.object({ type: v.picklist(["laid"]), cell, layout: v.array(v.string()) }),
]);

const VERBS = {
  laid: "uncover",
  uncovered: "uncover",
  chorded: "chord",
  flagged: "flag",
  unflagged: "unflag",
  cleared: "mark safe",
  unmarked: "unmark",
};

const unopened = ({ census }: MinesBoard): number => (census[FLAG] ?? 0) + census[COVERED];

/** Whether every cell but the mines is open, so that only flags are missing. */
const isCleared = (board: MinesBoard): boolean => unopened(board) === board.mines;

/** The cells that a move uncovers by the player's choice, and not by spreading. */
export function targetsOf(view: Pick<MinesView, "cells" | "width" | "height">, move: MinesMove): number[] {
  if (move.type === "chorded") return coveredAround(view, move.cell);
  return move.type === "uncovered" || move.type === "laid" ? [move.cell] : [];
}

function open(board: Draft<MinesBoard>, from: number[]): CellChange[] {
  const { width, height, numbers, cells } = board;
  const opened = spread({ width, height }, numbers, from, (cell) => cells[cell] === COVERED);
  return paint(
    board,
    opened.map((cell) => [cell, numbers[cell]]),
  );
}

function refuseUnlessCovered(board: Grid, cell: number): Refusal | undefined {
  const glyph = board.cells[cell];
  if (glyph === COVERED) return undefined;
  if (glyph === undefined) return new Refusal("That cell is off the board.");
  const name = cellName(board, cell);
  return new Refusal(glyph === FLAG ? `${name} is flagged. Remove the flag first.` : `${name} is already uncovered.`);
}

/** A new board gets its mines at the first uncover. */
export const laysMines = ({ numbers, cells }: MinesBoard, command: MinesCommand): boolean =>
  numbers === "" && command.type === "uncover" && cells[command.cell] === COVERED;

function decide(board: MinesBoard, command: MinesCommand): MinesMove | Refusal {
  if (isPencil(board)) return decideOnPaper(board, command);
  switch (command.type) {
    case "uncover":
      return refuseUnlessCovered(board, command.cell) ?? { type: "uncovered", cell: command.cell };
    case "flag":
      if (board.cells[command.cell] === FLAG) return { type: "unflagged", cell: command.cell };
      return refuseUnlessCovered(board, command.cell) ?? { type: "flagged", cells: [command.cell] };
    case "chord":
      return refuseChord(board, command.cell) ?? { type: "chorded", cell: command.cell };
    case "flag-rest":
      if (!isCleared(board)) return new Refusal("There are still safe cells to uncover.");
      return { type: "flagged", cells: cellsWhere(board.cells, (glyph) => glyph === COVERED) };
    default:
      return unknownCommand(command);
  }
}

function applyLayout(board: Draft<MinesBoard>, layout: readonly string[], cell: number): null | Refusal {
  if (board.numbers !== "") return new Refusal("The mines are already laid.");
  const fits =
    !attempt(() => checkLayout(layout)) && layout.length === board.height && layout[0].length === board.width;
  if (!fits || minesOf(layout).length !== board.mines) return new Refusal("The layout does not match the board.");
  board.numbers = numbersOf(layout);
  board.start = cell;
  open(board, [cell]);
  return null;
}

function evolve(board: Draft<MinesBoard>, move: MinesMove): CellChange[] | null | Refusal {
  if (isPencil(board)) return evolveOnPaper(board, move);
  switch (move.type) {
    case "cleared":
    case "unmarked":
      return new Refusal("Only a pencil puzzle has marks for safe cells.");
    case "laid":
      return refuseUnlessCovered(board, move.cell) ?? applyLayout(board, move.layout, move.cell);
    case "uncovered":
      if (board.numbers === "") return new Refusal("The mines are not laid yet.");
      return refuseUnlessCovered(board, move.cell) ?? open(board, [move.cell]);
    case "chorded":
      return refuseNonNumber(board, move.cell) ?? open(board, targetsOf(board, move));
    case "flagged":
      if (move.cells.some((cell) => (board.cells[cell] ?? FLAG) === FLAG))
        return new Refusal("That cell cannot be flagged.");
      return paintAll(board, move.cells, FLAG);
    case "unflagged":
      return board.cells[move.cell] === FLAG
        ? paint(board, [[move.cell, COVERED]])
        : new Refusal("That cell has no flag.");
  }
}

export const rules: Rules<MinesTypes> = {
  values: ["mine", "safe"],
  puzzleSchema,
  moveSchema,

  start(puzzle) {
    const { mines, ...size } = dimensionsOf(puzzle);
    if ("solution" in puzzle)
      return { ...createGrid(size, toCells(puzzle.board)), puzzle, mines, numbers: numbersOf(puzzle.solution) };
    const grid = createGrid(size, new Array<string>(size.width * size.height).fill(COVERED));
    if (!("layout" in puzzle)) return { ...grid, puzzle, mines, numbers: "" };
    const board = { ...grid, puzzle, mines, numbers: numbersOf(puzzle.layout), start: startOf(puzzle) };
    if (board.start !== undefined) open(board as Draft<MinesBoard>, [board.start]);
    return board;
  },

  decide,
  isSlow: laysMines,
  reveals: (move) => move.type === "uncovered" || move.type === "chorded",
  puzzleOf: playedPuzzle,
  cluesOf: (board, puzzle) =>
    "solution" in puzzle
      ? withoutSolution(puzzle)
      : {
          game: puzzle.game,
          name: puzzle.name,
          mines: board.mines,
          board: glyphRows(board).map((row) => row.replace(/\D/g, COVERED)),
        },
  evolve,
  isUnderWay: (board) => isPencil(board) || unopened(board) < board.cells.length,
  chore: (board) =>
    !isPencil(board) && board.numbers !== "" && board.census[COVERED] > 0 && isCleared(board)
      ? { type: "flag-rest" }
      : undefined,
  answer: ({ width, numbers }) => numbers && `${width} ${numbers}`,

  status(board) {
    if (isPencil(board)) return statusOnPaper(board);
    const { census, mines, numbers } = board;
    if (census[EXPLODED] > 0) return "lost";
    return census[COVERED] === 0 && (census[FLAG] ?? 0) === mines && numbers !== "" ? "won" : "playing";
  },

  view(board, status) {
    const { width, height, mines, cells, numbers } = board;
    const view = {
      width,
      height,
      mines,
      cells,
      ...countsOf(board),
      laid: numbers !== "",
      ...(isPencil(board) && { pencil: true }),
    };
    if (status === "playing" || !view.laid) return view;
    const reveal = (glyph: string, cell: number) => {
      if (numbers[cell] === EXPLODED) return glyph === COVERED || glyph === SAFE_MARK ? MISSED : glyph;
      return glyph === FLAG ? WRONG_FLAG : glyph;
    };
    return { ...view, cells: cells.map(reveal) };
  },

  describe: (view, move) => `${VERBS[move.type]} ${cellNames(view, "cells" in move ? move.cells : [move.cell])}`,

  category(puzzle) {
    const level = puzzle.difficulty ?? "from a file";
    return { size: sizeName(dimensionsOf(puzzle)), level: "solution" in puzzle ? `pencil, ${level}` : level };
  },
};
