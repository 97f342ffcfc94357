import { lowestBit } from "../../bits.js";
import { OPEN, type Survey } from "./survey.js";

/** Unknown spots that the same numbers see, and that are therefore alike. */
export interface Box {
  readonly spots: number[];
  /** Indexes into the group's numbers. */
  readonly seenBy: number[];
}

/** Numbers that are linked by the unknown spots that they share. The boxes are in an order that sweeps across it. */
export interface Group {
  readonly numbers: number[];
  readonly boxes: Box[];
}

/** Scratch space by spot, shared by all calls. A mark counts only if it is from this call, so nothing is cleared. */
let marks = new Int32Array(0);
let indexes = new Int32Array(0);
let stamp = 0;

/** Splits the given numbers, and the unknown spots around them, into independent groups. */
export function groupsOf(survey: Survey, numbers: readonly number[]): Group[] {
  const { state, around, steps, neighbourSteps } = survey;
  if (marks.length < around.length || stamp > 2 ** 30) {
    [marks, indexes, stamp] = [new Int32Array(around.length), new Int32Array(around.length), 0];
  }
  const waiting = ++stamp;
  const taken = ++stamp;
  for (const spot of numbers) if (around[spot] !== 0) marks[spot] = waiting;

  const groups: Group[] = [];
  for (const first of numbers) {
    if (marks[first] !== waiting) continue;
    const group: Group = { numbers: [first], boxes: [] };
    marks[first] = taken;
    indexes[first] = 0;
    for (const number of group.numbers) {
      const firstBox = group.boxes.length;
      for (let rest = around[number]; rest !== 0; rest &= rest - 1) {
        const spot = number + steps[lowestBit(rest)];
        if (marks[spot] === taken) continue;
        marks[spot] = taken;
        const seenBy: number[] = [];
        for (let side = 0; side < 8; side++) {
          const other = spot + neighbourSteps[side];
          if (marks[other] === waiting) {
            marks[other] = taken;
            indexes[other] = group.numbers.push(other) - 1;
          }
          if (marks[other] === taken && state[other] === OPEN) seenBy.push(indexes[other]);
        }
        addToBox(group.boxes, firstBox, spot, seenBy);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** Spots of one box are all met at the same number, so only that number's boxes are searched. */
function addToBox(boxes: Box[], firstBox: number, spot: number, seenBy: number[]): void {
  for (let index = firstBox; index < boxes.length; index++) {
    const box = boxes[index];
    if (box.seenBy.length !== seenBy.length || !seenBy.every((number, at) => number === box.seenBy[at])) continue;
    box.spots.push(spot);
    return;
  }
  boxes.push({ spots: [spot], seenBy });
}
