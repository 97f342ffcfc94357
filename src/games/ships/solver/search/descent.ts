import { type Berth, lengthOf } from "../board/berth.js";
import type { Bitboard } from "../board/bitboard.js";
import type { Fleet } from "../board/fleet.js";
import { type Solution, solutionWith } from "../board/solution.js";
import type { Meter } from "./meter.js";
import { Moorings } from "./moorings.js";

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

  /** Equal ships are never swapped: those as long as the one in `first` take only berths from that one on. */
  #branch(moorings: Moorings, atMost: number, first: Berth): boolean {
    const left = this.#left;
    let longest = atMost;
    while (longest > 0 && left[longest] === 0) longest--;
    const forced = moorings.forcedBerths(left, longest, first);
    if (!forced && longest === 0) {
      if (++this.count <= this.#keep) this.solutions.push(solutionWith(this.#board, this.#moored));
      return true;
    }
    const berths = forced ?? moorings.leadingBerths(longest, left[longest], first);
    for (let index = this.#stoppedAt.pop() ?? 0; index < berths.length && this.count < this.#limit; index++) {
      const berth = berths[index];
      // The way back to where it stopped costs nothing, so that even a short turn gets further.
      let isDone = this.#stoppedAt.length > 0 || this.#meter.step();
      const next = isDone && moorings.with(berth);
      if (next) {
        left[lengthOf(berth)]--;
        this.#moored.push(berth);
        isDone = this.#branch(next, longest, forced ? first : berth + 1);
        this.#moored.pop();
        left[lengthOf(berth)]++;
      }
      if (isDone) continue;
      this.#stoppedAt.push(index);
      return false;
    }
    return true;
  }
}
