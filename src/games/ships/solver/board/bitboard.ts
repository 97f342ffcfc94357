import { bitsOf, countBits, hasBit, lowestBit, span, withoutLowest } from "../../../common/bits.js";
import type { Size } from "../../../common/grid.js";
import { type Clues, SHAPES, SHIP, UNKNOWN, WATER } from "../../rules/puzzle.js";

/** The tally of a hidden line: more than any line can hold, so that it never limits a ship. */
export const HIDDEN = 1000;

/** A given whose shape says something of its neighbours. */
export interface Piece {
  readonly row: number;
  readonly column: number;
  readonly glyph: string;
}

/**
 * What is known of a board, as a pair of bit masks for every row and every column.
 *
 * Positions in a line count from 1, and so do the rows. After the rows comes an empty line, then the columns,
 * then another. So every cell has four sides and every line two neighbours, and no rule tests for an edge.
 */
export class Bitboard implements Size {
  readonly width: number;
  readonly height: number;
  /** One more than the last line's number. */
  readonly lines: number;
  readonly tally: Int32Array;
  readonly ship: Int32Array;
  readonly unknown: Int32Array;
  /** The given middles, on which no ship can end. */
  readonly middle: Int32Array;
  readonly pieces: Piece[] = [];
  /** Set when what is known contradicts itself. */
  broken = false;
  /** Goes up with every change, so that callers can tell if a rule did anything. */
  version = 0;
  /** The lines that changed since the line rules last saw them. */
  staleRows = 0;
  staleColumns = 0;
  /** `ship`, then `unknown`, then room for the two masks of stale lines, so that one copy saves them all. */
  readonly #marks: Int32Array;
  /** The copies are used again, since making one costs more than a step of a search. */
  readonly #saved: Int32Array[] = [];
  #depth = 0;

  /** Starts with the tallies alone. */
  constructor({ rows, columns }: Pick<Clues, "rows" | "columns">) {
    this.width = columns.length;
    this.height = rows.length;
    this.lines = this.height + this.width + 2;
    const size = this.lines + 1;
    const masks = new Int32Array(4 * size + 2);
    this.tally = masks.subarray(0, size);
    this.middle = masks.subarray(size, 2 * size);
    this.#marks = masks.subarray(2 * size);
    this.ship = this.#marks.subarray(0, size);
    this.unknown = this.#marks.subarray(size, 2 * size);
    this.restart({ rows, columns });
  }

  /** Starts again, with other tallies for the same size. */
  restart({ rows, columns }: Pick<Clues, "rows" | "columns">): void {
    this.#depth = 0;
    for (let row = 0; row < this.height; row++) this.tally[row + 1] = rows[row] ?? HIDDEN;
    for (let column = 0; column < this.width; column++)
      this.tally[this.columnLine(column + 1)] = columns[column] ?? HIDDEN;
    this.clear();
  }

  /** Forgets everything but the tallies. */
  clear(): void {
    for (let line = 1; line < this.lines; line++) {
      this.ship[line] = this.middle[line] = 0;
      this.unknown[line] = span(1, this.isRow(line) ? this.width : this.height);
    }
    this.unknown[this.height + 1] = 0;
    this.staleRows = span(1, this.height);
    this.staleColumns = span(1, this.width);
    this.pieces.length = 0;
    this.broken = false;
    this.version++;
  }

  isRow(line: number): boolean {
    return line <= this.height;
  }

  columnLine(column: number): number {
    return this.height + 1 + column;
  }

  /** The line that crosses this one at a position. */
  crossing(line: number, position: number): number {
    return line <= this.height ? this.height + 1 + position : position;
  }

  /** Where this line lies in those that cross it. */
  positionOf(line: number): number {
    return line <= this.height ? line : line - this.height - 1;
  }

  cellAt(row: number, column: number): number {
    return (row - 1) * this.width + column - 1;
  }

  rowOf(cell: number): number {
    return ((cell / this.width) | 0) + 1;
  }

  columnOf(cell: number): number {
    return (cell % this.width) + 1;
  }

  cellsAt(line: number, mask: number): number[] {
    const index = this.positionOf(line) - 1;
    return bitsOf(mask).map((bit) =>
      this.isRow(line) ? index * this.width + bit - 1 : (bit - 1) * this.width + index,
    );
  }

  /** These cells of a row, except those that are in their own column's mask. */
  exceptDown(row: number, cells: number, byLine: Int32Array): number {
    let kept = cells;
    for (let rest = cells; rest !== 0; rest = withoutLowest(rest)) {
      const column = lowestBit(rest);
      if (hasBit(byLine[this.columnLine(column)], row)) kept ^= 1 << column;
    }
    return kept;
  }

  /** The cells that are not known to be water. */
  room(line: number): number {
    return this.ship[line] | this.unknown[line];
  }

  /** How many more ship cells the line takes. */
  need(line: number): number {
    return this.tally[line] - countBits(this.ship[line]);
  }

  /** Whether a line's tally may settle its unknown cells, or be out of reach. If not, the tally rule has nothing to say. */
  isTight(line: number): boolean {
    const need = this.tally[line] - countBits(this.ship[line]);
    const unknown = this.unknown[line];
    return unknown === 0 ? need !== 0 : need <= 0 || countBits(unknown) <= need;
  }

  glyphAt(cell: number): string {
    return this.#glyphIn(this.rowOf(cell), this.columnOf(cell));
  }

  #glyphIn(row: number, column: number): string {
    return hasBit(this.unknown[row], column) ? UNKNOWN : hasBit(this.ship[row], column) ? SHIP : WATER;
  }

  glyphs(): string[] {
    const glyphs: string[] = [];
    for (let row = 1; row <= this.height; row++)
      for (let column = 1; column <= this.width; column++) glyphs.push(this.#glyphIn(row, column));
    return glyphs;
  }

  unknownCells(): number[] {
    const cells: number[] = [];
    for (let row = 1; row <= this.height; row++) {
      for (let rest = this.unknown[row]; rest !== 0; rest = withoutLowest(rest)) {
        cells.push(this.cellAt(row, lowestBit(rest)));
      }
    }
    return cells;
  }

  countUnknown(): number {
    let count = 0;
    for (let row = 1; row <= this.height; row++) count += countBits(this.unknown[row]);
    return count;
  }

  fail(): void {
    this.broken = true;
    this.version++;
  }

  markWater(line: number, mask: number): void {
    if (mask & this.ship[line]) this.fail();
    else if (mask & this.unknown[line]) this.#settle(line, mask & this.unknown[line], false);
  }

  markShip(line: number, mask: number): void {
    if (mask & ~this.room(line)) this.fail();
    else if (mask & this.unknown[line]) this.#settle(line, mask & this.unknown[line], true);
  }

  mark(cell: number, isShip: boolean): void {
    if (isShip) this.markShip(this.rowOf(cell), 1 << this.columnOf(cell));
    else this.markWater(this.rowOf(cell), 1 << this.columnOf(cell));
  }

  /** Takes in a given or a player's mark, and deduces nothing from it. */
  enter(cell: number, glyph: string): void {
    if (glyph === UNKNOWN) return;
    this.mark(cell, glyph !== WATER);
    if (!SHAPES.includes(glyph)) return;
    const [row, column] = [this.rowOf(cell), this.columnOf(cell)];
    this.pieces.push({ row, column, glyph });
    this.version++;
    if (glyph === "+") this.#toggleMiddle(row, column);
  }

  /** `restore` takes back only marks. This forgets the shapes that were given after the first `count`. */
  keepPieces(count: number): void {
    for (const { row, column, glyph } of this.pieces.splice(count)) if (glyph === "+") this.#toggleMiddle(row, column);
  }

  #toggleMiddle(row: number, column: number): void {
    this.middle[row] ^= 1 << column;
    this.middle[this.columnLine(column)] ^= 1 << row;
  }

  #settle(line: number, mask: number, isShip: boolean): void {
    const { ship, unknown } = this;
    const own = 1 << this.positionOf(line);
    const first = this.crossing(line, 0);
    unknown[line] ^= mask;
    if (isShip) ship[line] |= mask;
    for (let rest = mask; rest !== 0; rest = withoutLowest(rest)) {
      const crossing = first + lowestBit(rest);
      unknown[crossing] ^= own;
      if (isShip) ship[crossing] |= own;
    }
    this.staleRows |= this.isRow(line) ? own : mask;
    this.staleColumns |= this.isRow(line) ? mask : own;
    this.version++;
  }

  /** Remembers the marks, on a stack, until the matching `restore`. */
  save(): void {
    const marks = this.#marks;
    marks[marks.length - 2] = this.staleRows;
    marks[marks.length - 1] = this.staleColumns;
    if (this.#depth === this.#saved.length) this.#saved.push(new Int32Array(marks.length));
    this.#saved[this.#depth++].set(marks);
  }

  restore(): void {
    const marks = this.#marks;
    marks.set(this.#saved[--this.#depth]);
    this.staleRows = marks[marks.length - 2];
    this.staleColumns = marks[marks.length - 1];
    this.broken = false;
    this.version++;
  }
}
