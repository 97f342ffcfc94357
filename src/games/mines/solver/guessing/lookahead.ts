import { countBits } from "../../../common/bits.js";
import type { Deadline } from "../../../common/deadline.js";
import type { Frontier } from "../frontier.js";
import { findOdds, type Odds, proveCertain } from "../odds.js";
import { RiskMap } from "./risk-map.js";
import { type Candidate, candidateAt, shortlist } from "./shortlist.js";
import { Tosses } from "./tosses.js";
import { tellingSpots, traitsOf } from "./traits.js";
import { worthOf } from "./worth.js";

/** The numbers that a cell may show are tried until those left have less than this chance between them. */
const SHARE_UNWEIGHED = 0.004;
/** With more safe cells than this in hand, play is sure enough to go on. */
const MOST_SAFE_FOLLOWED = 5;
const LATER_GUESSES_WEIGHED = 3;
/** What is left of a line's depth after a safe cell, and after a guess, which is far more work. */
const [DEPTH_AFTER_SAFE, DEPTH_AFTER_GUESS] = [0.9, 0.5];
/** With less depth than this, hardly any of a guess's numbers would be followed. */
const LEAST_DEPTH_TO_FOLLOW = 2.5;
const MOST_TOSSES_COUNTED = 20;
/** The work of valuing a position, beside that of counting it. */
const EFFORT_PER_POSITION = 300;
const EFFORT_PER_SPOT_RATED = 4;

/** Tries guesses and takes them back. The likelier a line is, the further it is followed before it is estimated. */
export class Lookahead {
  readonly risks: RiskMap;
  effort = 0;
  readonly #frontier: Frontier;
  readonly #firstProved: number;
  readonly #deadline: Deadline;

  constructor(frontier: Frontier, deadline: Deadline) {
    this.risks = new RiskMap(frontier);
    this.#frontier = frontier;
    this.#firstProved = frontier.proved.length;
    this.#deadline = deadline;
  }

  /**
   * The chance to win by a guess, if every toss is won. Lines are followed while they have more than one chance in
   * `depth`. A cell that can show only one number tells nothing, and scores nothing.
   */
  score(odds: Odds, guess: Candidate, depth: number): number {
    let isTelling = true;
    const worth = this.meanOver(odds, guess.spot, guess.risk, (after, chance) => {
      if (chance > 1 - 1e-9) isTelling = false;
      return this.#worth(after, depth * chance);
    });
    return isTelling ? guess.survival * worth : 0;
  }

  /** The mean of `worth` over the numbers that a spot can show. It is called with each of them uncovered in turn. */
  meanOver(
    odds: Odds,
    spot: number,
    risk: number,
    worth: (after: Odds, chance: number, need: number) => number,
  ): number {
    const frontier = this.#frontier;
    let total = 0;
    let weighed = 0;
    for (let need = 0; need <= countBits(frontier.around[spot]) && weighed < 1 - SHARE_UNWEIGHED; need++) {
      frontier.supposeOpen(spot, need, () => {
        const after = findOdds(frontier, this.#deadline);
        if (after.kind !== "exact") return;
        this.effort += after.effort + EFFORT_PER_POSITION;
        proveCertain(frontier, after);
        this.risks.load(after);
        const chance = Math.exp(after.logWays - odds.logWays) / (1 - risk);
        total += chance * worth(after, chance, need);
        weighed += chance;
      });
    }
    return weighed > 0 ? total / weighed : 0;
  }

  /** Uncovers the most promising safe cell, or else guesses, or at the end of the line estimates. */
  #worth(odds: Odds, depth: number): number {
    if (this.#frontier.unknownCount === 0) return 1;
    const { risks } = this;
    const safe = tellingSpots(risks, this.#firstProved);
    if (depth < 1 || safe.length > MOST_SAFE_FOLLOWED || this.#deadline()) return worthOf(traitsOf(risks, odds, safe));
    if (safe.length === 0) return this.#worthOfGuessing(depth);
    const chances = safe.map((spot) => risks.prospect(spot));
    const spot = safe[chances.indexOf(Math.max(...chances))];
    return this.meanOver(odds, spot, 0, (after, chance) => this.#worth(after, depth * chance * DEPTH_AFTER_SAFE));
  }

  #worthOfGuessing(depth: number): number {
    const { risks } = this;
    // The mines just proved may have split a group, or closed one.
    const odds = findOdds(this.#frontier, this.#deadline);
    if (odds.kind !== "exact") return 0;
    const { unknownCount } = this.#frontier;
    const mostEffort = MOST_TOSSES_COUNTED * (odds.effort + unknownCount);
    const tosses = new Tosses(risks.load(odds), odds, mostEffort, this.#deadline);
    this.effort += tosses.effort + EFFORT_PER_SPOT_RATED * unknownCount;
    const guesses =
      tosses.unavoidable === undefined
        ? shortlist(risks, odds, tosses, LATER_GUESSES_WEIGHED)
        : [candidateAt(tosses.unavoidable, risks, tosses)];
    const scoreOf = ({ spot, risk, survival }: Candidate, onward: number) =>
      survival * this.meanOver(odds, spot, risk, (after, chance) => this.#worth(after, onward * chance));
    const scores = guesses.map((guess) => scoreOf(guess, 0));
    const best = scores.indexOf(Math.max(...scores));
    const onward = depth * DEPTH_AFTER_GUESS;
    return onward < LEAST_DEPTH_TO_FOLLOW ? scores[best] : scoreOf(guesses[best], onward);
  }
}
