import { Refusal } from "../../games/common/refusal.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Assessment, Drill, Finding } from "../../games/contract/tutor.js";
import type { Move, View } from "../../games/contract/types.js";
import { type Job, THINKING_TIME_LIMIT_S } from "../work.js";

/** Where a drill comes from: a technique's endless run, a step of the first lesson, or a player's own position. */
export type Source = { readonly game: string } & (
  | { readonly technique: string; readonly seed: string; readonly index: number }
  | { readonly step: number }
  | { readonly view: View; readonly move?: Move }
);

export interface Dealt {
  readonly game: string;
  readonly drill: Drill;
  /** How many steps the first lesson has. */
  readonly steps?: number;
  /** For a player's own position: the cell to bring into sight. */
  readonly cursor?: number;
}

function nothingProved(): never {
  throw new Refusal("nothing could be proved in that position").coded("nothing-proved");
}

export const dealDrill: Job<Source, Dealt> = (source, { deadlineIn }) => {
  const { game } = source;
  const tutor = abilityOf(gameCalled(game), "tutor");
  if ("technique" in source)
    return { game, drill: tutor.drill(source.technique, source.seed, source.index, deadlineIn(Infinity)) };
  if ("view" in source)
    return { game, drill: tutor.drillAt(source.view, deadlineIn(), source.move) ?? nothingProved() };
  const primer = tutor.primer();
  return { game, drill: primer[source.step], steps: primer.length };
};

/** Whether a claim is part of the step that a drill was set for. */
export const isIntended = ({ cells }: Drill, { cell, value }: Finding): boolean =>
  cells.some((each) => each.cell === cell && each.value === value);

/** A move is proved if all that it claims is proved, by whatever technique. */
export const assess: Job<{ game: string; drill: Drill; claims: readonly Finding[] }, Assessment> = (
  { game, drill, claims },
  { deadlineIn },
) => {
  const deadline = deadlineIn(THINKING_TIME_LIMIT_S);
  let assessment: Assessment = { ...drill.advice, isProved: true };
  for (const claim of claims.filter((each) => !isIntended(drill, each))) {
    assessment = abilityOf(gameCalled(game), "tutor").assess(drill.position, claim, deadline);
    if (!assessment.isProved) break;
  }
  return assessment;
};
