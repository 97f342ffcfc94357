import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import { isBroken, oneNumber } from "../solver/deductions.js";
import type { Frontier } from "../solver/frontier.js";
import { MINED, OPEN, UNKNOWN } from "../solver/frontier.js";
import { fullestPacking, stillToFind } from "../solver/packing.js";
import type { Link } from "./links.js";
import type { Conclusion } from "./step.js";
import { cellsOf, clueAt, concluding } from "./step.js";
/** Why a supposition fails: what would follow from it, and then a clash, or two cases that both fail. */
export interface Refutation {
  readonly links: readonly Link[];
  /** The spots that it rests on. With the count, that is every one. */
  readonly uses: ReadonlySet<number>;
}

/** One number settles some spots, all the same way. */
interface Consequence {
  readonly number: number;
  readonly spots: readonly number[];
  readonly areMines: boolean;
}

const MOST_TRIES = 600;
const TRIES_PER_CHECK = 50;
const MOST_SPLITS_TRIED = 8;

/** Gives a function that refutes suppositions, within a limit on the work of all its calls together. */
export function refuterOn(frontier: Frontier, usesCount: boolean, deadline: Deadline) {
  const { state, around, need, stale, proved, neighbourSteps } = frontier;
  let triesLeft = MOST_TRIES;

  /** The argument may split into cases `splits` times, one within another. It lies within `depth` suppositions. */
  function refute(spot: number, isMine: boolean, splits: number, depth = 0): Refutation | undefined {
    if (triesLeft % TRIES_PER_CHECK === 1 && deadline()) triesLeft = 0;
    if (triesLeft-- <= 0) return undefined;
    return frontier.suppose(() => {
      const before = proved.length;
      const consequences: Consequence[] = [];
      frontier.prove(spot, isMine);
      const clash = follow(consequences) ?? (usesCount ? countClash() : undefined);
      const end = clash ?? (splits > 0 ? split(proved.slice(before), splits - 1, depth) : undefined);
      return end && leadingTo(end, consequences);
    });
  }

  /** Applies single numbers, the nearest first, until one is broken or none has more to say. */
  function follow(consequences: Consequence[]): Refutation | undefined {
    for (let [next, checked] = [0, 0]; next < stale.length; next++) {
      for (; checked < stale.length; checked++) {
        const spot = stale[checked];
        if (!isBroken(frontier, spot)) continue;
        const hasTooMany = need[spot] < 0;
        const uses = new Set(knownAround(spot, hasTooMany));
        return { links: [{ kind: "breaks", clue: clueAt(frontier, spot), hasTooMany }], uses };
      }
      const number = stale[next];
      const consequence = { number, spots: frontier.spotsIn(number), areMines: need[number] > 0 };
      if (oneNumber(frontier, number)) consequences.push(consequence);
    }
    stale.length = 0;
    return undefined;
  }

  function countClash(): Refutation | undefined {
    for (const hasTooMany of [true, false]) {
      const { numbers, total } = fullestPacking(frontier, hasTooMany);
      if (total <= stillToFind(frontier, hasTooMany)) continue;
      const { minesLeft, unknownCount } = frontier;
      const clues = numbers.map((spot) => clueAt(frontier, spot));
      const bound = hasTooMany ? total : unknownCount - total;
      return { links: [{ kind: "miscounts", clues, hasTooMany, minesLeft, bound }], uses: new Set(proved) };
    }
    return undefined;
  }

  /** Two cases that both fail. Those of a tight number next to what was supposed are the likeliest to. */
  function split(supposed: readonly number[], splits: number, depth: number): Refutation | undefined {
    const touched = supposed.flatMap((spot) => neighbourSteps.map((step) => spot + step));
    const numbers = [...touched, ...(usesCount ? frontier.numbers : [])]
      .filter((spot) => state[spot] === OPEN && around[spot] !== 0)
      .sort((a, b) => countBits(around[a]) - countBits(around[b]));
    const spots = new Set(numbers.flatMap((number) => frontier.spotsIn(number)));
    for (const spot of [...spots].slice(0, MOST_SPLITS_TRIED)) {
      const asMine = refute(spot, true, splits, depth + 1);
      const asSafe = asMine && refute(spot, false, splits, depth);
      if (!asMine || !asSafe) continue;
      const links = byContradiction(concluding([frontier.cellOf(spot)], false), asMine.links, depth + 1);
      return { links: [...links, ...asSafe.links], uses: new Set([...asMine.uses, ...asSafe.uses]) };
    }
    return undefined;
  }

  /** Puts before the end of an argument just the consequences that it rests on. */
  function leadingTo(end: Refutation, consequences: readonly Consequence[]): Refutation {
    const [links, uses] = [[...end.links], new Set(end.uses)];
    for (const { number, spots, areMines } of consequences.toReversed()) {
      const used = spots.filter((spot) => uses.has(spot));
      if (used.length === 0) continue;
      const conclusion = concluding(cellsOf(frontier, used), areMines);
      links.unshift({ kind: "follows", clues: [clueAt(frontier, number)], conclusion });
      for (const spot of knownAround(number, !areMines)) uses.add(spot);
    }
    return { links, uses };
  }

  /** The mines around a number, or else the safe spots. */
  const knownAround = (number: number, areMines: boolean): number[] =>
    neighbourSteps
      .map((step) => number + step)
      .filter((spot) => state[spot] !== UNKNOWN && (state[spot] === MINED) === areMines);

  return refute;
}

/** Supposes the opposite of the first cell of a conclusion, shows by `failure` that it cannot be, and concludes. */
export const byContradiction = (conclusion: Conclusion, failure: readonly Link[], depth = 0): Link[] => [
  { kind: "supposes", depth, conclusion: { safe: conclusion.mines.slice(0, 1), mines: conclusion.safe.slice(0, 1) } },
  ...failure,
  { kind: "reverses", depth, conclusion },
];
