import type { Draft } from "immer";
import * as v from "valibot";
import { type Refusal, type Rules, refuse } from "../game.js";
import { type CellChange, cellsWhere, createGrid, type Grid, neighbours, paint } from "../grid.js";
import { attempt, byType, InputError, wholeNumber } from "../input.js";
import { seeded } from "../random.js";
import { capitalised, plural } from "../words.js";
import { layMines } from "./generate.js";
import { cellName, cellNames } from "./labels.js";
import {
  COVERED,
  countsOf,
  dimensionsOf,
  EXPLODED,
  FLAG,
  isOpen,
  MISSED,
  type MinesPuzzle,
  type MinesView,
  minesOf,
  type NewBoard,
  numbersOf,
  spread,
  startOf,
  WRONG_FLAG,
} from "./puzzle.js";
import { layoutFault, puzzleSchema } from "./schema.js";
import { sizeName } from "./size.js";

export type MinesCommand =
  { readonly type: "uncover" | "flag" | "chord"; readonly cell: number } | { readonly type: "flag-rest" };

const cell = wholeNumber(0);
const moveSchema = byType([
  v.object({ type: v.picklist(["uncovered", "chorded", "unflagged"]), cell }),
  v.object({ type: v.picklist(["flagged"]), cells: v.array(cell) }),
  v.object({ type: v.picklist(["laid"]), cell, layout: v.array(v.string()) }),
]);

export type MinesMove = v.InferOutput<typeof moveSchema>;

export interface MinesBoard extends Grid {
  readonly puzzle: MinesPuzzle;
  readonly mines: number;
  /** The secret: what each cell would show. Empty until the mines are laid. */
  numbers: string;
  /** The cells that were uncovered when a flag was put on them. The player knows them, so undo leaves this alone. */
  seen: number[];
  /** The cell that opened first, if the board was made to start there. */
  start?: number;
}

/** Whether every cell but the mines is open, so that only flags are missing. */
export const isCleared = ({ flags, covered, mines }: Pick<MinesView, "flags" | "covered" | "mines">): boolean =>
  flags + covered === mines;

/** The cells that a move uncovers by the player's choice, and not by spreading. */
export function targetsOf(view: Pick<MinesView, "cells" | "width" | "height">, move: MinesMove): number[] {
  if (move.type === "chorded") return neighbours(view, move.cell).filter((cell) => view.cells[cell] === COVERED);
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

function flag(board: Draft<MinesBoard>, cells: readonly number[]): CellChange[] {
  for (const cell of cells) if (isOpen(board.cells[cell]) && !board.seen.includes(cell)) board.seen.push(cell);
  return paint(
    board,
    cells.map((cell) => [cell, FLAG]),
  );
}

/** Why a cell cannot be uncovered. */
function whyNotCovered(board: Grid, cell: number): string | undefined {
  const glyph = board.cells[cell];
  if (glyph === COVERED) return undefined;
  if (glyph === undefined) return "That cell is off the board.";
  const name = cellName(board, cell);
  return glyph === FLAG ? `${name} is flagged. Remove the flag first.` : `${name} is already uncovered.`;
}

function whyNoChord(board: Grid, cell: number): string | undefined {
  const [glyph, name] = [board.cells[cell], cellName(board, cell)];
  if (glyph === undefined || !isOpen(glyph)) return `${name} is not an uncovered number.`;
  const around = neighbours(board, cell).map((other) => board.cells[other]);
  const flags = around.filter((other) => other === FLAG).length;
  if (flags !== Number(glyph)) return `${name} shows ${glyph}, but has ${plural(flags, "flag")} around it.`;
  return around.includes(COVERED) ? undefined : `${name} has nothing left to uncover.`;
}

function whyNotLaid(board: MinesBoard, { layout, cell }: MinesMove & { type: "laid" }): string | undefined {
  if (board.numbers !== "") return "The mines are already laid.";
  const fits = !layoutFault(layout) && layout.length === board.height && layout[0].length === board.width;
  if (!fits || minesOf(layout).length !== board.mines) return "The layout does not match the board.";
  return whyNotCovered(board, cell) ?? (minesOf(layout).includes(cell) ? "The first uncover is a mine." : undefined);
}

function objection(board: MinesBoard, move: MinesMove): string | undefined {
  switch (move.type) {
    case "laid":
      return whyNotLaid(board, move);
    case "uncovered":
      return whyNotCovered(board, move.cell) ?? (board.numbers === "" ? "The mines are not laid yet." : undefined);
    case "chorded":
      return whyNoChord(board, move.cell);
    case "flagged":
      // A flag may go on any cell, even an uncovered one, which is covered again when the flag comes off.
      return move.cells.every((cell) => ![undefined, FLAG].includes(board.cells[cell]))
        ? undefined
        : "That cell cannot be flagged.";
    case "unflagged":
      return board.cells[move.cell] === FLAG ? undefined : "That cell has no flag.";
  }
}

function lay(board: MinesBoard, cell: number): MinesMove | Refusal {
  const puzzle = board.puzzle as NewBoard;
  const layout = attempt(() => layMines(puzzle, cell, puzzle.difficulty, seeded("mines", puzzle.seed, 1)));
  return layout instanceof InputError
    ? refuse(`${capitalised(layout.message)}. Another first cell may do.`)
    : { type: "laid", cell, layout };
}

export const rules: Rules<MinesPuzzle, MinesBoard, MinesCommand, MinesMove, MinesView> = {
  puzzleSchema,
  moveSchema,

  start(puzzle) {
    const { width, height, mines } = dimensionsOf(puzzle);
    const grid = createGrid({ width, height }, new Array<string>(width * height).fill(COVERED));
    if (!("layout" in puzzle)) return { ...grid, puzzle, mines, seen: [], numbers: "" };
    const board = {
      ...grid,
      puzzle,
      mines,
      seen: [] as number[],
      numbers: numbersOf(puzzle.layout),
      start: startOf(puzzle),
    };
    if (board.start !== undefined) open(board as Draft<MinesBoard>, [board.start]);
    return board;
  },

  decide(board, command) {
    if (command.type === "flag-rest") {
      if (!isCleared({ ...countsOf(board), mines: board.mines }))
        return refuse("There are still safe cells to uncover.");
      return { type: "flagged", cells: cellsWhere(board.cells, (glyph) => glyph === COVERED) };
    }
    const { type, cell } = command;
    if (type === "chord") return { type: "chorded", cell };
    if (type === "flag")
      return board.cells[cell] === FLAG ? { type: "unflagged", cell } : { type: "flagged", cells: [cell] };
    return board.numbers === "" && board.cells[cell] === COVERED ? lay(board, cell) : { type: "uncovered", cell };
  },

  evolve(board, move) {
    const reason = objection(board, move);
    if (reason) return refuse(reason);
    if (move.type === "flagged") return flag(board, move.cells);
    if (move.type === "unflagged") return paint(board, [[move.cell, COVERED]]);
    if (move.type !== "laid") return open(board, targetsOf(board, move));
    board.numbers = numbersOf(move.layout);
    board.start = move.cell;
    open(board, [move.cell]);
    return null;
  },

  status({ census, mines, numbers }) {
    if (census[EXPLODED] > 0) return "lost";
    return census[COVERED] === 0 && (census[FLAG] ?? 0) === mines && numbers !== "" ? "won" : "playing";
  },

  view(board, status) {
    const { width, height, mines, cells, numbers, seen } = board;
    const hiddenAgain = seen.filter((cell) => !isOpen(cells[cell]));
    const view = { width, height, mines, cells, ...countsOf(board), laid: numbers !== "", hiddenAgain };
    if (status === "playing" || !view.laid) return view;
    const reveal = (glyph: string, cell: number) => {
      if (numbers[cell] === EXPLODED) return glyph === COVERED ? MISSED : glyph;
      return glyph === FLAG ? WRONG_FLAG : glyph;
    };
    return { ...view, cells: cells.map(reveal) };
  },

  describe(view, move) {
    if (move.type === "flagged") return `flag ${cellNames(view, move.cells)}`;
    const verb = { laid: "uncover", uncovered: "uncover", chorded: "chord", unflagged: "unflag" }[move.type];
    return `${verb} ${cellName(view, move.cell)}`;
  },

  category: (puzzle) => ({ size: sizeName(dimensionsOf(puzzle)), level: puzzle.difficulty ?? "from a file" }),
};
