import type { Deadline } from "../../common/deadline.js";
import { range } from "../../common/lists.js";
import type { Frontier } from "./frontier.js";
import type { Box, Group } from "./groups.js";
import { KeyPlan } from "./keys.js";
import { grown, rescale, shareOf, zeros } from "./scaled.js";

/** The limit on memory: an edge takes 8 bytes, and its share of the nodes about 12 more. */
const MOST_EDGES = 12_000_000;
const NODES_PER_DEADLINE_CHECK = 8192;
const MOST_SPOTS_IN_BOX = 8;
const WEIGHTS_PER_SIZE = MOST_SPOTS_IN_BOX + 1;
/** An edge keeps the mines that it puts in its box in this many bits, below the node that it enters. */
const MINE_BITS = 4;

/** What ran out before a count was done. */
export type Limit = "time" | "memory";

/** `ways[i]` counts the layouts with `fewest + i` mines, times the tilt for each mine, over `exp(logScale)`. */
export interface WaysByTotal {
  readonly fewest: number;
  readonly ways: number[];
  readonly logScale: number;
}

/** How a group can be filled. `totals` is empty if there is no way at all. */
export interface GroupCount extends WaysByTotal {
  readonly group: Group;
  /** Where each box's edges and each layer's nodes begin, with one more entry for the end. */
  readonly edgeStarts: number[];
  readonly nodeStarts: number[];
  /** The mines of each node of the last layer. */
  readonly totals: number[];
}

/**
 * Counts the ways to fill groups, a box at a time. Partial fillings merge into one node when they have used as
 * many mines and leave the same needs to the numbers half done, so the work grows with a group's breadth and
 * hardly with its length. Walking the same graph backwards then gives each box's risk.
 */
class GroupCounter {
  readonly #plan = new KeyPlan();
  #nodes = 0;
  #edges = 0;
  #forward = new Float64Array(1024);
  #backward = new Float64Array(1024);
  /** For each edge: the node it leaves, and the node it enters with its mines. */
  #links = new Int32Array(4096);
  /** The keys of the nodes of this layer and the next, and a hash table of the next. */
  #keys = new Int32Array(1024);
  #nextKeys = new Int32Array(1024);
  #table = new Int32Array(1024);
  /** By the size of a box and its mines: the ways to place them, tilted. */
  readonly #weights = new Float64Array(WEIGHTS_PER_SIZE ** 2);
  #keepsTotal = true;

  /** How much work the groups counted so far took. */
  get effort(): number {
    return this.#edges;
  }

  /**
   * Forgets every group counted so far. Each mine is weighted by the tilt, so that the likely totals are the ones
   * held most exactly. With no tilt no total is kept, which is far less work, and still tells what is certain.
   */
  reset(tilt?: number): void {
    const weights = this.#weights;
    this.#keepsTotal = tilt !== undefined;
    this.#nodes = this.#edges = 0;
    const perMine = tilt ?? 1;
    if (weights[WEIGHTS_PER_SIZE + 1] === perMine) return;
    weights[0] = 1;
    for (let at = WEIGHTS_PER_SIZE; at < weights.length; at++) {
      const oneFewer = at % WEIGHTS_PER_SIZE === 0 ? 0 : weights[at - WEIGHTS_PER_SIZE - 1];
      weights[at] = weights[at - WEIGHTS_PER_SIZE] + oneFewer * perMine;
    }
  }

  /** No number of the group may be broken. */
  count(group: Group, frontier: Frontier, deadline: Deadline): GroupCount | Limit {
    const plan = this.#plan;
    plan.begin(group, frontier, this.#keepsTotal);
    this.#keys = grown(this.#keys, plan.words);
    this.#keys.fill(0, 0, plan.words);
    this.#forward = grown(this.#forward, this.#nodes + 1);
    const nodeStarts = [this.#nodes];
    const edgeStarts = [this.#edges];
    let layer = this.#nodes++;
    let logScale = 0;
    this.#forward[layer] = 1;
    for (const box of group.boxes) {
      const next = this.#nodes;
      plan.enter(box);
      const limit = this.#advance(layer, box, deadline);
      if (limit) return limit;
      layer = next;
      nodeStarts.push(layer);
      edgeStarts.push(this.#edges);
      logScale += rescale(this.#forward, layer, this.#nodes);
    }
    nodeStarts.push(this.#nodes);
    const totals = range(this.#nodes - layer).map((node) => this.#keys[node * plan.words]);
    const fewest = Math.min(...totals);
    const ways = zeros(Math.max(...totals) - fewest + 1);
    for (let index = 0; index < totals.length; index++) ways[totals[index] - fewest] = this.#forward[layer + index];
    return { fewest, ways, logScale, group, edgeStarts, nodeStarts, totals };
  }

  /** Each box's chance of a mine in a cell, given the ways that the rest of the board has for each total. */
  risks({ group: { boxes }, fewest, edgeStarts, nodeStarts, totals }: GroupCount, rest: readonly number[]): number[] {
    this.#backward = grown(this.#backward, this.#nodes);
    const forward = this.#forward;
    const backward = this.#backward;
    const links = this.#links;
    const weights = this.#weights;
    for (let index = 0; index < totals.length; index++)
      backward[nodeStarts[boxes.length] + index] = rest[totals[index] - fewest];
    const risks: number[] = new Array(boxes.length);
    for (let box = boxes.length - 1; box >= 0; box--) {
      const size = boxes[box].spots.length;
      for (let node = nodeStarts[box]; node < nodeStarts[box + 1]; node++) backward[node] = 0;
      let mined = 0;
      let clear = 0;
      for (let at = 2 * edgeStarts[box], end = 2 * edgeStarts[box + 1]; at < end; at += 2) {
        const mines = links[at + 1] & ((1 << MINE_BITS) - 1);
        const onward = weights[size * WEIGHTS_PER_SIZE + mines] * backward[links[at + 1] >> MINE_BITS];
        const through = forward[links[at]] * onward;
        backward[links[at]] += onward;
        mined += through * mines;
        clear += through * (size - mines);
      }
      risks[box] = shareOf(mined, clear);
      rescale(backward, nodeStarts[box], nodeStarts[box + 1]);
    }
    return risks;
  }

  /** Makes the next layer, by giving one box each number of mines that its numbers allow. */
  #advance(from: number, { spots, seenBy }: Box, deadline: Deadline): Limit | undefined {
    const { words, slots, room, opened, perMine } = this.#plan;
    const first = this.#nodes;
    const size = spots.length;
    const most = (first - from) * (size + 1);
    if (this.#edges + most * words > MOST_EDGES) return "memory";
    const tableBits = 32 - Math.clz32(most);
    this.#table = grown(this.#table, 1 << tableBits);
    this.#forward = grown(this.#forward, first + most);
    this.#links = grown(this.#links, 2 * (this.#edges + most));
    const table = this.#table;
    const forward = this.#forward;
    const links = this.#links;
    const keys = this.#keys;
    const nextKeys = grown(this.#nextKeys, (most + 1) * words);
    for (let bucket = 0; bucket < 1 << tableBits; bucket++) table[bucket] = -1;
    let made = 0;
    let at = 2 * this.#edges;
    for (let node = from, key = 0; node < first; node++, key += words) {
      if ((node + 1) % NODES_PER_DEADLINE_CHECK === 0 && deadline()) return "time";
      let least = 0;
      let greatest = size;
      for (let index = 0; index < seenBy.length; index++) {
        const slot = slots[seenBy[index]];
        const need = ((keys[key + (slot >> 5)] + opened[slot >> 5]) >> (slot & 31)) & 15;
        greatest = Math.min(greatest, need);
        least = Math.max(least, need - room[seenBy[index]]);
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
        const entered = first + table[bucket];
        forward[entered] += forward[node] * this.#weights[size * WEIGHTS_PER_SIZE + mines];
        links[at++] = node;
        links[at++] = (entered << MINE_BITS) | mines;
      }
    }
    this.#nextKeys = keys;
    this.#keys = nextKeys;
    this.#nodes += made;
    this.#edges = at >> 1;
    return undefined;
  }
}

function isSameKey(keys: Int32Array, one: number, other: number, words: number): boolean {
  for (let word = 0; word < words; word++) if (keys[one * words + word] !== keys[other * words + word]) return false;
  return true;
}

/** Its buffers are reused, since a guess weighs a hundred positions. */
export const counter = new GroupCounter();
