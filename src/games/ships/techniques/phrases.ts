import { beside, countBits, firstRun } from "../../common/bits.js";
import { range } from "../../common/lists.js";
import { capitalised, eitherOf, isOrAre, listOf } from "../../common/words.js";
import { cellName, cellNames, lineName } from "../rules/labels.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import { Fleet } from "../solver/board/fleet.js";
import type { News } from "../solver/board/known.js";
import type { Sight } from "./technique.js";

export const rowsOf = (board: Bitboard): number[] => range(board.height).map((row) => row + 1);

export const linesOf = (board: Bitboard): number[] => [
  ...rowsOf(board),
  ...range(board.width).map((column) => board.columnLine(column + 1)),
];

export const openLinesOf = (board: Bitboard): number[] => linesOf(board).filter((line) => board.unknown[line] !== 0);

/** A bitboard's line, numbered as it is lettered. */
export const lettered = (board: Bitboard, line: number): number => (board.isRow(line) ? line - 1 : line - 2);

export const nameOfLine = (board: Bitboard, line: number): string => lineName(board, lettered(board, line));

export const nameOfCells = (board: Bitboard, line: number, mask: number): string =>
  cellNames(board, board.cellsAt(line, mask));

export const anyOfCells = (board: Bitboard, cells: readonly number[]): string =>
  cells.length > 3 ? `any of ${cellNames(board, cells)}` : eitherOf(cells.map((cell) => cellName(board, cell)));

/** A line, and by default its ship cells. */
export const lineSight = (board: Bitboard, line: number, lit = board.ship[line]): Sight => ({
  name: nameOfLine(board, line),
  lines: [lettered(board, line)],
  lit: board.cellsAt(line, lit),
});

export const cellSight = (board: Bitboard, cell: number): Sight => ({ name: cellName(board, cell), lit: [cell] });

/** A cell's name keeps its case, so that it can be typed as it is shown. */
export const asSentence = (clause: string): string => `${/^[a-z]+[A-Z]/.test(clause) ? clause : capitalised(clause)}.`;

export const areAll = (board: Bitboard, cells: readonly number[], what: string): string =>
  `${cellNames(board, cells)} ${isOrAre(cells.length)} ${what}`;

export function outcome(board: Bitboard, { ship, water }: News): string {
  const parts = [ship.length > 0 && areAll(board, ship, "ship"), water.length > 0 && areAll(board, water, "water")];
  return parts.filter(Boolean).join(", and ");
}

const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A count in letters, which keeps it apart from a length. */
export const spelt = (count: number): string => COUNTS[count] ?? `${count}`;

export const aShip = (length: number): string => `${[8, 11, 18].includes(length) ? "an" : "a"} ${length}-ship`;

/** "the 4-ship", "the last 3-ship", "the two 2-ships left". */
export function shipsToFind(fleet: Fleet, length: number): string {
  const [left, areSomeFound] = [fleet.left[length], fleet.left[length] < fleet.count[length]];
  if (left === 1) return `the ${areSomeFound ? "last " : ""}${length}-ship`;
  return `the ${spelt(left)} ${length}-ships${areSomeFound ? " left" : ""}`;
}

export function lengthsLeft(fleet: Fleet): string {
  const lengths = fleet.lengths.filter((length) => fleet.left[length] > 0).reverse();
  if (lengths.length === 0) return "every ship is found";
  if (lengths.length > 1 && lengths.length === lengths.at(-1)) return `no ship left is longer than ${lengths.length}`;
  return `every ship left is ${eitherOf(lengths.map(String))} long`;
}

/** Why none of the ships left can lie on these cells. */
export function whyNothingFits(board: Bitboard, fleet: Fleet, cells: readonly number[]): string {
  const fitsOn = (cell: number, length: number) => {
    const [row, column] = [board.rowOf(cell), board.columnOf(cell)];
    const across = fleet.startsOf(length, row) & Fleet.reaching(column, length);
    return (across | (fleet.startsOf(length, board.columnLine(column)) & Fleet.reaching(row, length))) !== 0;
  };
  if (fleet.longest === 0) return "every ship is found";
  const lengths = range(Math.max(board.width, board.height))
    .map((index) => index + 1)
    .filter((length) => cells.some((cell) => fitsOn(cell, length)));
  const where = anyOfCells(board, cells);
  if (lengths.length === 0)
    return `a ship on ${where} would have to touch another, overfill its line or end on a middle`;
  const sizes =
    lengths.length > 3 && lengths[0] === 1 && lengths.at(-1) === lengths.length
      ? `up to ${lengths.length}`
      : eitherOf(lengths.map(String));
  return `a ship on ${where} could only be ${sizes} long, while ${lengthsLeft(fleet)}`;
}

/** The lines that have enough ship cells still to give for a ship of this length. */
export const linesWithCellsFor = (board: Bitboard, length: number): number[] =>
  openLinesOf(board).filter((line) => board.need(line) + mostInHand(board, line, length) >= length);

/** The most ship cells that a stretch of the line holds already, of runs that could grow along it. */
function mostInHand(board: Bitboard, line: number, length: number): number {
  let open = 0;
  for (let rest = board.ship[line]; rest !== 0; rest ^= firstRun(rest)) {
    if (firstRun(rest) & beside(board.unknown[line])) open |= firstRun(rest);
  }
  return Math.max(...range(32 - length).map((start) => countBits((open >>> start) & (2 ** length - 1))));
}

/** Why a ship of this length lies along no line but those that have a place for it. */
export function whyNowhereElse(board: Bitboard, fleet: Fleet, length: number): string {
  const hasPlace = (line: number) => fleet.starts[fleet.slot(length, line)] !== 0;
  const other = linesOf(board).some(hasPlace) ? "other " : "";
  if (length === 1) return `every ${other}cell is water or touches a ship`;
  const gapless = linesWithCellsFor(board, length).filter((line) => !hasPlace(line));
  if (gapless.length === 0) return `no ${other}line has ${length} ship cells to give`;
  const names = listOf(
    gapless.map((line) => nameOfLine(board, line)),
    { most: 5 },
  );
  return `${names} ${gapless.length === 1 ? "has" : "have"} no gap that fits, and no other line has ${length} ship cells to give`;
}
