import type { Deadline } from "../../common/deadline.js";
import { type MinesView, toLayout } from "../rules/puzzle.js";
import { findForced } from "../solver/certain.js";
import { isBroken } from "../solver/deductions.js";
import { findOdds, risksByCell } from "../solver/odds.js";
import { MINED, Survey, UNKNOWN } from "../solver/survey.js";

/** Makes each of some spots a mine or safe, so that a layout still fits. Says whether it could. */
export function fillIn(survey: Survey, spots: readonly number[], deadline: Deadline): boolean {
  for (const spot of spots) {
    if (survey.state[spot] !== UNKNOWN) continue;
    const isMine = deadline() ? undefined : mayAsWellBeMine(survey, spot, deadline);
    if (isMine === undefined) return false;
    if (survey.state[spot] === UNKNOWN) survey.prove(spot, isMine);
  }
  return true;
}

function mayAsWellBeMine(survey: Survey, spot: number, deadline: Deadline): boolean | undefined {
  if (Number.isNaN(survey.minesLeft)) {
    const forced = findForced(survey, survey.numbers, deadline);
    return forced.kind === "forced" && !forced.limit ? forced.spots.get(spot) === true : undefined;
  }
  const odds = findOdds(survey, deadline);
  return odds.kind === "exact" ? (risksByCell(survey, odds)[survey.cellOf(spot)] ?? 0) > 0.5 : undefined;
}

/** One of the layouts that fit a position. There is none if it is impossible, or too tangled. */
export function someLayout(view: MinesView, deadline: Deadline): string[] | undefined {
  const survey = Survey.of(view);
  const seen = survey.unknownSpots().filter((spot) => survey.isSeen(spot));
  if (!fillIn(survey, seen, deadline) || survey.numbers.some((spot) => isBroken(survey, spot))) return undefined;
  if (survey.minesLeft < 0 || survey.minesLeft > survey.unknownCount) return undefined;
  for (const spot of survey.unknownSpots()) survey.prove(spot, survey.minesLeft > 0);
  return toLayout(survey, (cell) => survey.state[survey.spotOf(cell)] === MINED);
}
