import { createGrid, type Grid, neighbours, placeOf, type Size, sizeOfRows, toCells } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import type { Level } from "../../contract/technique.js";
import type { View } from "../../contract/types.js";

export const LARGEST_SIDE = 255;

export const COVERED = "*";
export const FLAG = "F";
/** On paper, where nothing is uncovered, the mark of a safe cell. */
export const SAFE_MARK = "S";
export const EXPLODED = "X";
export const MISSED = "M";
export const WRONG_FLAG = "E";
/** In a layout. */
export const MINE = "*";
export const CLEAR = ".";

export const isOpen = (glyph: string): boolean => glyph >= "0" && glyph <= "8";

interface Named {
  readonly game: "mines";
  readonly name: string;
}

/** Where the mines are. The start cell, as row and column, opens first. */
export interface Layout extends Named {
  readonly layout: readonly string[];
  readonly start?: readonly [number, number];
  /** How it was laid, if by us. */
  readonly difficulty?: string;
  readonly rating?: number;
}

/** What a player sees. If just one layout fits it, it is a pencil puzzle too. */
export interface Position extends Named {
  readonly mines?: number;
  readonly board: readonly string[];
  /** The layout that its setter meant. */
  readonly solution?: readonly string[];
  readonly difficulty?: string;
  readonly rating?: number;
}

/** A position that is played on paper, with its one layout. */
export interface Pencil extends Position {
  readonly mines: number;
  readonly solution: readonly string[];
}

export interface Dimensions extends Size {
  readonly mines: number;
}

/** A game whose mines are laid at the first uncover. The seed serves for that alone: the log holds the result. */
export interface NewBoard extends Named, Dimensions {
  readonly difficulty: "no-guess" | "random" | Level;
  readonly seed: string;
}

export type MinesFile = Layout | Position;
export type MinesPuzzle = Layout | NewBoard | Pencil;

export interface MinesView extends View {
  /** A position that was shared may not say how many there are. */
  readonly mines?: number;
  /** Whether it is played on paper, with marks that uncover nothing. */
  readonly pencil?: boolean;
  /** How many cells are flagged, and how many are covered with no flag. */
  readonly flags: number;
  readonly covered: number;
  /** False until the first uncover of a new board, which is always safe. */
  readonly laid: boolean;
}

export function minesOf(layout: readonly string[]): number[] {
  const glyphs = layout.join("");
  const mines: number[] = [];
  for (let cell = glyphs.indexOf(MINE); cell >= 0; cell = glyphs.indexOf(MINE, cell + 1)) mines.push(cell);
  return mines;
}

export function dimensionsOf(puzzle: MinesPuzzle): Dimensions {
  if (!("layout" in puzzle || "solution" in puzzle))
    return { width: puzzle.width, height: puzzle.height, mines: puzzle.mines };
  const layout = "layout" in puzzle ? puzzle.layout : puzzle.solution;
  return { ...sizeOfRows(layout), mines: minesOf(layout).length };
}

export const startOf = ({ start, layout }: Layout): number | undefined =>
  start && start[0] * layout[0].length + start[1];

export const countsOf = ({ census }: Grid) => ({ flags: census[FLAG] ?? 0, covered: census[COVERED] ?? 0 });

export function positionView({ board, mines }: Pick<Position, "board" | "mines">): MinesView {
  const grid = createGrid(sizeOfRows(board), toCells(board));
  return { ...sizeOfRows(board), ...countsOf(grid), mines, cells: grid.cells, laid: true };
}

export function toLayout({ width, height }: Size, isMine: (cell: number) => boolean): string[] {
  const [mine, clear] = [MINE.charCodeAt(0), CLEAR.charCodeAt(0)];
  const codes = range(width);
  const rows: string[] = [];
  for (let row = 0; row < height; row++) {
    // Arithmetic, since a branch on where the mines are would often be mispredicted.
    for (let column = 0; column < width; column++)
      codes[column] = clear + (mine - clear) * Number(isMine(row * width + column));
    rows.push(String.fromCharCode.apply(null, codes));
  }
  return rows;
}

export const startField = (size: Size, cell: number | undefined) =>
  cell === undefined ? {} : { start: placeOf(size, cell) };

/** What uncovering each cell would show: a digit, or `X` for a mine. */
export function numbersOf(layout: readonly string[]): string {
  const size = sizeOfRows(layout);
  const mines = minesOf(layout);
  const numbers = new Array<number | string>(size.width * size.height).fill(0);
  for (const mine of mines) for (const cell of neighbours(size, mine)) (numbers[cell] as number)++;
  for (const mine of mines) numbers[mine] = EXPLODED;
  return numbers.join("");
}

/** The cells that open from these, going outwards through zeros and only where `canOpen` allows. */
export function spread(
  size: Size,
  numbers: string,
  from: readonly number[],
  canOpen: (cell: number) => boolean,
): number[] {
  const seen = new Set(from);
  const opened = [...from];
  for (const cell of opened) {
    if (numbers[cell] !== "0") continue;
    for (const next of neighbours(size, cell)) {
      if (seen.has(next)) continue;
      seen.add(next);
      if (canOpen(next)) opened.push(next);
    }
  }
  return opened;
}
