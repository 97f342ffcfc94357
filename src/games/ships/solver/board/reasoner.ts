import { lowestBit, withoutLowest } from "../../../common/bits.js";
import { toCells } from "../../../common/grid.js";
import type { Clues } from "../../rules/puzzle.js";
import { Bitboard } from "./bitboard.js";
import {
  COLUMNS,
  type Deduction,
  diagonal,
  fleetCount,
  fullLength,
  hiddenTallies,
  mustGrow,
  noFit,
  onlyPlace,
  ROWS,
  shape,
  tally,
} from "./deductions.js";
import { Fleet } from "./fleet.js";

/** One deduction, applied to one subject. */
export interface Inference {
  readonly deduction: Deduction;
  readonly subject: number;
}

/** Applies the deductions to a board until they have nothing to add. Each method says whether the board held. */
export class Reasoner {
  readonly board: Bitboard;
  readonly fleet: Fleet;
  /** While this is set, every inference that changes the board is added to it. */
  trail: Inference[] | undefined;
  readonly #hasHiddenTallies: boolean;

  /** Starts with the tallies and the fleet alone. */
  constructor(clues: Omit<Clues, "givens">) {
    this.board = new Bitboard(clues);
    this.fleet = new Fleet(this.board, clues.fleet);
    this.#hasHiddenTallies = clues.rows.includes(null) || clues.columns.includes(null);
  }

  /** Starts with the givens, or with a player's cells, and deduces nothing yet. */
  static of(clues: Clues, cells: readonly string[] = toCells(clues.givens)): Reasoner {
    const reasoner = new Reasoner(clues);
    for (let cell = 0; cell < cells.length; cell++) reasoner.board.enter(cell, cells[cell]);
    return reasoner;
  }

  /** Draws the conclusions that only new clues can give. Call it before the other methods. */
  readClues(): boolean {
    const { board } = this;
    for (let piece = 0; piece < board.pieces.length && !board.broken; piece++) this.infer(shape, piece);
    for (let axis = ROWS; axis <= COLUMNS && !board.broken; axis++) this.infer(hiddenTallies, axis);
    return !board.broken;
  }

  /** Tallies, diagonals and shapes: the cheap rules, which look only at lines that have changed. */
  settleLines(): boolean {
    const { board } = this;
    while (!board.broken && (board.staleRows | board.staleColumns) !== 0) {
      const rows = board.staleRows;
      board.staleRows = 0;
      for (let rest = rows; rest !== 0 && !board.broken; rest = withoutLowest(rest)) {
        const row = lowestBit(rest);
        if (board.ship[row] !== 0) this.infer(diagonal, row);
        if (board.isTight(row)) this.infer(tally, row);
      }
      const columns = board.staleColumns;
      board.staleColumns = 0;
      for (let rest = columns; rest !== 0 && !board.broken; rest = withoutLowest(rest)) {
        const line = board.columnLine(lowestBit(rest));
        if (board.isTight(line)) this.infer(tally, line);
      }
      for (let piece = 0; piece < board.pieces.length; piece++) {
        if (board.pieces[piece].glyph === "+") this.infer(shape, piece);
      }
      if (this.#hasHiddenTallies) this.infer(hiddenTallies, ROWS) || this.infer(hiddenTallies, COLUMNS);
    }
    return !board.broken;
  }

  /** The rules of an easy puzzle. */
  settleEasy(): boolean {
    while (this.settleLines() && (this.infer(fleetCount, 0) || this.#closeShip()));
    return !this.board.broken;
  }

  /** Every rule that needs no supposition. */
  settle(): boolean {
    while (this.settleEasy() && this.#placeShips());
    return !this.board.broken;
  }

  #closeShip(): boolean {
    const { board } = this;
    for (let line = 1; line < board.lines; line++) {
      if (board.ship[line] !== 0 && board.unknown[line] !== 0 && this.infer(fullLength, line)) return true;
    }
    return false;
  }

  #placeShips(): boolean {
    const { board, fleet } = this;
    for (const length of fleet.lengths) if (this.infer(onlyPlace, length)) return true;
    for (let row = 1; row <= board.height; row++) {
      for (let rest = fleet.unfinishedIn(row); rest !== 0; rest = withoutLowest(rest)) {
        if (this.infer(mustGrow, board.cellAt(row, lowestBit(rest)))) return true;
      }
    }
    for (let row = 1; row <= board.height; row++) {
      if (board.unknown[row] & ~fleet.covered[row] && this.infer(noFit, row)) return true;
    }
    return false;
  }

  /** Says whether the deduction changed the board, and if so adds it to the chain. */
  infer(deduction: Deduction, subject: number, chain = this.trail): boolean {
    const { version } = this.board;
    deduction(this.board, this.fleet, subject);
    if (this.board.version === version) return false;
    chain?.push({ deduction, subject });
    return true;
  }
}
