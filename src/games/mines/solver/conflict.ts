import type { Deadline } from "../../common/deadline.js";
import { Refusal } from "../../common/refusal.js";
import { listOf, plural } from "../../common/words.js";
import { numberAt } from "../rules/labels.js";
import type { MinesView } from "../rules/puzzle.js";
import { forcedBy } from "./certain.js";
import { Frontier } from "./frontier.js";
import { nearestFirst } from "./nearest.js";
import type { Impossible } from "./odds.js";
/** Says why no layout fits a position: the count of mines, or some numbers of which none can be left out. */
export function impossibility(view: MinesView, { near }: Impossible, deadline: Deadline): Refusal {
  const frontier = Frontier.of(view);
  const because = (cause: string) => new Refusal(`the position is impossible: ${cause}`);
  if (near === undefined)
    return because(`the numbers and covered cells do not allow a total of ${plural(frontier.mines, "mine")}`);
  const numbers = numbersInConflict(frontier, near, deadline).map((spot) => numberAt(view, frontier.cellOf(spot)));
  if (numbers.length === 1) return because(`${numbers[0]} has too few covered neighbours`);
  return because(`${listOf(numbers, { most: 20 })} cannot all be right`);
}

/** Takes numbers from near a spot until they cannot all be met, then drops each one that is not needed for that. */
function numbersInConflict(frontier: Frontier, near: number, deadline: Deadline): number[] {
  const clash = (numbers: number[]) => forcedBy(frontier, numbers, deadline) === null;
  const nearest = nearestFirst(frontier, frontier.cellOf(near), frontier.numbers);
  let count = 1;
  while (count < nearest.length && !clash(nearest.slice(0, count))) count *= 2;
  let numbers = nearest.slice(0, count);
  for (const spot of numbers.toReversed()) {
    const fewer = numbers.filter((other) => other !== spot);
    if (!deadline() && clash(fewer)) numbers = fewer;
  }
  return numbers.sort((a, b) => a - b);
}
