import { beside, countBits, lowestBit, span, withoutLowest } from "../../../common/bits.js";
import { LARGEST_SIDE } from "../../rules/puzzle.js";
import {
  type Berth,
  barredStarts,
  berthAt,
  lengthOf,
  lineOf,
  reaching,
  startOf,
  startsWithin,
} from "../board/berth.js";
import { type Bitboard, HIDDEN } from "../board/bitboard.js";

/** Room for the lines of any board, numbered as in `Bitboard`, and then for two more entries: one for each axis. */
const AXES = 2 * LARGEST_SIDE + 3;
const SIZE = AXES + 2;
const ANYWHERE = -1;

/**
 * The puzzle that is left when some ships have been moored. Their cells, and the water around them, are gone from it.
 *
 * `Bitboard` and its deductions say why a cell is settled, one step at a time. This gives no reasons, and so is a few
 * small functions, which a run of a tenth of a second has time to compile.
 */
export class Moorings {
  readonly #all = new Int32Array(6 * SIZE);
  /** By line: the cells that may yet hold a ship, those of them that must, and the given middles. */
  readonly #room = this.#part(0);
  readonly #owed = this.#part(1);
  readonly #middle = this.#part(2);
  /** By line: what is left of its tally. The lines with hidden tallies share the entry of their axis. */
  readonly #need = this.#part(3);
  readonly #needAt = this.#part(4);
  /** By the empty line that comes before an axis: the lines of that axis that can take no more than they are owed. */
  readonly #full = this.#part(5);
  /** The empty line between the rows and the columns, and the one after the columns. */
  #divide = 0;
  #lines = 0;
  /** It is used again for each berth, since making one costs more than a step of the search. */
  #next: Moorings | undefined;

  #part(index: number): Int32Array {
    return this.#all.subarray(index * SIZE, (index + 1) * SIZE);
  }

  /** Starts again from a board, with no ship moored. Says whether it holds. */
  start(board: Bitboard, fleetCells: number): boolean {
    const need = this.#need;
    this.#all.fill(0);
    this.#divide = board.height + 1;
    this.#lines = board.lines;
    this.#owed.set(board.ship);
    this.#middle.set(board.middle);
    need[AXES] = need[AXES + 1] = fleetCells;
    for (let line = 1; line <= board.lines; line++) {
      const tally = board.tally[line];
      const shared = line <= board.height ? AXES : AXES + 1;
      this.#room[line] = board.ship[line] | board.unknown[line];
      this.#needAt[line] = tally === HIDDEN ? shared : line;
      if (tally === HIDDEN) continue;
      need[line] = tally;
      need[shared] -= tally;
    }
    return this.#settle(0, span(1, board.height), span(1, board.width));
  }

  /** If a cell that must be ship lies in one berth or in none, those berths. `left` counts the ships by length. */
  forcedBerths(left: readonly number[], longest: number, first: Berth): Berth[] | undefined {
    const owed = this.#owed;
    for (let row = 1; row < this.#divide; row++) {
      // The other cells of a run are in the same ship as its first.
      for (let rest = owed[row] & ~((owed[row] << 1) | owed[row - 1]); rest !== 0; rest = withoutLowest(rest)) {
        const column = lowestBit(rest);
        const berths: Berth[] = [];
        for (let length = longest; length > 0 && berths.length < 2; length--) {
          if (left[length] === 0) continue;
          this.#addBerths(length, row, row, reaching(column, length), first, berths);
          if (length > 1)
            this.#addBerths(length, this.#divide + column, this.#divide + column, reaching(row, length), first, berths);
        }
        if (berths.length < 2) return berths;
      }
    }
    return undefined;
  }

  /** The berths that the first of so many ships of a length could take, and leave room for the rest after it. */
  leadingBerths(length: number, ships: number, first: Berth): Berth[] {
    const berths: Berth[] = [];
    // A ship of length 1 counts as lying along its row.
    this.#addBerths(length, 1, length === 1 ? this.#divide : this.#lines, ANYWHERE, first, berths);
    // The ships are packed from the far end, as tightly as they go.
    for (let unpacked = ships, line = 0, need = 0, lastStart = 0; berths.length > 0; berths.pop()) {
      const berth = berths[berths.length - 1];
      if (lineOf(berth) !== line) {
        line = lineOf(berth);
        need = this.#need[this.#needAt[line]];
      } else if (need < length || startOf(berth) + length >= lastStart) continue;
      if (--unpacked === 0) break;
      need -= length;
      lastStart = startOf(berth);
    }
    return berths;
  }

  /**
   * Adds the berths for a ship along some lines that start at one of the positions `from`. If `first` is a berth of
   * that length, those before it are left out.
   */
  #addBerths(length: number, firstLine: number, lastLine: number, from: number, first: Berth, berths: Berth[]): void {
    const room = this.#room;
    const need = this.#need;
    const least = lengthOf(first) === length ? first : 0;
    for (let line = Math.max(firstLine, lineOf(least)); line <= lastLine; line++) {
      if (need[this.#needAt[line]] < length) continue;
      const starts =
        startsWithin(room[line], length) & from & ~barredStarts(this.#owed[line], this.#middle[line], length);
      for (let rest = starts; rest !== 0; rest = withoutLowest(rest)) {
        const start = lowestBit(rest);
        const berth = berthAt(length, line, start);
        // The water beside the ship must leave both neighbouring lines enough room.
        const spared = ~span(start - 1, length + 2);
        if (
          berth >= least &&
          countBits(room[line - 1] & spared) >= need[line - 1] &&
          countBits(room[line + 1] & spared) >= need[line + 1]
        )
          berths.push(berth);
      }
    }
  }

  /** What is left with one more ship moored, if that holds. It is good until the next call. */
  with(berth: Berth): Moorings | undefined {
    this.#next ??= new Moorings();
    const next = this.#next;
    next.#all.set(this.#all);
    next.#divide = this.#divide;
    next.#lines = this.#lines;
    return next.#moor(lengthOf(berth), lineOf(berth), startOf(berth)) ? next : undefined;
  }

  #moor(length: number, line: number, start: number): boolean {
    const room = this.#room;
    const owed = this.#owed;
    const axis = line < this.#divide ? 0 : this.#divide;
    const hull = span(start, length);
    const wake = hull | beside(hull);
    const abreast = 0b111 << (line - axis - 1);
    const bow = this.#divide - axis + start;
    room[line - 1] &= ~wake;
    room[line] &= ~wake;
    room[line + 1] &= ~wake;
    owed[line] &= ~hull;
    this.#need[this.#needAt[line]] -= length;
    room[bow - 1] &= ~abreast;
    room[bow + length] &= ~abreast;
    for (let crossing = bow; crossing < bow + length; crossing++) {
      room[crossing] &= ~abreast;
      owed[crossing] &= ~(1 << (line - axis));
      this.#need[this.#needAt[crossing]]--;
    }
    return this.#settle(axis, abreast, wake);
  }

  /** Goes over the changed lines of one axis, then over those of the other, until none is left. */
  #settle(firstAxis: number, changed: number, changedAcross: number): boolean {
    const room = this.#room;
    const owed = this.#owed;
    for (let axis = firstAxis, stale = changed, across = changedAcross; (stale | across) !== 0; ) {
      const other = this.#divide - axis;
      for (stale &= ~1; stale !== 0; stale &= ~1) {
        const own = stale & -stale;
        const line = axis + lowestBit(stale);
        const needAt = this.#needAt[line];
        const need = this.#need[needAt];
        const ships = owed[line];
        const short = need - countBits(ships);
        // A line finds its own water: at the corners of its neighbours' ships, and where a full line crosses it.
        let left = room[line] & ~(beside(owed[line - 1] | owed[line + 1]) | (this.#full[other] & ~ships));
        if (short < 0 || ships & ~left) return false;
        stale ^= own;
        if (short === 0) {
          left = ships;
          this.#full[axis] |= own;
        } else if (needAt === line && countBits(left) <= need) {
          if (countBits(left) < need) return false;
          owed[line] = left;
          for (let rest = left ^ ships; rest !== 0; rest = withoutLowest(rest)) owed[other + lowestBit(rest)] |= own;
          stale |= beside(own);
          across |= left | beside(left);
        }
        across |= room[line] ^ left;
        room[line] = left;
      }
      stale = across;
      across = 0;
      axis = other;
    }
    return true;
  }
}
