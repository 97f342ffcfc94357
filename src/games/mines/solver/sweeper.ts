import { countBits, lowestBit } from "../../common/bits.js";
import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { forcedBy, forcedByCount } from "./certain.js";
import { type Chain, chainFrom, LONGEST_CHAIN, pairsAt, SHORT_CHAIN, splitAlong } from "./chains.js";
import { isCountDecisive } from "./deductions.js";
import { carve, type Frontier, SAFE } from "./frontier.js";

/**
 * The deductions, from the easiest. Each is tried only when those below it are stuck. `COUNT` is the count of mines
 * alone, `GROUP` any numbers together, and `WHOLE` the numbers with the count.
 */
export const [SINGLE, PAIR, HOLE, CHAIN, COUNT, GROUP, WHOLE] = [0, 1, 2, 3, 4, 5, 6] as const;

/** A point at which single numbers were stuck: how many spots were proved by then, and the rung that went on. */
export interface Stall {
  readonly proved: number;
  readonly rung: number;
}

const STALLS_PER_CHECK = 128;

/** Spots that wait their turn, each at most once. */
class Waiting {
  readonly #spots: number[] = [];
  readonly #isWaiting: Uint8Array;

  constructor(spots: number) {
    this.#isWaiting = carve(spots);
  }

  add(spot: number): void {
    if (this.#isWaiting[spot]) return;
    this.#isWaiting[spot] = 1;
    this.#spots.push(spot);
  }

  /** Gives 0, which is no spot of the board, when none is left. */
  take(): number {
    const spot = this.#spots.pop() ?? 0;
    this.#isWaiting[spot] = 0;
    return spot;
  }
}

/** Plays a board with no words. It looks at the mines only to read the number of a cell proved safe. */
export class Sweeper {
  /** Since the last reset: the stalls, and how often a single number found mines. */
  stalls: Stall[] = [];
  singles = 0;
  readonly #frontier: Frontier;
  readonly #isMine: Uint8Array | undefined;
  /** The numbers that have changed since they were last tried in pairs, in holes and in chains. */
  readonly #forPairs: Waiting;
  readonly #forHoles: Waiting;
  readonly #forChains: Waiting;
  #uncovered = 0;

  /** `isMine` is by spot. Without it, the sweeper deduces but uncovers nothing. */
  constructor(frontier: Frontier, isMine?: Uint8Array) {
    this.#frontier = frontier;
    this.#isMine = isMine;
    const { length } = frontier.state;
    this.#forPairs = new Waiting(length);
    this.#forHoles = new Waiting(length);
    this.#forChains = new Waiting(length);
  }

  /** Starts again, with every cell covered but those that show a digit. */
  reset(cells?: readonly string[]): void {
    this.#frontier.reset(cells);
    this.#uncovered = 0;
    [this.stalls, this.singles] = [[], 0];
    for (const waiting of [this.#forPairs, this.#forHoles, this.#forChains]) while (waiting.take() !== 0);
  }

  /** Plays by up to two numbers at a time, which is quick, and by the count of mines if that alone ends the game. */
  sweep(): boolean {
    return this.sweepUpTo(HOLE) || (isCountDecisive(this.#frontier) && this.sweepUpTo(WHOLE));
  }

  /** Uncovers all that is proved safe and deduces from it, until stuck. Says whether every cell is known. */
  sweepUpTo(highest: number, deadline: Deadline = NO_DEADLINE): boolean {
    const frontier = this.#frontier;
    for (this.#settle(); frontier.unknownCount > 0; this.#settle()) {
      const proved = frontier.proved.length;
      const rung = this.#climb(highest, deadline);
      if (rung === undefined) break;
      if (this.stalls.push({ proved, rung }) % STALLS_PER_CHECK === 0 && deadline()) break;
    }
    return frontier.unknownCount === 0;
  }

  uncover(spot: number): void {
    const frontier = this.#frontier;
    if (frontier.state[spot] !== SAFE || !this.#isMine) return;
    let need = 0;
    for (let rest = frontier.around[spot]; rest !== 0; rest &= rest - 1)
      need += this.#isMine[spot + frontier.steps[lowestBit(rest)]];
    frontier.open(spot, need);
  }

  #settle(): void {
    const frontier = this.#frontier;
    const { stale, proved, around, need } = frontier;
    for (;;) {
      // A cell that is uncovered late has fewer unknown neighbours left, and so is looked at less often.
      while (stale.length === 0 && this.#uncovered < proved.length) this.uncover(proved[this.#uncovered++]);
      const spot = stale.pop();
      if (spot === undefined) return;
      if (around[spot] === 0) continue;
      if (need[spot] === 0) frontier.proveAll(spot, around[spot], false);
      else if (need[spot] !== countBits(around[spot])) this.#forPairs.add(spot);
      else {
        frontier.proveAll(spot, around[spot], true);
        this.singles++;
      }
    }
  }

  /**
   * Gets past a stall by the lowest rung that can, and returns it. A hard rung takes every step that it has at once,
   * so that a player who picks the best of them still meets about as many stalls.
   */
  #climb(highest: number, deadline: Deadline): number | undefined {
    const frontier = this.#frontier;
    if (highest >= PAIR && this.#takePair()) return PAIR;
    if (highest >= HOLE && this.#takeAll(this.#forHoles, (spot) => pairsAt(frontier, spot)[0])) return HOLE;
    if (highest >= CHAIN && this.#takeAll(this.#forChains, (spot) => chainFrom(frontier, spot, SHORT_CHAIN)))
      return CHAIN;
    if (highest < WHOLE) return undefined;
    // Only now is every chain looked for: the long ones, and those whose middle changed though their ends did not.
    frontier.dropSpentNumbers();
    for (const spot of frontier.numbers) this.#forChains.add(spot);
    if (this.#takeAll(this.#forChains, (spot) => chainFrom(frontier, spot, LONGEST_CHAIN))) return CHAIN;
    if (isCountDecisive(frontier)) {
      for (const spot of frontier.unknownSpots()) frontier.prove(spot, frontier.minesLeft !== 0);
      return COUNT;
    }
    const byNumbers = forcedBy(frontier, frontier.numbers, deadline);
    const forced = byNumbers?.size === 0 ? forcedByCount(frontier, deadline) : byNumbers;
    if (!forced?.size) return undefined;
    for (const [spot, isMine] of forced) frontier.prove(spot, isMine);
    return forced === byNumbers ? GROUP : WHOLE;
  }

  #takePair(): boolean {
    for (let spot = this.#forPairs.take(); spot !== 0; spot = this.#forPairs.take()) {
      if (this.#frontier.around[spot] === 0) continue;
      for (const pair of pairsAt(this.#frontier, spot)) {
        if (!pair.isHole) return this.#follow(pair);
        this.#forHoles.add(spot);
      }
      this.#forChains.add(spot);
    }
    return false;
  }

  #takeAll(waiting: Waiting, chainAt: (spot: number) => Chain | undefined): boolean {
    let hasTaken = false;
    for (let spot = waiting.take(); spot !== 0; spot = waiting.take()) {
      const chain = chainAt(spot);
      if (chain) hasTaken = this.#follow(chain);
    }
    return hasTaken;
  }

  #follow(chain: Chain): true {
    const frontier = this.#frontier;
    for (const { spot, own, limits } of splitAlong(frontier, chain))
      frontier.proveAll(spot, own & frontier.around[spot], !limits);
    // It may prove more with another partner.
    frontier.stale.push(chain.numbers[0]);
    return true;
  }
}
