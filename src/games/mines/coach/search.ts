import type { Deadline } from "../../common/deadline.js";
import type { Size } from "../../common/grid.js";
import { placeOf } from "../../common/grid.js";
import { forcedBy } from "../solver/certain.js";
import { forcedByCount, groupAround } from "../solver/proofs.js";
import { OPEN, type Survey } from "../solver/survey.js";
import { linksIn, type Step, settledIn } from "../techniques/step.js";
import type { Reasoner } from "./reasoner.js";

/** How many rows and columns from a cell an argument for it is looked for first. */
const NEAR = 5;

export function distanceBetween(size: Size, one: number, other: number): number {
  const [[row, column], [otherRow, otherColumn]] = [placeOf(size, one), placeOf(size, other)];
  return Math.hypot(row - otherRow, column - otherColumn);
}

export function nearestFirst(survey: Survey, cell: number, spots: readonly number[], radius = Infinity): number[] {
  const distances = spots.map((spot) => ({ spot, distance: distanceBetween(survey, cell, survey.cellOf(spot)) }));
  return distances
    .filter(({ distance }) => distance <= radius)
    .sort((a, b) => a.distance - b.distance)
    .map(({ spot }) => spot);
}

/** The numbers near a cell that still have unknown neighbours, the nearest first. */
function numbersNear(survey: Survey, cell: number): number[] {
  const { width, height, state, around } = survey;
  const [row, column] = placeOf(survey, cell);
  const numbers: number[] = [];
  for (let r = Math.max(row - NEAR, 0); r <= Math.min(row + NEAR, height - 1); r++) {
    for (let c = Math.max(column - NEAR, 0); c <= Math.min(column + NEAR, width - 1); c++) {
      const spot = survey.spotOf(r * width + c);
      if (state[spot] === OPEN && around[spot] !== 0) numbers.push(spot);
    }
  }
  return nearestFirst(survey, cell, numbers);
}

/**
 * The steps that settle an unknown cell, from as few numbers as will do: those near it, its group, or all. A caller
 * that knows the odds can spare it the wider search.
 */
export function stepsTo(
  reasoner: Reasoner,
  cell: number,
  deadline: Deadline,
  mayBeCertain = () => true,
): Step[] | undefined {
  const { survey } = reasoner;
  const spot = survey.spotOf(cell);
  const settles = (step: Step) => settledIn(step).includes(cell);
  const near = numbersNear(survey, cell);
  const steps = reasoner.argue(settles, near, "hard", deadline);
  if (steps) {
    const atOnce = steps.length > 1 ? reasoner.oneStep(settles, near, deadline) : undefined;
    return atOnce && linksIn([atOnce]) < linksIn(steps) ? [atOnce] : steps;
  }
  const forces = (numbers: readonly number[]) => forcedBy(survey, numbers, deadline)?.has(spot);
  if (forces(near)) return reasoner.argue(settles, near, "expert", deadline);
  if (!mayBeCertain()) return undefined;
  survey.dropSpentNumbers();
  const group = groupAround(survey, spot);
  const numbers = forces(group) ? group : forcedByCount(survey, deadline).has(spot) ? survey.numbers : undefined;
  return numbers && reasoner.argue(settles, nearestFirst(survey, cell, numbers), "expert", deadline);
}
