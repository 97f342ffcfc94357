import { range } from "../../common/lists.js";
import { capitalised, eitherOf } from "../../common/words.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import type { Fleet } from "../solver/board/fleet.js";
import type { Names } from "./names.js";
import type { Sight } from "./statement.js";

export const rowsOf = (board: Bitboard): number[] => range(board.height).map((row) => row + 1);

export const linesOf = (board: Bitboard): number[] => [
  ...rowsOf(board),
  ...range(board.width).map((column) => board.columnLine(column + 1)),
];

export const openLinesOf = (board: Bitboard): number[] => linesOf(board).filter((line) => board.unknown[line] !== 0);

/** A bitboard's line, numbered as it is lettered. */
export const lettered = (board: Bitboard, line: number): number => (board.isRow(line) ? line - 1 : line - 2);

/** Where a cell lies along a line. */
export const positionIn = (board: Bitboard, line: number, cell: number): number =>
  board.isRow(line) ? board.columnOf(cell) : board.rowOf(cell);

/** How a line stands: its tally, the ship cells found in it, and its unknown cells. */
export const countOf = (board: Bitboard, line: number) => ({
  line: lettered(board, line),
  tally: board.tally[line],
  found: board.cellsAt(line, board.ship[line]),
  unknown: board.cellsAt(line, board.unknown[line]),
});

export const lineSight = (line: number, lit: readonly number[], names: Names): Sight => ({
  name: names.line(line),
  lines: [line],
  lit,
});

export const countSight = ({ line, unknown }: ReturnType<typeof countOf>, names: Names): Sight =>
  lineSight(line, unknown, names);

export const cellSight = ({ cell }: { cell: number }, names: Names): Sight => ({ name: names.cell(cell), lit: [cell] });

export const shipSight = ({ run }: { run: readonly number[] }, names: Names): Sight => ({
  name: `the ship at ${names.cells(run)}`,
  lit: run,
});

/** A cell's name keeps its case, so that it can be typed as it is shown. */
export const asSentence = (clause: string): string => `${/^[a-z]+[A-Z]/.test(clause) ? clause : capitalised(clause)}.`;

const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** A count in letters, which keeps it apart from a length. */
export const spelt = (count: number): string => COUNTS[count] ?? `${count}`;

export const aShip = (length: number): string => `${[8, 11, 18].includes(length) ? "an" : "a"} ${length}-ship`;

export const itOrThey = (count: number): string => (count === 1 ? "it is" : "they are");

/** The lengths of the ships that are not finished, shortest first. */
export const lengthsLeft = (fleet: Fleet): number[] =>
  fleet.lengths.filter((length) => fleet.left[length] > 0).reverse();

export function sayLengths(lengths: readonly number[]): string {
  if (lengths.length === 0) return "every ship is found";
  if (lengths.length > 1 && lengths.length === lengths.at(-1)) return `no ship left is longer than ${lengths.length}`;
  return `every ship left is ${eitherOf(lengths.map(String))} long`;
}
