import { lowestBit } from "../../common/bits.js";
import { type Frontier, MASK_ROW } from "./frontier.js";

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

/** With fewer boxes than this, no order is much worse than another. */
const FEWEST_BOXES_TO_REORDER = 48;

/** Scratch space by spot, shared by all calls. A mark counts only if it is from this call, so nothing is cleared. */
let marks = new Int32Array(0);
let indexes = new Int32Array(0);
/** For an unknown spot, the mask of the numbers that see it. */
let watchers = new Int32Array(0);
let stamp = 0;

/** Splits the given numbers, and the unknown spots around them, into independent groups. */
export function groupsOf(frontier: Frontier, numbers: readonly number[]): Group[] {
  const { around, steps } = frontier;
  if (marks.length < around.length || stamp > 2 ** 29) {
    [marks, indexes, watchers] = [0, 1, 2].map(() => new Int32Array(around.length));
    stamp = 0;
  }
  const waiting = ++stamp;
  const taken = ++stamp;
  for (const number of numbers) {
    marks[number] = around[number] === 0 ? taken : waiting;
    for (let rest = around[number]; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const spot = number + steps[bit];
      watchers[spot] = (marks[spot] === waiting ? watchers[spot] : 0) | (1 << oppositeOf(bit));
      marks[spot] = waiting;
    }
  }
  const groups: Group[] = [];
  for (const first of numbers) if (marks[first] === waiting) groups.push(groupFrom(frontier, first, taken));
  return groups;
}

const oppositeOf = (bit: number) => 2 * MASK_ROW + 2 - bit;

/** Spreads outwards from one number, which follows a thin line of numbers wherever it bends. */
function groupFrom({ around, steps, stride }: Frontier, first: number, taken: number): Group {
  const numbers = [first];
  const boxes: Box[] = [];
  marks[first] = taken;
  indexes[first] = 0;
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index];
    for (let rest = around[number]; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const spot = number + steps[bit];
      if (marks[spot] === taken) continue;
      const spots = [spot];
      const seenBy = [index];
      marks[spot] = taken;
      for (let others = rest & (rest - 1); others !== 0; others &= others - 1) {
        const otherBit = lowestBit(others);
        const other = number + steps[otherBit];
        if (!isSameSet(watchers[spot], watchers[other], otherBit - bit)) continue;
        marks[other] = taken;
        spots.push(other);
      }
      for (let seeing = watchers[spot] ^ (1 << oppositeOf(bit)); seeing !== 0; seeing &= seeing - 1) {
        const other = spot + steps[lowestBit(seeing)];
        if (marks[other] !== taken) indexes[other] = numbers.push(other) - 1;
        marks[other] = taken;
        seenBy.push(indexes[other]);
      }
      boxes.push({ spots, seenBy });
    }
  }
  return { numbers, boxes: boxes.length < FEWEST_BOXES_TO_REORDER ? boxes : narrowest(boxes, numbers.length, stride) };
}

/** Whether two masks pick out the same cells, when the second is around a spot `offset` bits further on. */
const isSameSet = (first: number, second: number, offset: number) =>
  first >>> offset === second && second << offset === first;

/** A group that fills an area is better swept by rows or by columns. */
function narrowest(boxes: Box[], numberCount: number, stride: number): Box[] {
  const byRow = boxes.toSorted((a, b) => a.spots[0] - b.spots[0]);
  const byColumn = byRow.toSorted((a, b) => (a.spots[0] % stride) - (b.spots[0] % stride));
  const orders = [boxes, byRow, byColumn];
  const costs = orders.map((order) => costOf(order, numberCount));
  return orders[costs.indexOf(Math.min(...costs))];
}

/** Each number that is half done about doubles the work of a box. */
function costOf(boxes: readonly Box[], numberCount: number): number {
  const boxesLeft: number[] = new Array(numberCount).fill(0);
  for (const { seenBy } of boxes) for (const number of seenBy) boxesLeft[number]++;
  const boxesInAll = boxesLeft.slice();
  let [cost, work] = [0, 1];
  for (const { seenBy } of boxes) {
    for (const number of seenBy) {
      if (boxesLeft[number] === boxesInAll[number]) work *= 2;
      if (--boxesLeft[number] === 0) work /= 2;
    }
    cost += work;
  }
  return cost;
}

/** The numbers that are linked to an unknown spot through other unknown spots. */
export function groupAround(frontier: Frontier, spot: number): number[] {
  const groups = groupsOf(frontier, frontier.numbers);
  return groups.find(({ boxes }) => boxes.some(({ spots }) => spots.includes(spot)))?.numbers ?? [];
}
