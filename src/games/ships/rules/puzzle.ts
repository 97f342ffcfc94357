import { type Size, toCells } from "../../common/grid.js";
import { range } from "../../common/lists.js";
import type { View } from "../../contract/types.js";

export const LARGEST_SIDE = 30;

export const UNKNOWN = "?";
export const WATER = ".";
export const SHIP = "S";
export const WRONG = "E";
export const SHAPES = "o<>^v+";
export const GIVEN_GLYPHS = `${UNKNOWN}${WATER}${SHIP}${SHAPES}`;

export const isShip = (glyph: string): boolean => glyph !== UNKNOWN && glyph !== WATER;

/** A null tally is hidden. */
export type Tally = number | null;

/** What the player is told. The fleet is a list of lengths, longest first. */
export interface Clues {
  readonly fleet: readonly number[];
  readonly rows: readonly Tally[];
  readonly columns: readonly Tally[];
  readonly givens: readonly string[];
}

export interface ShipsPuzzle extends Clues {
  readonly game: "ships";
  readonly name: string;
  readonly solution?: readonly string[];
  readonly difficulty?: string;
  /** Grows with the work that a person must do. */
  readonly rating?: number;
}

export interface SolvedPuzzle extends ShipsPuzzle {
  readonly solution: readonly string[];
}

export interface ShipsView extends View, Clues {}

export const sizeOf = ({ rows, columns }: Pick<Clues, "rows" | "columns">): Size => ({
  width: columns.length,
  height: rows.length,
});

/** Copies field by field, so that a solution cannot come along. */
export function viewOf(clues: Clues, cells: readonly string[] = toCells(clues.givens)): ShipsView {
  const { fleet, rows, columns, givens } = clues;
  return { ...sizeOf(clues), cells, fleet, rows, columns, givens };
}

export const isGiven = ({ givens, columns }: Clues, cell: number): boolean =>
  givens[Math.floor(cell / columns.length)][cell % columns.length] !== UNKNOWN;

/** Lines are numbered as they are lettered: the rows first, then the columns. */
export const cellsOfLine = ({ width, height }: Size, line: number): number[] =>
  line < height
    ? range(width).map((column) => line * width + column)
    : range(height).map((row) => row * width + line - height);

export const talliesOf = ({ rows, columns }: Clues): Tally[] => [...rows, ...columns];

/** One longest ship, two of the next length, and so on down to length 1. */
export const steppedFleet = (longest: number): number[] =>
  range(longest).flatMap((step) => range(step + 1).map(() => longest - step));

const LEAST_SIDE_FOR_LONGEST_SHIP = [4, 6, 8, 11, 16, 21];

/** Boards with a side under 4 have no usual fleet. */
export function usualFleet({ width, height }: Size): number[] | undefined {
  const reached = LEAST_SIDE_FOR_LONGEST_SHIP.filter((side) => side <= Math.min(width, height)).length;
  return reached === 0 ? undefined : steppedFleet(reached + 1);
}

/** How many ships a fleet has of each length, from 1 up to its longest. */
export const countsByLength = (fleet: readonly number[]): number[] =>
  range(Math.max(...fleet)).map((index) => fleet.filter((length) => length === index + 1).length);

export const longestFirst = (fleet: readonly number[]): number[] => fleet.toSorted((a, b) => b - a);

export const STANDARD = { width: 6, height: 6, fleet: steppedFleet(3) };

export const isStandard = ({ rows, columns, fleet }: Clues): boolean =>
  rows.length === STANDARD.height && columns.length === STANDARD.width && `${fleet}` === `${STANDARD.fleet}`;
