import { lowestBit } from "../../bits.js";
import { mineCount, oneNumber, overlap } from "./deductions.js";
import { SAFE, type Survey } from "./survey.js";

/** Plays a board by the quick deductions. It looks at the mines only to read the number of a cell proved safe. */
export class Sweeper {
  readonly #survey: Survey;
  readonly #isMine: Uint8Array | undefined;
  /** The numbers that proved nothing alone, and wait to be tried in pairs. */
  readonly #waiting: number[] = [];
  readonly #isWaiting: Uint8Array;
  #uncovered = 0;

  /** `isMine` is by spot. Without it, the sweeper deduces but uncovers nothing. */
  constructor(survey: Survey, isMine?: Uint8Array) {
    this.#survey = survey;
    this.#isMine = isMine;
    this.#isWaiting = new Uint8Array(survey.state.length);
  }

  /** Covers the board again. */
  reset(): void {
    this.#survey.reset();
    this.#uncovered = 0;
  }

  /** Uncovers all that is proved safe and deduces from it, until stuck. Says whether the board is cleared. */
  sweep(): boolean {
    const survey = this.#survey;
    const { stale, proved, around } = survey;
    for (;;) {
      while (this.#uncovered < proved.length) this.uncover(proved[this.#uncovered++]);
      const spot = stale.pop();
      if (spot === undefined) {
        if (!this.#tryPairs() && !mineCount(survey)) return survey.unknownCount === 0;
      } else if (!oneNumber(survey, spot) && around[spot] !== 0 && !this.#isWaiting[spot]) {
        this.#isWaiting[spot] = 1;
        this.#waiting.push(spot);
      }
    }
  }

  uncover(spot: number): void {
    const survey = this.#survey;
    if (survey.state[spot] !== SAFE || !this.#isMine) return;
    let need = 0;
    for (let rest = survey.around[spot]; rest !== 0; rest &= rest - 1)
      need += this.#isMine[spot + survey.steps[lowestBit(rest)]];
    survey.open(spot, need);
  }

  #tryPairs(): boolean {
    for (let spot = this.#waiting.pop(); spot !== undefined; spot = this.#waiting.pop()) {
      this.#isWaiting[spot] = 0;
      if (overlap(this.#survey, spot) === 0) continue;
      // It may prove more with another partner.
      this.#survey.stale.push(spot);
      return true;
    }
    return false;
  }
}
