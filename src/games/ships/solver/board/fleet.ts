import { beside, countBits, firstRun, lowestBit, span, withoutLowest } from "../../../common/bits.js";
import { sum } from "../../../common/lists.js";
import { LARGEST_SIDE } from "../../rules/puzzle.js";
import { type Berth, barredStarts, berthAt, startsWithin, starves } from "./berth.js";
import type { Bitboard } from "./bitboard.js";

/**
 * The fleet as a board shows it: which ships are finished, and where the others could lie. A ship lies along
 * one line, and one of length 1 counts as lying along its row. Both are worked out when asked for, and kept
 * until the board changes.
 */
export class Fleet {
  readonly cells: number;
  /** The lengths in the fleet, longest first, each once. */
  readonly lengths: readonly number[];
  /** By length: how many ships there are, and how many are not yet finished. */
  readonly count: number[];
  readonly left: number[];
  /** By line: the cells of the finished ships that lie along it. */
  readonly finished: Int32Array;
  /** By line: the cells that some unfinished ship could cover by lying along it. */
  readonly covered: Int32Array;
  /** By `slot`: the positions at which a ship could start. */
  readonly starts: Int32Array;

  /** The longest unfinished ship, or 0. */
  longest = 0;
  /** A length of which too many ships are finished, or 0. */
  surplus = 0;
  readonly #board: Bitboard;
  #countedAt = -1;
  #placedAt = -1;

  constructor(board: Bitboard, ships: readonly number[]) {
    this.#board = board;
    this.cells = sum(ships);
    this.lengths = [...new Set(ships)];
    this.count = new Array(LARGEST_SIDE + 1).fill(0);
    for (const length of ships) this.count[length]++;
    this.left = [...this.count];
    const masks = new Int32Array(2 * board.lines + this.slot(ships[0] + 1, 0));
    this.finished = masks.subarray(0, board.lines);
    this.covered = masks.subarray(board.lines, 2 * board.lines);
    this.starts = masks.subarray(2 * board.lines);
  }

  slot(length: number, line: number): number {
    return length * this.#board.lines + line;
  }

  /** Updates `finished`, `left`, `longest` and `surplus`. */
  countFinished(): void {
    const board = this.#board;
    if (this.#countedAt === board.version) return;
    this.#countedAt = board.version;
    const { left, lengths } = this;
    for (let length = 1; length <= lengths[0]; length++) left[length] = this.count[length];
    this.surplus = 0;
    for (let line = 1; line < board.lines; line++) {
      this.finished[line] = board.ship[line] === 0 ? 0 : this.#countAlong(line);
    }
    let longest = lengths[0];
    while (longest > 0 && left[longest] <= 0) longest--;
    this.longest = longest;
  }

  /** Takes the finished ships along a line off `left`, and returns their cells. */
  #countAlong(line: number): number {
    const board = this.#board;
    const ship = board.ship[line];
    const open = beside(board.unknown[line]);
    const alone = board.isRow(line) ? ~(board.room(line - 1) | board.room(line + 1)) : 0;
    let finished = 0;
    for (let rest = ship & (beside(ship) | alone); rest !== 0; ) {
      const run = firstRun(rest);
      rest ^= run;
      if (run & open) continue;
      finished |= run;
      const length = countBits(run);
      if (length > this.lengths[0] || --this.left[length] < 0) this.surplus = length;
    }
    return finished;
  }

  /** Updates `starts` and `covered` too. */
  findPlaces(): void {
    const board = this.#board;
    if (this.#placedAt === board.version) return;
    this.#placedAt = board.version;
    this.countFinished();
    const { lines } = board;
    const { longest, left, starts } = this;
    for (let line = 1; line < lines; line++) {
      const free = board.room(line) & ~this.finished[line];
      const need = board.need(line);
      const most = free === 0 ? 0 : need + countBits(free & board.ship[line]);
      let covered = 0;
      for (
        let length = 1, fits = free, slot = line + lines;
        length <= longest;
        fits &= free >>> length++, slot += lines
      ) {
        const allowed = fits === 0 || length > most || left[length] <= 0 ? 0 : this.#allowed(length, line, fits, need);
        starts[slot] = allowed;
        if (allowed !== 0) covered |= cellsCovered(allowed, length);
      }
      this.covered[line] = covered;
    }
  }

  /** The berths for one length, in order of their lines. It needs `countFinished` only. */
  listBerths(length: number): Berth[] {
    const board = this.#board;
    const berths: Berth[] = [];
    for (let line = 1; line < board.lines; line++) {
      if (board.tally[line] < length) continue;
      for (let rest = this.startsOf(length, line); rest !== 0; rest = withoutLowest(rest)) {
        const berth = berthAt(length, line, lowestBit(rest));
        if (!starves(board, berth)) berths.push(berth);
      }
    }
    return berths;
  }

  /** Where a ship of a length could start along a line, whether or not one is left. It needs `countFinished` only. */
  startsOf(length: number, line: number): number {
    const fits = startsWithin(this.#board.room(line) & ~this.finished[line], length);
    return fits === 0 ? 0 : this.#allowed(length, line, fits, this.#board.need(line));
  }

  /** Of the starts with room for a ship, those where it touches no other and keeps to the line's tally. */
  #allowed(length: number, line: number, fits: number, need: number): number {
    const { ship, middle, unknown } = this.#board;
    let starts = fits & ~barredStarts(ship[line], middle[line], length);
    if (length === 1) starts &= this.#board.isRow(line) ? ~(ship[line - 1] | ship[line + 1]) : 0;
    if (length <= need) return starts;
    // A ship longer than the line's need must take in ship cells that are there already.
    starts &= startsReaching(ship[line], length);
    for (let rest = starts; rest !== 0; rest = withoutLowest(rest)) {
      if (countBits(span(lowestBit(rest), length) & unknown[line]) > need) starts ^= 1 << lowestBit(rest);
    }
    return starts;
  }

  /** The cells of each finished ship of a length. */
  finishedShips(length: number): number[][] {
    this.countFinished();
    const ships: number[][] = [];
    for (let line = 1; line < this.#board.lines; line++) {
      for (let rest = this.finished[line]; rest !== 0; rest ^= firstRun(rest)) {
        if (countBits(firstRun(rest)) === length) ships.push(this.#board.cellsAt(line, firstRun(rest)));
      }
    }
    return ships;
  }

  /** The ship cells of a row that belong to no finished ship. */
  unfinishedIn(row: number): number {
    return this.#board.exceptDown(row, this.#board.ship[row] & ~this.finished[row], this.finished);
  }
}

/** The cells covered by ships of a length at all these starts. */
function cellsCovered(starts: number, length: number): number {
  let cells = starts;
  for (let shift = 1; shift < length; shift++) cells |= starts << shift;
  return cells;
}

/** The starts from which a ship of a length reaches any of these cells. */
function startsReaching(cells: number, length: number): number {
  let starts = cells;
  for (let shift = 1; shift < length; shift++) starts |= cells >>> shift;
  return starts;
}
