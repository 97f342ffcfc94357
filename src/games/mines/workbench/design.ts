import { cellsWhere, centreOf, glyphRows, sizeOfRows, toCells } from "../../common/grid.js";
import type { Design } from "../../contract/workbench.js";
import { answerOf, DRAWN } from "../../contract/workbench.js";
import type { Layout, MinesFile, Position } from "../rules/puzzle.js";
import { COVERED, isOpen, MINE, minesOf, numbersOf, spread, startField, startOf } from "../rules/puzzle.js";
export const layoutOf = (answer: readonly string[]) => answer.map((row) => row.replaceAll(DRAWN, MINE));

export const positionOf = ({ name, givens, settings }: Design): Position => ({
  game: "mines",
  name,
  mines: settings.mines[0],
  board: givens,
});

export function follow(design: Design, answer: readonly string[]): Design {
  const layout = layoutOf(answer);
  const numbers = numbersOf(layout);
  const cells = toCells(design.givens).map((glyph, cell) =>
    isOpen(glyph) && isOpen(numbers[cell]) ? numbers[cell] : COVERED,
  );
  return {
    ...design,
    answer,
    settings: { mines: [minesOf(layout).length] },
    givens: glyphRows({ ...sizeOfRows(answer), cells }),
  };
}

/** A layout opens as an answer, with the numbers that its start shows. */
export function designOfLayout(puzzle: Layout): Design {
  const { name, layout } = puzzle;
  const [size, numbers, start] = [sizeOfRows(layout), numbersOf(layout), startOf(puzzle)];
  const shown = new Set(start === undefined ? [] : spread(size, numbers, [start], () => true));
  const cells = [...numbers].map((number, cell) => (shown.has(cell) ? number : COVERED));
  return follow({ name, givens: glyphRows({ ...size, cells }), lineClues: [], settings: {} }, answerOf(layout));
}

/** A drawing that shows no more than one uncover would is a layout, which starts there. Any other is a position. */
export function puzzleOf(design: Design): MinesFile {
  const position = positionOf(design);
  if (!design.answer) return position;
  const [size, layout, cells] = [sizeOfRows(design.givens), layoutOf(design.answer), design.givens.join("")];
  const start =
    [centreOf(size), cells.indexOf("0")].find((cell) => cells[cell] === "0") ?? cellsWhere(cells, isOpen)[0];
  const drawn: Layout = { game: "mines", name: design.name, layout, ...startField(size, start) };
  return designOfLayout(drawn).givens.join("") === cells ? drawn : { ...position, solution: layout };
}
