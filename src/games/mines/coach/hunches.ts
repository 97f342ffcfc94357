import { countBits } from "../../common/bits.js";
import { NO_DEADLINE } from "../../common/deadline.js";
import type { Level } from "../../contract/technique.js";
import { forcedByCount } from "../solver/certain.js";
import type { Frontier } from "../solver/frontier.js";
import { MINED, OPEN } from "../solver/frontier.js";
import { clueAt } from "../techniques/step.js";

/** How often a hunch may pass one drill. Over many drills, each passes far fewer. */
const MOST_LUCK = 1 / 3;

/** What a glance shows of a covered cell: totals over the numbers that touch it. */
interface Glance {
  readonly spot: number;
  numbers: number;
  shown: number;
  need: number;
  room: number;
  /** A number's crowding is the mines that it needs for each of its covered cells. */
  crowding: number;
  mostCrowding: number;
}

/** A way to rank covered cells with no reasoning. A guesser flags or uncovers one that ranks highest, or lowest. */
type Hunch = (cell: Glance, frontier: Frontier) => number;

const countBeside = (state: number, { spot }: Glance, frontier: Frontier, steps = frontier.neighbourSteps) =>
  steps.filter((step) => frontier.state[spot + step] === state).length;

const AT_EVERY_LEVEL: readonly Hunch[] = [
  () => 0,
  ({ spot }, { around }) => countBits(around[spot]),
  ({ numbers }) => numbers,
  ({ shown, numbers }) => shown / numbers,
];

const AT_EASY: readonly Hunch[] = [
  ...AT_EVERY_LEVEL,
  (cell, frontier) => countBeside(MINED, cell, frontier),
  (cell, frontier) => countBeside(OPEN, cell, frontier, [-frontier.stride, -1, 1, frontier.stride]),
];

/** These weigh mines against covered cells. For the easy techniques, that is the very reasoning. */
const ABOVE_EASY: readonly Hunch[] = [
  ...AT_EVERY_LEVEL,
  ({ need }) => need,
  ({ room, numbers }) => room / numbers,
  ({ room, need }) => room - need,
  ({ crowding }) => crowding,
  ({ crowding, numbers }) => crowding / numbers,
  ({ mostCrowding }) => mostCrowding,
];

function glancesAt(frontier: Frontier): Map<number, Glance> {
  const glances = new Map<number, Glance>();
  for (const number of frontier.numbers) {
    if (frontier.around[number] === 0) continue;
    const { need, found, unknown } = clueAt(frontier, number);
    for (const spot of frontier.spotsIn(number)) {
      const glance = glances.get(spot) ?? {
        spot,
        numbers: 0,
        shown: 0,
        need: 0,
        room: 0,
        crowding: 0,
        mostCrowding: 0,
      };
      glances.set(spot, glance);
      glance.numbers++;
      glance.shown += need + found.length;
      glance.need += need;
      glance.room += unknown.length;
      glance.crowding += need / unknown.length;
      glance.mostCrowding = Math.max(glance.mostCrowding, need / unknown.length);
    }
  }
  return glances;
}

/** By how much, in all, the hunches find a certain cell more often than they may. */
export function luckIn(frontier: Frontier, level: Level): number {
  const certain = forcedByCount(frontier, NO_DEADLINE);
  const glances = glancesAt(frontier);
  // Picking a cell that no number touches is a hunch too.
  if ([...certain.keys()].some((spot) => !glances.has(spot))) return Infinity;
  const seen = [...glances.values()];
  let luck = 0;
  for (const hunch of level === "easy" ? AT_EASY : ABOVE_EASY) {
    const ranks = seen.map((cell) => hunch(cell, frontier));
    for (const extreme of [Math.min(...ranks), Math.max(...ranks)]) {
      const picked = seen.filter((_, index) => Math.abs(ranks[index] - extreme) < 1e-9);
      const hits = (isMine: boolean) => picked.filter(({ spot }) => certain.get(spot) === isMine).length;
      luck += Math.max(Math.max(hits(true), hits(false)) / picked.length - MOST_LUCK, 0);
    }
  }
  return luck;
}
