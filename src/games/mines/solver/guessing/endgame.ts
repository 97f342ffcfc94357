import type { Deadline } from "../../../common/deadline.js";
import { A_MINE, type Layouts } from "./layouts.js";

const EFFORT_PER_DEADLINE_CHECK = 200_000;
const EFFORT_PER_SPLIT = 40;
const FEWEST_REMEMBERED = 4;
/** A move is one integer, so that sorting is quick: in how many layouts it is a mine, and below that its index. */
const MOVE_BITS = 8;
const MOVE_MASK = (1 << MOVE_BITS) - 1;
export const MOST_ENDGAME_SPOTS = 1 << MOVE_BITS;

/**
 * The best first move, as an index into `shown` or -1 if no move tells anything, and how many layouts it wins.
 * Nothing if that takes more effort.
 */
export function solveEndgame(layouts: Layouts, mostEffort: number, deadline: Deadline) {
  return new Endgame(layouts, mostEffort, deadline).solve();
}

/** Plays every line of a small game against every layout. A set of layouts is a run of `#order`. */
class Endgame {
  readonly #shown: readonly Uint8Array[];
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  /** A stack of the moves of each search under way, and of where the parts of its split begin. */
  readonly #stack: Int32Array;
  /** By the hash of a set of layouts: how many of them are won. A negative entry is only an upper bound on that. */
  readonly #known = new Map<number, number>();
  readonly #deadline: Deadline;
  #effortLeft: number;
  #checkAt: number;
  #move = -1;

  constructor({ count, shown }: Layouts, mostEffort: number, deadline: Deadline) {
    this.#shown = shown;
    this.#order = new Int32Array(count).map((_, layout) => layout);
    this.#spare = new Int32Array(count);
    this.#stack = new Int32Array((shown.length + 2) * (shown.length + A_MINE + 2));
    this.#effortLeft = this.#checkAt = mostEffort;
    this.#deadline = deadline;
  }

  solve(): { move: number; wins: number } | undefined {
    for (let move = 0; move < this.#shown.length; move++) this.#stack[move] = move;
    const wins = this.#search(0, this.#order.length, 0, this.#shown.length, 0);
    return this.#effortLeft < 0 ? undefined : { move: this.#move, wins };
  }

  /** How many of the layouts perfect play wins. If that is no more than `toBeat`, it may be too high. */
  #wins(from: number, to: number, moves: number, movesEnd: number, toBeat: number): number {
    if (to - from === 1 || to - from <= toBeat) return to - from;
    if (to - from < FEWEST_REMEMBERED) return this.#search(from, to, moves, movesEnd, toBeat);
    let key = 0;
    for (let at = from; at < to; at++) key += codeOf(this.#order[at]);
    const known = this.#known.get(key);
    if (known !== undefined && (known > 0 || -known <= toBeat)) return Math.abs(known);
    const wins = this.#search(from, to, moves, movesEnd, toBeat);
    this.#known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  /** The moves still in play are on the stack from `moves` to `movesEnd`, and the last split lies above them. */
  #search(from: number, to: number, moves: number, movesEnd: number, toBeat: number): number {
    if (this.#isSpent()) return 1;
    const order = this.#order;
    const stack = this.#stack;
    const top = movesEnd + A_MINE + 1;
    let end = top;
    for (let index = moves; index < movesEnd; index++) {
      const move = stack[index] & MOVE_MASK;
      const shown = this.#shown[move];
      let values = 0;
      let mined = 0;
      for (let at = from; at < to; at++) {
        const value = shown[order[at]];
        values |= 1 << value;
        mined += (A_MINE - 1 - value) >>> 31;
      }
      this.#effortLeft -= to - from + 2;
      values &= ~(1 << A_MINE);
      // A cell that can show only one number tells nothing, here or later.
      if ((values & (values - 1)) === 0) continue;
      // A safe cell that tells something is as good as any move.
      if (mined === 0) {
        while (++index < movesEnd) stack[end++] = stack[index];
        const wins = this.#winsAfter(move, from, to, top, end, toBeat);
        this.#move = move;
        return wins;
      }
      const ranked = (mined << MOVE_BITS) | move;
      let at = end++;
      for (; at > top && stack[at - 1] > ranked; at--) stack[at] = stack[at - 1];
      stack[at] = ranked;
    }
    // With nothing to learn, only one layout can be won.
    let most = Math.max(toBeat, end === top ? 1 : 0);
    let best = -1;
    for (let index = top; index < end && to - from - (stack[index] >> MOVE_BITS) > most; index++) {
      const wins = this.#winsAfter(stack[index] & MOVE_MASK, from, to, top, end, most);
      if (wins > most) [most, best] = [wins, stack[index] & MOVE_MASK];
    }
    this.#move = best;
    return most;
  }

  #winsAfter(move: number, from: number, to: number, moves: number, movesEnd: number, toBeat: number): number {
    const stack = this.#stack;
    this.#split(move, from, to, movesEnd);
    let wins = stack[movesEnd + A_MINE] - from;
    for (let value = 0; value < A_MINE && wins > toBeat; value++) {
      const start = stack[movesEnd + value];
      const end = stack[movesEnd + value + 1];
      if (end - start < 2) continue;
      wins -= end - start;
      wins += this.#wins(start, end, moves, movesEnd, toBeat - wins);
    }
    return wins;
  }

  /** Sorts a run by what a move shows, and leaves where each value starts on the stack. */
  #split(move: number, from: number, to: number, starts: number): void {
    const shown = this.#shown[move];
    const order = this.#order;
    const spare = this.#spare;
    const stack = this.#stack;
    for (let value = 0; value <= A_MINE; value++) stack[starts + value] = 0;
    for (let at = from; at < to; at++) {
      spare[at] = order[at];
      stack[starts + shown[order[at]]]++;
    }
    stack[starts] += from;
    for (let value = 1; value <= A_MINE; value++) stack[starts + value] += stack[starts + value - 1];
    for (let at = from; at < to; at++) order[--stack[starts + shown[spare[at]]]] = spare[at];
    this.#effortLeft -= 4 * (to - from) + EFFORT_PER_SPLIT;
  }

  #isSpent(): boolean {
    if (this.#effortLeft <= this.#checkAt) {
      this.#checkAt -= EFFORT_PER_DEADLINE_CHECK;
      if (this.#deadline()) this.#effortLeft = -1;
    }
    return this.#effortLeft < 0;
  }
}

/** A hash for each layout. That of a set is their sum. */
function codeOf(layout: number): number {
  const mixed = Math.imul(layout + 1, 0x9e3779b1);
  const code = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return ((code ^ (code >>> 13)) >>> 0) * 32 + (Math.imul(code, code >>> 7) >>> 27);
}
