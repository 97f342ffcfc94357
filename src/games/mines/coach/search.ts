import type { Deadline } from "../../common/deadline.js";
import { placeOf } from "../../common/grid.js";
import { forcedBy, forcedByCount } from "../solver/certain.js";
import { type Frontier, OPEN } from "../solver/frontier.js";
import { groupAround } from "../solver/groups.js";
import { nearestFirst } from "../solver/nearest.js";
import { linksIn, type MinesStep, settledIn } from "../techniques/step.js";
import type { Deducer } from "./deducer.js";

/** How many rows and columns from a cell an argument for it is looked for first. */
const NEAR = 5;

/** The numbers near a cell that still have unknown neighbours, the nearest first. */
function numbersNear(frontier: Frontier, cell: number): number[] {
  const { width, height, state, around } = frontier;
  const [row, column] = placeOf(frontier, cell);
  const numbers: number[] = [];
  for (let r = Math.max(row - NEAR, 0); r <= Math.min(row + NEAR, height - 1); r++) {
    for (let c = Math.max(column - NEAR, 0); c <= Math.min(column + NEAR, width - 1); c++) {
      const spot = frontier.spotOf(r * width + c);
      if (state[spot] === OPEN && around[spot] !== 0) numbers.push(spot);
    }
  }
  return nearestFirst(frontier, cell, numbers);
}

/**
 * The steps that settle an unknown cell, from as few numbers as will do: those near it, its group, or all. A caller
 * that knows the odds can spare it the wider search.
 */
export function stepsTo(
  deducer: Deducer,
  cell: number,
  deadline: Deadline,
  mayBeCertain = () => true,
): MinesStep[] | undefined {
  const { frontier } = deducer;
  const spot = frontier.spotOf(cell);
  const settles = (step: MinesStep) => settledIn(step).includes(cell);
  const near = numbersNear(frontier, cell);
  const steps = deducer.argue(settles, near, "hard", deadline);
  if (steps) {
    const atOnce = steps.length > 1 ? deducer.oneStep(settles, near, deadline) : undefined;
    return atOnce && linksIn([atOnce]) < linksIn(steps) ? [atOnce] : steps;
  }
  const forces = (numbers: readonly number[]) => forcedBy(frontier, numbers, deadline)?.has(spot);
  if (forces(near)) return deducer.argue(settles, near, "expert", deadline);
  if (!mayBeCertain()) return undefined;
  frontier.dropSpentNumbers();
  const group = groupAround(frontier, spot);
  const numbers = forces(group) ? group : forcedByCount(frontier, deadline).has(spot) ? frontier.numbers : undefined;
  return numbers && deducer.argue(settles, nearestFirst(frontier, cell, numbers), "expert", deadline);
}
