import type { Deadline } from "../../deadline.js";
import type { Group } from "./groups.js";

/** A share this small is kept at this size, so that "possible" never rounds to "impossible". */
const FLOOR = 1e-140;
const SLOT_BITS = 4;
const SLOTS_PER_WORD = 7;
/** The limit on memory: an edge takes 12 bytes, and a node about as much again. */
const MOST_EDGES = 12_000_000;
const EDGES_PER_DEADLINE_CHECK = 50_000;

const CHOOSE = [[1]];
for (let size = 1; size <= 8; size++)
  CHOOSE.push([...CHOOSE[size - 1], 0].map((ways, mines) => ways + (CHOOSE[size - 1][mines - 1] ?? 0)));

/** How a group can be filled, by its number of mines. */
export interface GroupCount {
  readonly group: Group;
  readonly fewest: number;
  /** The log of the number of ways with `fewest + i` mines. Empty if there is no way at all. */
  readonly logWays: number[];
  /** Where each box's edges and each layer's nodes begin, with one more entry for the end. */
  readonly edgeStarts: number[];
  readonly nodeStarts: number[];
  /** The mines of each node of the last layer. */
  readonly totals: number[];
}

function grown<T extends Int32Array | Float64Array>(array: T, length: number): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(2 * length);
  larger.set(array);
  return larger;
}

/**
 * Counts the ways to fill groups, a box at a time. Partial fillings merge into one node when they have used as
 * many mines and leave the same needs to the numbers half done, so the work grows with a group's breadth and
 * hardly with its length. Walking the same graph backwards then gives each box's risk.
 */
export class GroupCounter {
  /** Each mine is weighted by the odds of a mine, so that the likely totals are the ones held most exactly. */
  #tilt = 1;
  #nodes = 0;
  #edges = 0;
  #checkedAt = 0;
  #forward = new Float64Array(1024);
  #backward = new Float64Array(1024);
  /** For each edge: the node it leaves, the node it enters, and the mines that it puts in its box. */
  #links = new Int32Array(4096);
  /** The needs and the mine count of each node of this layer and the next, packed in words. */
  #keys = new Int32Array(1024);
  #nextKeys = new Int32Array(1024);
  #table = new Int32Array(1024);
  /** By word: what entering a box adds to a key, and what each mine in it takes away. */
  #opened = new Int32Array(8);
  #perMine = new Int32Array(8);
  readonly #weights = new Float64Array(9);

  /** Forgets every group counted so far. */
  reset(tilt: number): void {
    this.#tilt = tilt;
    this.#nodes = this.#edges = this.#checkedAt = 0;
  }

  /** `need` is by spot. Returns nothing if the group is too tangled for the time or the memory. */
  count(group: Group, need: readonly number[], deadline: Deadline): GroupCount | undefined {
    const { slots, room, words } = planSlots(group);
    this.#opened = grown(this.#opened, words);
    this.#perMine = grown(this.#perMine, words);
    this.#keys = grown(this.#keys, words).fill(0, 0, words);
    this.#forward = grown(this.#forward, this.#nodes + 1);
    const nodeStarts = [this.#nodes];
    const edgeStarts = [this.#edges];
    this.#forward[this.#nodes++] = 1;
    let [met, logScale] = [0, 0];
    for (const { spots, seenBy } of group.boxes) {
      for (let word = 0; word < words; word++) this.#opened[word] = this.#perMine[word] = 0;
      this.#perMine[0] = -1;
      const firstNew = met;
      for (const number of seenBy) {
        const slot = slots[number];
        room[number] -= spots.length;
        this.#perMine[slot >> 5] += 1 << (slot & 31);
        if (number < firstNew) continue;
        this.#opened[slot >> 5] += need[group.numbers[number]] << (slot & 31);
        met++;
      }
      const from = nodeStarts[nodeStarts.length - 1];
      nodeStarts.push(this.#nodes);
      if (!this.#advance(from, spots.length, seenBy, slots, room, words, deadline)) return undefined;
      edgeStarts.push(this.#edges);
      logScale += rescale(this.#forward, nodeStarts[nodeStarts.length - 1], this.#nodes);
    }
    const last = nodeStarts[nodeStarts.length - 1];
    const totals: number[] = [];
    for (let node = last; node < this.#nodes; node++) totals.push(this.#keys[(node - last) * words]);
    nodeStarts.push(this.#nodes);
    const fewest = Math.min(...totals);
    const logWays: number[] = new Array(Math.max(Math.max(...totals) - fewest + 1, 0)).fill(-Infinity);
    const logTilt = Math.log(this.#tilt);
    for (let index = 0; index < totals.length; index++) {
      logWays[totals[index] - fewest] = Math.log(this.#forward[last + index]) + logScale - totals[index] * logTilt;
    }
    return { group, fewest, logWays, edgeStarts, nodeStarts, totals };
  }

  /** Each box's chance of a mine in a cell, given the log of how many ways the rest of the board has for each total. */
  risks({ group, fewest, edgeStarts, nodeStarts, totals }: GroupCount, logRest: readonly number[]): number[] {
    this.#backward = grown(this.#backward, this.#nodes);
    const [forward, backward, links, weights] = [this.#forward, this.#backward, this.#links, this.#weights];
    const { boxes } = group;
    const logTilt = Math.log(this.#tilt);
    const logs = totals.map((total) => logRest[total - fewest] - total * logTilt);
    const largest = Math.max(...logs);
    for (let index = 0; index < logs.length; index++) {
      backward[nodeStarts[boxes.length] + index] =
        logs[index] === -Infinity ? 0 : Math.max(Math.exp(logs[index] - largest), FLOOR);
    }
    const risks: number[] = new Array(boxes.length).fill(0.5);
    for (let box = boxes.length - 1; box >= 0; box--) {
      const size = boxes[box].spots.length;
      this.#weigh(size);
      for (let node = nodeStarts[box]; node < nodeStarts[box + 1]; node++) backward[node] = 0;
      let [mined, clear] = [0, 0];
      for (let at = 3 * edgeStarts[box]; at < 3 * edgeStarts[box + 1]; at += 3) {
        const mines = links[at + 2];
        const onward = weights[mines] * backward[links[at + 1]];
        backward[links[at]] += onward;
        mined += forward[links[at]] * onward * mines;
        clear += forward[links[at]] * onward * (size - mines);
      }
      risks[box] = shareOf(mined, clear);
      rescale(backward, nodeStarts[box], nodeStarts[box + 1]);
    }
    return risks;
  }

  #weigh(size: number): void {
    for (let mines = 0, tilt = 1; mines <= size; mines++, tilt *= this.#tilt)
      this.#weights[mines] = CHOOSE[size][mines] * tilt;
  }

  /** Makes the next layer, by giving one box each number of mines that its numbers allow. */
  #advance(
    from: number,
    size: number,
    seenBy: number[],
    slots: number[],
    room: number[],
    words: number,
    deadline: Deadline,
  ) {
    const first = this.#nodes;
    const most = (first - from) * (size + 1);
    if (this.#edges + most * words > MOST_EDGES) return false;
    if (this.#edges - this.#checkedAt > EDGES_PER_DEADLINE_CHECK) {
      if (deadline()) return false;
      this.#checkedAt = this.#edges;
    }
    const tableBits = 33 - Math.clz32(most);
    this.#table = grown(this.#table, 1 << tableBits);
    this.#forward = grown(this.#forward, first + most);
    this.#links = grown(this.#links, 3 * (this.#edges + most));
    const [table, forward, links] = [this.#table, this.#forward, this.#links];
    const [keys, opened, perMine] = [this.#keys, this.#opened, this.#perMine];
    const nextKeys = grown(this.#nextKeys, (most + 1) * words);
    for (let bucket = 0; bucket < 1 << tableBits; bucket++) table[bucket] = -1;
    this.#weigh(size);
    let [made, at] = [0, 3 * this.#edges];
    for (let node = from, key = 0; node < first; node++, key += words) {
      let [least, greatest] = [0, size];
      for (const number of seenBy) {
        const word = slots[number] >> 5;
        const need = ((keys[key + word] + opened[word]) >> (slots[number] & 31)) & 15;
        if (need < greatest) greatest = need;
        if (need - room[number] > least) least = need - room[number];
      }
      for (let mines = least; mines <= greatest; mines++) {
        let hash = 0;
        for (let word = 0; word < words; word++) {
          nextKeys[made * words + word] = keys[key + word] + opened[word] - mines * perMine[word];
          hash = Math.imul(hash ^ nextKeys[made * words + word], 0x9e3779b1);
        }
        let bucket = hash >>> (32 - tableBits);
        while (table[bucket] >= 0 && !isSameKey(nextKeys, table[bucket], made, words))
          bucket = (bucket + 1) & ((1 << tableBits) - 1);
        if (table[bucket] < 0) {
          forward[first + made] = 0;
          table[bucket] = made++;
        }
        forward[first + table[bucket]] += forward[node] * this.#weights[mines];
        links[at++] = node;
        links[at++] = first + table[bucket];
        links[at++] = mines;
      }
    }
    this.#nextKeys = keys;
    this.#keys = nextKeys;
    this.#nodes += made;
    this.#edges = at / 3;
    return true;
  }
}

function isSameKey(keys: Int32Array, one: number, other: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (keys[one * words + word] !== keys[other * words + word]) return false;
  return true;
}

/** Gives each number a place in the key, as `word * 32 + shift`, for as long as it is half done. Word 0 counts mines. */
function planSlots({ numbers, boxes }: Group): { slots: number[]; room: number[]; words: number } {
  const room: number[] = new Array(numbers.length).fill(0);
  for (const { spots, seenBy } of boxes) for (const number of seenBy) room[number] += spots.length;
  const left = room.slice();
  const slots: number[] = new Array(numbers.length).fill(-1);
  const free: number[] = [];
  let used = 0;
  for (const { spots, seenBy } of boxes) {
    for (const number of seenBy) {
      if (slots[number] >= 0) continue;
      slots[number] = free.pop() ?? (1 + ((used / SLOTS_PER_WORD) | 0)) * 32 + (used++ % SLOTS_PER_WORD) * SLOT_BITS;
    }
    for (const number of seenBy) {
      left[number] -= spots.length;
      if (left[number] === 0) free.push(slots[number]);
    }
  }
  return { slots, room, words: 1 + Math.ceil(used / SLOTS_PER_WORD) };
}

/** Keeps a layer within the range of a double, and returns the log of what it was divided by. */
function rescale(values: Float64Array, from: number, to: number): number {
  let largest = 0;
  for (let at = from; at < to; at++) {
    if (values[at] > largest) largest = values[at];
    if (values[at] < FLOOR && values[at] > 0) values[at] = FLOOR;
  }
  if (largest === 0 || (largest > 1e-20 && largest < 1e20)) return 0;
  for (let at = from; at < to; at++) values[at] /= largest;
  return Math.log(largest);
}

/** `part / (part + rest)`, but exactly 0 or 1 only if one of them is nothing. */
export function shareOf(part: number, rest: number): number {
  if (part === 0 || rest === 0) return part === 0 ? 0 : 1;
  return Math.min(Math.max(part / (part + rest), Number.MIN_VALUE), 1 - Number.EPSILON);
}
