import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import { isBroken, isDecisive } from "./deductions.js";
import { type Frontier, MINED, OPEN, UNKNOWN } from "./frontier.js";
import { fullestPacking, stillToFind } from "./packing.js";

/** One number settles some spots, all the same way. */
export interface Consequence {
  readonly number: number;
  readonly spots: readonly number[];
  readonly areMines: boolean;
}

/** One number, or else the count of mines, gets too many mines or too few. */
export interface Clash {
  readonly hasTooMany: boolean;
  readonly numbers: readonly number[];
  /** If it is the count: the mines that are left, and how many these numbers need, or else the board has room for. */
  readonly count?: { readonly minesLeft: number; readonly bound: number };
}

/** Why a spot cannot be as supposed: what would follow, and then a clash, or two cases that both fail. */
export interface Refutation {
  readonly spot: number;
  readonly isMine: boolean;
  readonly consequences: readonly Consequence[];
  readonly clash?: Clash;
  readonly cases: readonly Refutation[];
  readonly links: number;
  /** The spots that it rests on. With the count, that is every one. */
  readonly uses: ReadonlySet<number>;
}

const MOST_SPLITS_TRIED = 8;
const TRIES_PER_CHECK = 50;

/** Finds the refutations of suppositions, within a limit on the work of all of them together. */
export class RefutationSearch {
  readonly #frontier: Frontier;
  readonly #counts: boolean;
  readonly #deadline: Deadline;
  #triesLeft: number;

  constructor(frontier: Frontier, counts: boolean, tries: number, deadline: Deadline) {
    this.#frontier = frontier;
    this.#counts = counts;
    this.#triesLeft = tries;
    this.#deadline = deadline;
  }

  /** `depth` is how often the argument may split into cases, one within another. */
  refute(spot: number, isMine: boolean, depth: number): Refutation | undefined {
    if (this.#triesLeft % TRIES_PER_CHECK === 1 && this.#deadline()) this.#triesLeft = 0;
    if (this.#triesLeft-- <= 0) return undefined;
    const frontier = this.#frontier;
    return frontier.suppose(() => {
      const before = frontier.proved.length;
      frontier.prove(spot, isMine);
      const { consequences, clash = this.#countClash() } = this.#follow();
      const supposed = frontier.proved.slice(before);
      const cases = clash ? [] : depth > 0 ? this.#split(supposed, depth - 1) : undefined;
      if (!cases) return undefined;
      const uses = new Set(cases.flatMap((each) => [...each.uses]));
      if (clash) for (const each of this.#restsOn(clash)) uses.add(each);
      const needed = this.#trim(consequences, uses);
      const links = cases.reduce((total, each) => total + each.links, 1 + needed.length + Number(cases.length === 0));
      return { spot, isMine, consequences: needed, clash, cases, links, uses };
    });
  }

  /** Applies single numbers, the nearest first, until one is broken or none has more to say. */
  #follow(): { consequences: Consequence[]; clash?: Clash } {
    const frontier = this.#frontier;
    const { stale, around, need } = frontier;
    const consequences: Consequence[] = [];
    for (let [next, checked] = [0, 0]; next < stale.length; next++) {
      for (; checked < stale.length; checked++) {
        const spot = stale[checked];
        if (isBroken(frontier, spot)) return { consequences, clash: { hasTooMany: need[spot] < 0, numbers: [spot] } };
      }
      const number = stale[next];
      if (!isDecisive(frontier, number)) continue;
      consequences.push({ number, spots: frontier.spotsIn(number, around[number]), areMines: need[number] > 0 });
      frontier.proveAll(number, around[number], need[number] > 0);
    }
    stale.length = 0;
    return { consequences };
  }

  #countClash(): Clash | undefined {
    const frontier = this.#frontier;
    for (const hasTooMany of this.#counts ? [true, false] : []) {
      const { numbers, total } = fullestPacking(frontier, hasTooMany);
      if (total <= stillToFind(frontier, hasTooMany)) continue;
      const bound = hasTooMany ? total : frontier.unknownCount - total;
      return { hasTooMany, numbers, count: { minesLeft: frontier.minesLeft, bound } };
    }
    return undefined;
  }

  /** Two cases that both fail. Those of a tight number next to what was supposed are the likeliest to. */
  #split(supposed: readonly number[], depth: number): Refutation[] | undefined {
    const frontier = this.#frontier;
    const { around, state, neighbourSteps } = frontier;
    const touched = supposed.flatMap((spot) => neighbourSteps.map((step) => spot + step));
    const numbers = [...touched, ...(this.#counts ? frontier.numbers : [])]
      .filter((spot) => state[spot] === OPEN && around[spot] !== 0)
      .sort((a, b) => countBits(around[a]) - countBits(around[b]));
    const spots = new Set(numbers.flatMap((number) => frontier.spotsIn(number, around[number])));
    for (const spot of [...spots].slice(0, MOST_SPLITS_TRIED)) {
      const asMine = this.refute(spot, true, depth);
      const asSafe = asMine && this.refute(spot, false, depth);
      if (asMine && asSafe) return [asMine, asSafe];
    }
    return undefined;
  }

  /** Too many mines come of the mines around a number, and too few of the safe spots around it. */
  #restsOn({ count, hasTooMany, numbers }: Clash): number[] {
    const { state, neighbourSteps, proved } = this.#frontier;
    if (count) return proved;
    return neighbourSteps
      .map((step) => numbers[0] + step)
      .filter((spot) => state[spot] !== UNKNOWN && (state[spot] === MINED) === hasTooMany);
  }

  /** Drops what the end does not rest on, and adds to `uses` what the rest does. */
  #trim(consequences: readonly Consequence[], uses: Set<number>): Consequence[] {
    const needed: Consequence[] = [];
    for (const { number, spots, areMines } of consequences.toReversed()) {
      const used = spots.filter((spot) => uses.has(spot));
      if (used.length === 0) continue;
      needed.unshift({ number, spots: used, areMines });
      for (const spot of this.#restsOn({ hasTooMany: !areMines, numbers: [number] })) uses.add(spot);
    }
    return needed;
  }
}

export const numbersIn = ({ consequences, clash, cases }: Refutation): number[] => [
  ...new Set([...consequences.map(({ number }) => number), ...(clash?.numbers ?? []), ...cases.flatMap(numbersIn)]),
];
