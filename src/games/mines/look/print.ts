import { BLACK, type Drawing, placed, type Shape } from "../../common/drawing.js";
import { glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import { rowLabel } from "../../common/labels.js";
import { range } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { drawGrid, drawNumber, indentOf, withLabels } from "../../common/ruling.js";
import type { Illustrator } from "../../contract/illustrator.js";
import { EXPLODED, FLAG, isOpen, MINE, type MinesFile, minesOf, numbersOf } from "../rules/puzzle.js";
import { FLAG_SHAPES, MINE_SHAPES } from "./shapes.js";

const SHADE = "#e6e6e6";

const TIMES: Shape = { path: "M.38 .38L.62 .62M.62 .38L.38 .62", colour: BLACK, weight: 0.05 };

function drawGlyph(glyph: string): Shape[] {
  if (isOpen(glyph)) return [{ path: "M0 0H1V1H0Z", colour: SHADE }, drawNumber(Number(glyph))];
  return glyph === EXPLODED ? MINE_SHAPES : glyph === FLAG ? FLAG_SHAPES : [];
}

function drawBoard(rows: readonly string[], hasLabels?: boolean): Drawing {
  const board = { ...sizeOfRows(rows), shapes: drawGrid(rows, drawGlyph) };
  const columnLabels = range(board.width).map((column) => `${column + 1}`);
  return hasLabels ? withLabels(board, range(board.height).map(rowLabel), columnLabels) : board;
}

/** A layout is drawn with every cell open. */
const rowsOf = (puzzle: MinesFile) =>
  "board" in puzzle ? puzzle.board : glyphRows({ ...sizeOfRows(puzzle.layout), cells: [...numbersOf(puzzle.layout)] });

/** The board, and under it how many mines there are. */
function drawPuzzle(puzzle: MinesFile, hasLabels?: boolean): Drawing[] {
  const board = drawBoard(rowsOf(puzzle), hasLabels);
  const mines = "board" in puzzle ? puzzle.mines : minesOf(puzzle.layout).length;
  if (mines === undefined) return [board];
  const digitsWidth = 0.36 * `${mines}`.length;
  const total = [...MINE_SHAPES, placed([TIMES], 0.7, 0), drawNumber(mines, 1 + digitsWidth / 2)];
  const indent = indentOf(hasLabels);
  const width = Math.max(board.width, indent + 1.5 + digitsWidth);
  return [{ width, height: board.height + 1.2, shapes: [...board.shapes, placed(total, indent, board.height + 0.2)] }];
}

function drawAnswer(puzzle: MinesFile, layout: readonly string[], hasLabels?: boolean): Drawing {
  const [given, isMine] = [toCells(rowsOf(puzzle)), toCells(layout).map((glyph) => glyph === MINE)];
  const cells = given.map((glyph, cell) => (isMine[cell] ? EXPLODED : isOpen(glyph) ? glyph : " "));
  return drawBoard(glyphRows({ ...sizeOfRows(layout), cells }), hasLabels);
}

export const illustrator: Illustrator<MinesFile> = {
  words: {
    title: "Minesweeper",
    rules:
      "Find the mines. Each number counts the mines in the cells that touch it, at a side or at a corner. A cell with a number holds no mine, and any other holds one or none. The total is under the grid, if it is known.",
    key: { number: "two mines touch this cell", mine: "a mine" },
  },
  key: { number: drawBoard(["2"]), mine: drawBoard([EXPLODED]) },
  example: {
    puzzle: { game: "mines", name: "example", mines: 5, board: ["*2***", "2*2**", "11***", "***32", "0**2*"] },
    solution: ["*....", ".*...", "...*.", ".....", "..*.*"],
  },
  check(puzzle) {
    if ("layout" in puzzle)
      throw new Refusal("a layout must be uncovered to be played; for a puzzle on paper, generate one with --pencil");
  },
  sizeOf: (puzzle) => sizeOfRows(rowsOf(puzzle)),
  drawPuzzle,
  drawAnswer,
};
