import { afterChecks, type Deadline } from "../../common/deadline.js";
import { cellsWhere } from "../../common/grid.js";
import type { MinesView } from "../rules/puzzle.js";
import { proveByNumbers } from "./bands.js";
import { impossibility } from "./conflict.js";
import { Frontier, MINED, SAFE } from "./frontier.js";
import { bestGuess, type Guess } from "./guessing/best.js";
import { findOdds, type Lack, type Odds, type OddsResult, proveCertain, risksByCell } from "./odds.js";

export interface Analysis {
  /** Each cell's chance of a mine, or null if it is open. */
  readonly risks: readonly (number | null)[];
  /** The chance that at least one of these cells is a mine, if it can be worked out in time. */
  riskOfAny(cells: readonly number[]): number | undefined;
  /** A safe cell if there is one, or else the best guess; nothing if only mines are left. */
  best(): { cell: number; risk: number; reason: Guess["reason"] | "safe" } | undefined;
}

/** The covered cells that are certain, with the odds, or else with why there are none. */
export type Examination = { readonly safe: number[]; readonly mines: number[] } & (Analysis | { readonly lacks: Lack });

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

/** Like `analyse`, but it tries harder, and gives what is certain even where there are no odds. */
export function examine(view: MinesView, deadline: Deadline): Examination {
  const frontier = Frontier.of(view);
  let odds = possible(findOdds(frontier, afterChecks(CHECKS_BEFORE_PROVING, deadline)), view, deadline);
  if (odds.kind === "tangled") {
    // Proving is far less work than counting, and what it proves may cut the tangle.
    const stop = proveByNumbers(frontier, deadline);
    if (typeof stop === "object") throw impossibility(view, stop, deadline);
    if (odds.lacks !== "count")
      odds = stop ? { kind: "tangled", lacks: stop } : possible(findOdds(frontier, deadline), view, deadline);
  }
  if (odds.kind === "exact") {
    const analysis = analysisOf(frontier, odds, deadline);
    const [safe, mines] = [0, 1].map((certain) => cellsWhere(analysis.risks, (risk) => risk === certain));
    return { ...analysis, safe, mines };
  }
  const [safe, mines] = [SAFE, MINED].map((state) =>
    cellsWhere(view.cells, (_, cell) => frontier.stateOf(cell) === state),
  );
  return { lacks: odds.lacks, safe, mines };
}

function possible(odds: OddsResult, view: MinesView, deadline: Deadline) {
  if (odds.kind === "impossible") throw impossibility(view, odds, deadline);
  return odds;
}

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

/** The first cell with the least risk. The risk is 1 if only mines are left. */
export function safestOf({ risks }: Pick<Analysis, "risks">): { cell: number; risk: number } {
  const risk = risks.reduce<number>((least, each) => Math.min(least, each ?? 1), 1);
  return { cell: risks.indexOf(risk), risk };
}
