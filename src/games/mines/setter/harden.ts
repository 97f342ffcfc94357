import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { pick, type Random } from "../../common/random.js";
import { LEVEL_RUNGS, needs } from "../solver/grade.js";
import { CHAIN, COUNT, HOLE } from "../solver/sweeper.js";
import type { Minefield } from "./minefield.js";

type HardLevel = "hard" | "expert";

/** On the three standard sizes, that is 2, 5 and 10 hard steps at hard, and 3, 8 and 15 at expert. */
const CELLS_PER_HARD_STEP = { hard: 48, expert: 32 };
/** The share of a game that may go by with no hard step, where the board has enough of them for that. */
const LONGEST_LULL = 0.22;
/** In hard steps: what it costs to miss the level, and what a lull as long as the whole game would cost. */
const [COST_OF_WRONG_LEVEL, COST_OF_LULL] = [2, 10];
const PERCENT_OF_MOVES_IN_LULLS = 80;
/** A board that still misses its level after so much effort gets a last run of moves, all aimed at a few spots. */
const [EFFORT_BEFORE_AIMING, MOVES_AIMED, SPOTS_AIMED_AT] = [300_000, 1500, 30];

/** A part of a game, as places in the order in which its spots are proved. */
interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** How far the game just played falls short of its level, and where it is easy for too long. */
function shortfallOf({ frontier, sweeper }: Minefield, level: HardLevel) {
  const cells = frontier.width * frontier.height;
  const wanted = Math.max(Math.round(cells / CELLS_PER_HARD_STEP[level]), 1);
  const hard = sweeper.stalls.filter(({ rung }) => rung >= HOLE && rung !== COUNT);
  // Holes are the commonest hard step by far, and would crowd out the others.
  const beyondHoles = hard.filter(({ rung }) => rung >= CHAIN).length;
  const longest = cells * Math.max(LONGEST_LULL, 1.1 / wanted);
  const lulls = [...hard.map(({ proved }) => proved), cells]
    .map((to, index): Stretch => ({ from: hard[index - 1]?.proved ?? 0, to }))
    .filter(({ from, to }) => to - from > longest);
  const hasLevel = needs(sweeper, level);
  const shortfall =
    Math.max(wanted - hard.length, 0) +
    Math.max(Math.ceil(wanted / 2) - beyondHoles, 0) +
    (hasLevel ? 0 : COST_OF_WRONG_LEVEL) +
    (COST_OF_LULL * sum(lulls.map(({ from, to }) => to - from - longest))) / cells;
  return { shortfall, hasLevel, lulls, order: frontier.proved.slice() };
}

/**
 * Moves one mine at a time, and keeps each move after which the board needs no guess and falls no further short of its
 * level. Once the board has the level at all, it goes on only until it has spent `effort`. The field must just have
 * been played, and is left so.
 */
export function harden(field: Minefield, level: HardLevel, effort: number, random: Random, deadline: Deadline): void {
  const play = () => {
    deadline();
    field.restart(0);
    return field.sweeper.sweepUpTo(LEVEL_RUNGS[level], deadline);
  };
  let best = shortfallOf(field, level);
  const [began, cells] = [field.effort, best.order.length];
  // A sparse board needs a hard step only near its start, where little is known, and the count only near its end.
  const few = Math.min(SPOTS_AIMED_AT, cells);
  const aim: Stretch = level === "hard" ? { from: 0, to: few } : { from: cells - few, to: cells };
  let aimed = 0;
  const goesOn = () => (best.hasLevel ? best.shortfall > 0 && field.effort < began + effort : aimed < MOVES_AIMED);
  while (goesOn() && !field.isSpent()) {
    const isAimed = !best.hasLevel && field.effort > began + EFFORT_BEFORE_AIMING;
    const isInLull = best.lulls.length > 0 && random(100) < PERCENT_OF_MOVES_IN_LULLS;
    const { from, to } = isAimed ? aim : isInLull ? pick(best.lulls, random) : { from: 0, to: cells };
    if (isAimed) aimed++;
    const moveBack = field.moveMineAt(best.order[from + random(to - from)]);
    if (!moveBack) continue;
    const next = play() && shortfallOf(field, level);
    if (next && next.shortfall <= best.shortfall && next.hasLevel >= best.hasLevel) best = next;
    else moveBack();
  }
  play();
}
