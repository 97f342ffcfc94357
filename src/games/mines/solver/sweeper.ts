import { lowestBit } from "../../common/bits.js";
import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { type Chain, chainFrom, LONGEST_CHAIN, limitsAt, pairsAt, SHORT_CHAIN, splitAlong } from "./chains.js";
import { isCountDecisive, mineCount, oneNumber } from "./deductions.js";
import { certainSpots } from "./proofs.js";
import { SAFE, type Survey } from "./survey.js";

/** The deductions, from the easiest. Each is tried only when those below it are stuck. */
export const [SINGLE, PAIR, HOLE, CHAIN, COUNT, WHOLE] = [0, 1, 2, 3, 4, 5] as const;

const CLIMBS_PER_CHECK = 128;

/** Spots that wait their turn, each at most once. */
class Waiting {
  readonly #spots: number[] = [];
  readonly #isWaiting: Uint8Array;

  constructor(isWaiting: Uint8Array) {
    this.#isWaiting = isWaiting;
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
  /** By rung, how many steps it has given since the last reset. Of single numbers, only those that found mines. */
  readonly steps = [0, 0, 0, 0, 0, 0];
  readonly #survey: Survey;
  readonly #isMine: Uint8Array | undefined;
  /** The numbers that have changed since they were last tried in pairs, in holes and in chains. */
  readonly #forPairs: Waiting;
  readonly #forHoles: Waiting;
  readonly #forChains: Waiting;
  #uncovered = 0;

  /** `isMine` is by spot. Without it, the sweeper deduces but uncovers nothing. */
  constructor(survey: Survey, isMine?: Uint8Array) {
    this.#survey = survey;
    this.#isMine = isMine;
    const { length } = survey.state;
    const buffer = new ArrayBuffer(3 * length);
    this.#forPairs = new Waiting(new Uint8Array(buffer, 0, length));
    this.#forHoles = new Waiting(new Uint8Array(buffer, length, length));
    this.#forChains = new Waiting(new Uint8Array(buffer, 2 * length, length));
  }

  /** Starts again, with every cell covered but those that show a digit. */
  reset(cells?: readonly string[]): void {
    this.#survey.reset(cells);
    this.#uncovered = 0;
    this.steps.fill(0);
    for (const waiting of [this.#forPairs, this.#forHoles, this.#forChains]) while (waiting.take() !== 0);
  }

  /** Plays by the quick deductions: up to two numbers, and a count that settles all. Says whether it is done. */
  sweep(): boolean {
    return this.sweepUpTo(HOLE) || (this.#tally(COUNT, mineCount(this.#survey)) && this.sweepUpTo(SINGLE));
  }

  /** Uncovers all that is proved safe and deduces from it, until stuck. Says whether every cell is known. */
  sweepUpTo(rung: number, deadline: Deadline = NO_DEADLINE): boolean {
    this.#settle();
    for (let climbs = 1; this.#survey.unknownCount > 0 && this.#climb(rung, deadline); climbs++) {
      this.#settle();
      if (climbs % CLIMBS_PER_CHECK === 0 && deadline()) break;
    }
    return this.#survey.unknownCount === 0;
  }

  uncover(spot: number): void {
    const survey = this.#survey;
    if (survey.state[spot] !== SAFE || !this.#isMine) return;
    let need = 0;
    for (let rest = survey.around[spot]; rest !== 0; rest &= rest - 1)
      need += this.#isMine[spot + survey.steps[lowestBit(rest)]];
    survey.open(spot, need);
  }

  #settle(): void {
    const survey = this.#survey;
    const { stale, proved, around, need } = survey;
    for (;;) {
      while (this.#uncovered < proved.length) this.uncover(proved[this.#uncovered++]);
      const spot = stale.pop();
      if (spot === undefined) return;
      if (around[spot] === 0) continue;
      const findsMines = need[spot] !== 0;
      if (!oneNumber(survey, spot)) this.#forPairs.add(spot);
      else if (findsMines) this.steps[SINGLE]++;
    }
  }

  /** Takes one step, by the lowest rung that has one. */
  #climb(rung: number, deadline: Deadline): boolean {
    if (rung >= PAIR && this.#tally(PAIR, this.#tryPairs(this.#forPairs, false))) return true;
    if (rung >= HOLE && this.#tally(HOLE, this.#tryPairs(this.#forHoles, true))) return true;
    if (rung >= CHAIN && this.#tally(CHAIN, this.#tryChains(SHORT_CHAIN))) return true;
    if (rung < WHOLE) return false;
    // Only now is every chain looked for: the long ones, and those whose middle changed though their ends did not.
    const survey = this.#survey;
    survey.dropSpentNumbers();
    for (const spot of survey.numbers) this.#forChains.add(spot);
    if (this.#tally(CHAIN, this.#tryChains(LONGEST_CHAIN))) return true;
    if (isCountDecisive(survey)) return this.#tally(COUNT, mineCount(survey));
    const certain = certainSpots(survey, deadline);
    for (const [spot, isMine] of certain) survey.prove(spot, isMine);
    return this.#tally(WHOLE, certain.size > 0);
  }

  #tally(rung: number, isStep: boolean): boolean {
    if (isStep) this.steps[rung]++;
    return isStep;
  }

  #tryPairs(waiting: Waiting, takesHoles: boolean): boolean {
    for (let spot = waiting.take(); spot !== 0; spot = waiting.take()) {
      if (this.#survey.around[spot] === 0) continue;
      for (const pair of pairsAt(this.#survey, spot)) {
        if (takesHoles || !pair.isHole) return this.#follow(pair);
        this.#forHoles.add(spot);
      }
      this.#forChains.add(spot);
    }
    return false;
  }

  #tryChains(length: number): boolean {
    for (let spot = this.#forChains.take(); spot !== 0; spot = this.#forChains.take()) {
      const chain = chainFrom(this.#survey, spot, length);
      if (chain) return this.#follow(chain);
    }
    return false;
  }

  #follow(chain: Chain): true {
    const survey = this.#survey;
    for (const [index, { own }] of splitAlong(survey, chain).entries()) {
      const spot = chain.numbers[index];
      survey.proveAll(spot, own & survey.around[spot], !limitsAt(chain, index));
    }
    // It may prove more with another partner.
    survey.stale.push(chain.numbers[0]);
    return true;
  }
}
