import { type Advice, extendGame, range } from "battlesweeper";
import {
  type Board,
  EMPTY,
  HEIGHTS,
  isBroken,
  LINES,
  linesThrough,
  solutionsOf,
  type Towers,
  towers,
} from "./towers.js";

function hint(board: Board): Advice<Towers["command"]> {
  const { cells, puzzle } = board;
  const nameOf = (cell: number) => towers.look.labels.cell(board, cell);
  const [solution] = solutionsOf([...puzzle.givens], puzzle.clues);
  const advice = (cell: number, height: string, text: string): Advice<Towers["command"]> => ({
    text,
    cells: [cell],
    nudge: { text: "Look along the lit lines.", lines: linesThrough(cell) },
    basis: linesThrough(cell).flatMap((line) => LINES[line]),
    commands: [{ type: "build", cell, height }],
  });

  const wrong = cells.findIndex((height, cell) => height !== EMPTY && height !== solution[cell]);
  if (wrong >= 0) return advice(wrong, EMPTY, `The tower at ${nameOf(wrong)} is wrong.`);

  const fitting = (cell: number) =>
    HEIGHTS.filter(
      (height) => !linesThrough(cell).some((line) => isBroken(cells.with(cell, height), puzzle.clues, line)),
    );
  const [cell] = range(cells.length)
    .filter((each) => cells[each] === EMPTY)
    .sort((a, b) => fitting(a).length - fitting(b).length);
  const [only, ...others] = fitting(cell);
  return others.length === 0
    ? advice(cell, only, `Only a ${only} fits the row and the column of ${nameOf(cell)}.`)
    : advice(
        cell,
        solution[cell],
        `${nameOf(cell)} could be ${fitting(cell).join(" or ")}, but only ${solution[cell]} lets the grid be finished.`,
      );
}

export const towersWithHints = extendGame(towers, { coach: { advise: (_aid, { view }) => hint(view) } });
