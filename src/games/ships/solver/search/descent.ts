import { lowestBit, withoutLowest } from "../../../common/bits.js";
import { type Berth, lengthOf, lineOf, reaching, startOf } from "../board/berth.js";
import type { Bitboard } from "../board/bitboard.js";
import type { Fleet } from "../board/fleet.js";
import { type Solution, solutionWith } from "../board/solution.js";
import type { Meter } from "./meter.js";
import { Moorings } from "./moorings.js";

const ANYWHERE = -1;

/** One descent runs at a time, so all use the same memory. */
let root: Moorings | undefined;

/**
 * Depth-first search, a ship at a time: one that has no choice of berth, or else the longest that is left.
 * Its steps are so cheap that nothing beats it on a small board, but it can spend for ever on one wrong early choice.
 */
export class Descent {
  count = 0;
  /** The first `keep` of those counted. */
  readonly solutions: Solution[] = [];
  readonly #board: Bitboard;
  readonly #fleet: Fleet;
  readonly #meter: Meter;
  readonly #limit: number;
  readonly #keep: number;
  /** By length: how many ships are not moored. */
  readonly #left: number[];
  readonly #moored: Berth[] = [];
  /** Where the last turn ended: the choice that was being tried at each depth, from the deepest. */
  readonly #stoppedAt: number[] = [];

  /** Needs a board whose clues have been read. */
  constructor(board: Bitboard, fleet: Fleet, meter: Meter, limit: number, keep: number) {
    this.#board = board;
    this.#fleet = fleet;
    this.#meter = meter;
    this.#limit = limit;
    this.#keep = keep;
    this.#left = fleet.count.slice();
  }

  /** Goes on from where it stopped. Says whether it got to the end, or to the limit, within its turn. */
  run(): boolean {
    root ??= new Moorings();
    return !root.start(this.#board, this.#fleet.cells) || this.#branch(root, this.#fleet.lengths[0], 0);
  }

  /** Equal ships are never swapped: those of the `longest` length left take only berths from `first` on. */
  #branch(moorings: Moorings, longest: number, first: Berth): boolean {
    if (longest > 0 && this.#left[longest] === 0) return this.#branch(moorings, longest - 1, 0);
    const forced = this.#forcedBerths(moorings, longest, first);
    if (!forced && longest === 0) {
      if (++this.count <= this.#keep) this.solutions.push(solutionWith(this.#board, this.#moored));
      return true;
    }
    const berths = forced ?? this.#berthsOf(moorings, longest, first);
    const choices = forced ? forced.length : moorings.countLeading(berths, this.#left[longest]);
    for (let index = this.#stoppedAt.pop() ?? 0; index < choices && this.count < this.#limit; index++) {
      if (this.#tryBerth(moorings, berths[index], longest, forced ? first : berths[index] + 1)) continue;
      this.#stoppedAt.push(index);
      return false;
    }
    return true;
  }

  #tryBerth(moorings: Moorings, berth: Berth, longest: number, first: Berth): boolean {
    // The way back to where it stopped costs nothing, so that even a short turn gets further.
    if (this.#stoppedAt.length === 0) {
      if (!this.#meter.allowsMore) return false;
      this.#meter.spend(1);
    }
    const next = moorings.with(berth);
    if (!next) return true;
    this.#left[lengthOf(berth)]--;
    this.#moored.push(berth);
    const isDone = this.#branch(next, longest, first);
    this.#moored.pop();
    this.#left[lengthOf(berth)]++;
    return isDone;
  }

  #berthsOf(moorings: Moorings, length: number, first: Berth): Berth[] {
    const berths: Berth[] = [];
    const end = length === 1 ? this.#board.height + 1 : this.#board.lines;
    for (let line = Math.max(1, lineOf(first)); line < end; line++) {
      if (moorings.room[line] !== 0) moorings.listBerths(length, line, startsFrom(first, line), berths);
    }
    return berths;
  }

  /** If a cell that must be ship lies in only one berth, that berth, and if it lies in none, none. */
  #forcedBerths(moorings: Moorings, longest: number, first: Berth): Berth[] | undefined {
    const { owed } = moorings;
    for (let row = 1; row <= this.#board.height; row++) {
      // The other cells of a run are in the same ship as its first.
      for (let rest = owed[row] & ~((owed[row] << 1) | owed[row - 1]); rest !== 0; rest = withoutLowest(rest)) {
        const berths = this.#twoCovering(moorings, row, lowestBit(rest), longest, first);
        if (berths.length < 2) return berths;
      }
    }
    return undefined;
  }

  /** The berths that cover a cell. It may stop once it has two. */
  #twoCovering(moorings: Moorings, row: number, column: number, longest: number, first: Berth): Berth[] {
    const down = this.#board.columnLine(column);
    const berths: Berth[] = [];
    for (let length = longest, from = first; length > 0 && berths.length < 2; length--, from = 0) {
      if (this.#left[length] === 0) continue;
      moorings.listBerths(length, row, reaching(column, length) & startsFrom(from, row), berths);
      if (length > 1) moorings.listBerths(length, down, reaching(row, length) & startsFrom(from, down), berths);
    }
    return berths;
  }
}

/** The positions along a line whose berths come no earlier than `first`. */
function startsFrom(first: Berth, line: number): number {
  const firstLine = lineOf(first);
  return line === firstLine ? ANYWHERE << startOf(first) : line > firstLine ? ANYWHERE : 0;
}
