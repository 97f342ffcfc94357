import { cellsWhere, centreOf, glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import { checkSize, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { quoted } from "../../common/words.js";
import { type Design, pictureOf, UNTITLED, type Workbench } from "../../contract/workbench.js";
import {
  COVERED,
  EXPLODED,
  FLAG,
  isOpen,
  LARGEST_SIDE,
  type Layout,
  MISSED,
  type MinesFile,
  minesOf,
  numbersOf,
  positionView,
  spread,
  startField,
  startOf,
} from "../rules/puzzle.js";
import { POSITION_GLYPHS } from "../rules/schema.js";
import { parseSize } from "../rules/size.js";
import type { MinesTypes } from "../rules/types.js";
import { DEFAULT_SIZE } from "../setter/setter.js";
import { appraise, diagnose, layoutOf, positionOf } from "./diagnose.js";

function follow(design: Design, picture: readonly string[]): Design {
  const layout = layoutOf(picture);
  const numbers = numbersOf(layout);
  const cells = toCells(design.givens).map((glyph, cell) =>
    isOpen(glyph) && isOpen(numbers[cell]) ? numbers[cell] : COVERED,
  );
  return { ...design, picture, quarry: [minesOf(layout).length], givens: glyphRows({ ...sizeOfRows(picture), cells }) };
}

/** A layout opens as a picture, with the numbers that its start shows. */
function designOfLayout(puzzle: Layout): Design {
  const { name, layout } = puzzle;
  const [size, numbers, start] = [sizeOfRows(layout), numbersOf(layout), startOf(puzzle)];
  const shown = new Set(start === undefined ? [] : spread(size, numbers, [start], () => true));
  const cells = [...numbers].map((number, cell) => (shown.has(cell) ? number : COVERED));
  return follow({ name, givens: glyphRows({ ...size, cells }), tallies: [], quarry: [] }, pictureOf(layout));
}

/** A drawing that shows no more than one uncover would is a layout, which starts there. Any other is a position. */
function puzzleOf(design: Design): MinesFile {
  const position = positionOf(design);
  if (!design.picture) return position;
  const [size, layout, cells] = [sizeOfRows(design.givens), layoutOf(design.picture), design.givens.join("")];
  const start =
    [centreOf(size), cells.indexOf("0")].find((cell) => cells[cell] === "0") ?? cellsWhere(cells, isOpen)[0];
  const drawn: Layout = { game: "mines", name: design.name, layout, ...startField(size, start) };
  return designOfLayout(drawn).givens.join("") === cells ? drawn : { ...position, solution: layout };
}

/** The count of mines may be left out, since a position is often typed in before it is known. */
function begin(text = DEFAULT_SIZE): Design {
  const [, columns, rows] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim()) ?? [];
  const { width, height, mines } = columns
    ? { width: Number(columns), height: Number(rows), mines: undefined }
    : parseSize(text);
  checkSize({ width, height }, LARGEST_SIDE);
  const givens = range(height).map(() => COVERED.repeat(width));
  return { name: UNTITLED, givens, tallies: [], quarry: mines === undefined ? [] : [mines] };
}

export const workbench: Workbench<MinesTypes> = {
  blank: COVERED,
  glyphs: POSITION_GLYPHS,
  spellings: { f: FLAG, ".": COVERED, x: COVERED },
  legend: "0 to 8 for a number, * for a covered cell, or f for a flag",
  hasTallies: false,
  quarry: {
    name: "mines",
    parse: (text) => (/^\d{1,5}$/.test(text) ? [Number(text)] : refuse(`${quoted(text)} is not a count of mines`)),
  },
  begin,
  designOf: (puzzle) =>
    "layout" in puzzle
      ? designOfLayout(puzzle)
      : {
          name: puzzle.name,
          givens: puzzle.board,
          tallies: [],
          quarry: puzzle.mines === undefined ? [] : [puzzle.mines],
          ...(puzzle.solution && { picture: pictureOf(puzzle.solution) }),
        },
  follow,
  puzzleOf,
  viewOf: (design) => ({ ...positionView(positionOf(design)), pencil: design.picture !== undefined }),
  reveal: (picture) => [...numbersOf(layoutOf(picture)).replaceAll(EXPLODED, MISSED)],
  appraise,
  diagnose,
};
