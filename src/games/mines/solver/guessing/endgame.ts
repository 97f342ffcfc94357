import { countBits } from "../../../common/bits.js";
import type { Deadline } from "../../../common/deadline.js";
import { range } from "../../../common/lists.js";
import { seeded } from "../../../common/random.js";
import type { Layouts } from "./layouts.js";
import { A_MINE } from "./layouts.js";

const EFFORT_PER_DEADLINE_CHECK = 200_000;
const EFFORT_PER_SPLIT = 40;

/** A spot to uncover, as an index into `shown`, and in how many of the layouts in hand it is a mine. */
interface Move {
  readonly index: number;
  readonly mined: number;
}

/**
 * Plays every line of a small game against every layout. Gives how many layouts perfect play wins, and its first move
 * unless no move tells anything. Gives nothing if that takes more effort.
 */
export function solveEndgame({ count, shown }: Layouts, mostEffort: number, deadline: Deadline) {
  const random = seeded("endgame");
  /** A hash for each layout. That of a set is their sum. */
  const codes = range(count).map(() => random(2 ** 20) * 2 ** 20 + random(2 ** 20));
  /** By the hash of a set of layouts: how many of them are won. A negative entry is only an upper bound on that. */
  const known = new Map<number, number>();
  let [effort, checkAt] = [0, 0];

  function isSpent(): boolean {
    if (effort >= checkAt) {
      checkAt += EFFORT_PER_DEADLINE_CHECK;
      if (deadline()) effort = Infinity;
    }
    return effort > mostEffort;
  }

  /** If perfect play wins no more than `toBeat` of the layouts, the figure may be too high. */
  function search(layouts: readonly number[], moves: readonly Move[], toBeat: number): { wins: number; move?: Move } {
    if (isSpent()) return { wins: 1 };
    const telling: Move[] = [];
    for (let at = 0; at < moves.length; at++) {
      const { index } = moves[at];
      const values = shown[index];
      let seen = 0;
      let mined = 0;
      for (const layout of layouts) {
        seen |= 1 << values[layout];
        mined += Number(values[layout] === A_MINE);
      }
      effort += layouts.length + 2;
      // A cell that can show only one number tells nothing, here or later.
      if (countBits(seen & ~(1 << A_MINE)) < 2) continue;
      const move = { index, mined };
      // A safe cell that tells something is as good as any move.
      if (mined === 0) return { wins: winsAfter(move, layouts, telling.concat(moves.slice(at + 1)), toBeat), move };
      telling.push(move);
    }
    // With nothing to learn, only one layout can be won.
    let best: ReturnType<typeof search> = { wins: Math.max(toBeat, telling.length === 0 ? 1 : 0) };
    for (const move of telling.sort((a, b) => a.mined - b.mined || a.index - b.index)) {
      if (layouts.length - move.mined <= best.wins) break;
      const wins = winsAfter(move, layouts, telling, best.wins);
      if (wins > best.wins) best = { wins, move };
    }
    return best;
  }

  /** Splits the layouts by the number that a move shows, and plays on in each part while `toBeat` can be beaten. */
  function winsAfter(move: Move, layouts: readonly number[], moves: readonly Move[], toBeat: number): number {
    const parts: number[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const layout of layouts) parts[shown[move.index][layout]].push(layout);
    effort += 4 * layouts.length + EFFORT_PER_SPLIT;
    let wins = layouts.length - move.mined;
    for (let number = 0; number < A_MINE && wins > toBeat; number++) {
      const others = wins - parts[number].length;
      wins = others + winsIn(parts[number], moves, toBeat - others);
    }
    return wins;
  }

  function winsIn(layouts: readonly number[], moves: readonly Move[], toBeat: number): number {
    if (layouts.length <= Math.max(toBeat, 1)) return layouts.length;
    const key = layouts.reduce((total, layout) => total + codes[layout], 0);
    const entry = known.get(key);
    if (entry !== undefined && (entry > 0 || -entry <= toBeat)) return Math.abs(entry);
    const { wins } = search(layouts, moves, toBeat);
    known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  const moves = shown.map((_, index) => ({ index, mined: 0 }));
  const { wins, move } = search(range(count), moves, 0);
  return effort > mostEffort ? undefined : { wins, move: move?.index };
}
