import { placeOf, sizeOfRows } from "../../common/grid.js";
import { type CellCoding, packCells, packLevel, packNumber, toCode, unpacker } from "../../common/link-code.js";
import type { LinkCode } from "../../contract/link.js";
import { LARGEST_SIDE, type MinesFile, startOf } from "../rules/puzzle.js";

const LAYOUT: CellCoding = [".*", 2, 0];
const POSITION: CellCoding = ["*123045678FS", 0, 1];

/**
 * The size, the level, 1 for a layout or 0 for a position, and the cells. Last is a layout's start cell or a
 * position's count of mines, plus one, or 0 if there is none.
 */
export const link: LinkCode<MinesFile> = {
  write(puzzle) {
    const isLayout = "layout" in puzzle;
    const [rows, last] = isLayout ? [puzzle.layout, startOf(puzzle)] : [puzzle.board, puzzle.mines];
    const { width, height } = sizeOfRows(rows);
    return toCode(
      ...[width, height].map((side) => packNumber(side - 1, 4)),
      packLevel(puzzle.difficulty),
      packNumber(Number(isLayout), 0),
      packCells(rows, isLayout ? LAYOUT : POSITION),
      packNumber((last ?? -1) + 1, 5),
    );
  },
  read(code) {
    const { number, level, cells } = unpacker(code);
    const side = () => number(4, LARGEST_SIDE - 1) + 1;
    const [size, graded, isLayout] = [{ width: side(), height: side() }, level(), number(0, 1) === 1];
    const [rows, last] = [cells(size, isLayout ? LAYOUT : POSITION), number(5) - 1];
    return isLayout
      ? { layout: rows, ...(last >= 0 && { start: placeOf(size, last) }), ...graded }
      : { board: rows, ...(last >= 0 && { mines: last }), ...graded };
  },
};
