import { afterChecks, type Deadline } from "../../common/deadline.js";
import { Refusal } from "../../common/refusal.js";
import { listOf, plural } from "../../common/words.js";
import { numberAt } from "../rules/labels.js";
import type { MinesView } from "../rules/puzzle.js";
import { proveByNumbers } from "./bands.js";
import { Frontier, MINED, SAFE } from "./frontier.js";
import { bestGuess, type Guess } from "./guessing/best.js";
import { findOdds, type Impossible, type Lack, type Odds, type OddsResult, proveCertain, risksByCell } from "./odds.js";
import { numbersInConflict } from "./proofs.js";

export interface Analysis {
  /** Each cell's chance of a mine, or null if it is open. */
  readonly risks: readonly (number | null)[];
  /** The chance that at least one of these cells is a mine, if it can be worked out in time. */
  riskOfAny(cells: readonly number[]): number | undefined;
  /** A safe cell if there is one, or else the best guess; nothing if only mines are left. */
  best(): { cell: number; risk: number; reason: Guess["reason"] | "safe" } | undefined;
}

/** What is proved of a position that has no odds. */
export interface Certainties {
  readonly lacks: Lack;
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** A count that goes on past this many checks of the deadline waits until all that is certain has been proved. */
const CHECKS_BEFORE_PROVING = 8;

export const WHY_NO_ODDS: Readonly<Record<Lack, string>> = {
  time: "the position is too tangled to count in the time allowed",
  memory: "the position is too tangled to count in the memory allowed, so more time would not help",
  count: "odds need the count of mines",
};

/** Returns nothing if the position is too tangled or has no count of mines. Throws a Refusal if it is impossible. */
export function analyse(view: MinesView, deadline: Deadline): Analysis | undefined {
  const frontier = Frontier.of(view);
  const odds = possible(findOdds(frontier, deadline), view, deadline);
  return odds.kind === "exact" ? analysisOf(frontier, odds, deadline) : undefined;
}

/** Like `analyse`, but it tries harder, and where there are no odds it gives what is certain without them. */
export function examine(view: MinesView, deadline: Deadline): Analysis | Certainties {
  const frontier = Frontier.of(view);
  const isLong = afterChecks(CHECKS_BEFORE_PROVING);
  const shortly = () => isLong() || deadline();
  const quick = possible(findOdds(frontier, shortly), view, deadline);
  if (quick.kind === "exact") return analysisOf(frontier, quick, deadline);
  // Proving is far less work than counting, and what it proves may cut the tangle.
  const stop = proveByNumbers(frontier, deadline);
  if (typeof stop === "object") throw impossibility(view, stop, deadline);
  const odds =
    stop && quick.lacks !== "count" ? { lacks: stop } : possible(findOdds(frontier, deadline), view, deadline);
  if (!("lacks" in odds)) return analysisOf(frontier, odds, deadline);
  const cellsThatAre = (state: number) =>
    frontier.proved
      .flatMap((spot) => (frontier.state[spot] === state ? frontier.cellOf(spot) : []))
      .sort((a, b) => a - b);
  return { lacks: odds.lacks, safe: cellsThatAre(SAFE), mines: cellsThatAre(MINED) };
}

function possible(odds: OddsResult, view: MinesView, deadline: Deadline) {
  if (odds.kind === "impossible") throw impossibility(view, odds, deadline);
  return odds;
}

const impossibility = (view: MinesView, { near }: Impossible, deadline: Deadline) =>
  new Refusal(`the position is impossible: ${conflictIn(view, near, deadline)}`);

function analysisOf(frontier: Frontier, odds: Odds, deadline: Deadline): Analysis {
  const risks = risksByCell(frontier, odds);
  let guess: Guess | undefined;
  return {
    risks,
    riskOfAny(cells) {
      const risky = cells.filter((cell) => risks[cell]);
      if (risky.length < 2 || risky.some((cell) => risks[cell] === 1))
        return Math.max(0, ...risky.map((cell) => risks[cell] ?? 0));
      const allSafe = frontier.suppose(() => {
        for (const cell of risky) frontier.prove(frontier.spotOf(cell), false);
        return findOdds(frontier, deadline);
      });
      if (allSafe.kind === "tangled") return undefined;
      return allSafe.kind === "impossible" ? 1 : -Math.expm1(allSafe.logWays - odds.logWays);
    },
    best() {
      if (risks.includes(0)) return { cell: risks.indexOf(0), risk: 0, reason: "safe" };
      if (risks.every((risk) => risk === null || risk === 1)) return undefined;
      if (guess === undefined) {
        proveCertain(frontier, odds);
        guess = bestGuess(frontier, deadline) ?? { spot: frontier.spotOf(safestOf({ risks }).cell), reason: "outlook" };
      }
      const cell = frontier.cellOf(guess.spot);
      return { cell, risk: risks[cell] ?? 0, reason: guess.reason };
    },
  };
}

function conflictIn(view: MinesView, near: number | undefined, deadline: Deadline): string {
  const frontier = Frontier.of(view);
  if (near === undefined)
    return `the numbers and covered cells do not allow a total of ${plural(frontier.mines, "mine")}`;
  const numbers = numbersInConflict(frontier, near, deadline).map((spot) => numberAt(view, frontier.cellOf(spot)));
  return numbers.length === 1
    ? `${numbers[0]} has too few covered neighbours`
    : `${listOf(numbers, { most: 20 })} cannot all be right`;
}

/** The first cell with the least risk. The risk is 1 if only mines are left. */
export function safestOf({ risks }: Pick<Analysis, "risks">): { cell: number; risk: number } {
  const risk = risks.reduce<number>((least, each) => Math.min(least, each ?? 1), 1);
  return { cell: risks.indexOf(risk), risk };
}
