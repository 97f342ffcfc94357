import type { Deadline } from "../deadline.js";
import { Refusal } from "../refusal.js";
import { listOf, plural } from "../words.js";
import { numberAt } from "./labels.js";
import { bestGuess, type Guess } from "./logic/guess.js";
import { findOdds, proveCertain, risksByCell } from "./logic/odds.js";
import { numbersInConflict } from "./logic/proofs.js";
import { Survey } from "./logic/survey.js";
import type { MinesView } from "./puzzle.js";

export interface Analysis {
  /** Each cell's chance of a mine, or null if it is open. */
  readonly risks: readonly (number | null)[];
  /** The chance that at least one of these cells is a mine, if it can be worked out in time. */
  riskOfAny(cells: readonly number[]): number | undefined;
  /** A safe cell if there is one, or else the best guess; nothing if only mines are left. */
  best(): { cell: number; risk: number; reason: Guess["reason"] | "safe" } | undefined;
}

/** Returns nothing if the position is too tangled to finish, and throws a Refusal if it is impossible. */
export function analyse(view: MinesView, deadline: Deadline): Analysis | undefined {
  const survey = Survey.of(view);
  const odds = findOdds(survey, deadline);
  if (odds.kind === "tangled") return undefined;
  if (odds.kind === "impossible")
    throw new Refusal(`the position is impossible: ${conflictIn(view, odds.near, deadline)}`);
  const risks = risksByCell(survey, odds);
  return {
    risks,
    riskOfAny(cells) {
      const risky = cells.filter((cell) => risks[cell]);
      if (risky.length < 2 || risky.some((cell) => risks[cell] === 1))
        return Math.max(0, ...risky.map((cell) => risks[cell] ?? 0));
      const allSafe = survey.suppose(() => {
        for (const cell of risky) survey.prove(survey.spotOf(cell), false);
        return findOdds(survey, deadline);
      });
      if (allSafe.kind === "tangled") return undefined;
      return allSafe.kind === "impossible" ? 1 : -Math.expm1(allSafe.logWays - odds.logWays);
    },
    best() {
      if (risks.includes(0)) return { cell: risks.indexOf(0), risk: 0, reason: "safe" };
      if (risks.every((risk) => risk === null || risk === 1)) return undefined;
      proveCertain(survey, odds);
      const left = findOdds(survey, deadline);
      const { spot, risk, reason } = bestGuess(survey, left.kind === "exact" ? left : odds, deadline);
      return { cell: survey.cellOf(spot), risk, reason };
    },
  };
}

function conflictIn(view: MinesView, near: number | undefined, deadline: Deadline): string {
  if (near === undefined) return `the numbers and covered cells do not allow a total of ${plural(view.mines, "mine")}`;
  const survey = Survey.of(view);
  const numbers = numbersInConflict(survey, near, deadline).map((spot) => numberAt(view, survey.cellOf(spot)));
  return numbers.length === 1
    ? `${numbers[0]} has too few covered neighbours`
    : `${listOf(numbers, { most: 20 })} cannot all be right`;
}

/** The first cell with the least risk. The risk is 1 if only mines are left. */
export function safestOf({ risks }: Analysis): { cell: number; risk: number } {
  const risk = risks.reduce<number>((least, each) => Math.min(least, each ?? 1), 1);
  return { cell: risks.indexOf(risk), risk };
}
