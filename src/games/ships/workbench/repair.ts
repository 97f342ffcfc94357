import type { Deadline } from "../../common/deadline.js";
import { settle } from "../coach/grade.js";
import { isShip, type ShipsPuzzle } from "../rules/puzzle.js";
import { within } from "../solver/board/effort.js";
import { type Given, givensFrom, withGivens } from "./givens.js";
import { cellsToTell, oddestFirst, Pool, tellingCells } from "./pool.js";

/** How many solutions are taken in by the first search, and by each later one. */
const FIRST_CATCH = 200;
const LATER_CATCH = 20;
/** How many solutions are tried as the one to be left, when the puzzle names none. */
const MOST_TARGETS = 12;
/** In deadline checks: what one search may take, and what all of the looking for a shorter repair may. */
const SEARCH_EFFORT = 30;
const SHORTENING_EFFORT = 150;
/** A repair that picks its own solution has used what a sample of them shows. If it is longer than this, it stays so. */
const LONGEST_TO_SHORTEN = 4;
/** How many cells of rivals are compared for one check. */
const CELLS_PER_CHECK = 50_000;

export interface Repair {
  readonly givens: readonly Given[];
  /** The one solution that they leave, as one string of shapes. */
  readonly solution: string;
}

/** A pool that holds the setter's solution and those already found, and as many others as are quickly found. */
export function poolOf(puzzle: ShipsPuzzle, found: readonly (readonly string[])[], deadline: Deadline): Pool {
  const pool = new Pool(puzzle);
  if (puzzle.solution) pool.add(puzzle.solution.join(""));
  for (const solution of found) pool.add(solution.join(""));
  pool.find([], FIRST_CATCH, within(SEARCH_EFFORT, deadline));
  return pool;
}

/**
 * The fewest givens found that leave one solution: the setter's, if that is known, or else whichever takes fewest.
 * It gives nothing if time runs out before any repair is proved.
 */
export function findRepair(pool: Pool, wanted: string | undefined, deadline: Deadline, effort = 1): Repair | undefined {
  const first = firstRepair(pool, wanted, deadline);
  if (!first) return undefined;
  let best = pruned(pool, first, deadline);
  const isSpent = within(SHORTENING_EFFORT * effort, deadline);
  const mayShorten = wanted !== undefined || pool.isComplete || best.givens.length <= LONGEST_TO_SHORTEN;
  while (mayShorten && best.givens.length > 1 && !isSpent()) {
    const shorter = repairOfPool(pool, wanted, best.givens.length - 1, isSpent);
    if (!shorter) break;
    // Any solution that it still leaves joins the pool, so the next try is a better one.
    const { solutions, isComplete } = pool.find(shorter.givens, LATER_CATCH, isSpent);
    if (solutions.length > 1) continue;
    if (!isComplete) break;
    best = shorter;
  }
  return { ...best, givens: best.givens.toSorted((a, b) => a.cell - b.cell) };
}

/** Gives the most telling cell until one solution is left. */
function firstRepair(pool: Pool, wanted: string | undefined, deadline: Deadline): Repair | undefined {
  const givens: Given[] = [];
  for (let isComplete = pool.isComplete; !deadline(); ) {
    const left = pool.matching(givens);
    const solution = wanted ?? oddestFirst(left)[0];
    if (left.length === 1 && isComplete) return { givens, solution };
    // With no rival in sight and no proof either, any cell that is still open makes the next search easier.
    const open = left.length > 1 ? tellingCells(solution, left) : openShipsFirst(pool, givens, solution, deadline);
    if (open.length === 0) return deadline() ? undefined : { givens, solution };
    givens.push(...givensFrom(solution, [open[0]]));
    isComplete ||= pool.find(givens, LATER_CATCH, within(SEARCH_EFFORT, deadline)).isComplete;
  }
  return undefined;
}

function openShipsFirst({ clues }: Pool, givens: readonly Given[], solution: string, deadline: Deadline): number[] {
  const open = settle(withGivens(clues, givens), "medium", deadline);
  const ships = open.filter((cell) => isShip(solution[cell]));
  return ships.length > 0 ? [ships[ships.length >> 1]] : open;
}

/** Takes back each given that later ones made needless. */
function pruned(pool: Pool, { givens, solution }: Repair, deadline: Deadline): Repair {
  let kept = givens;
  for (const given of givens.slice(0, -1)) {
    const fewer = kept.filter((other) => other !== given);
    if (pool.leavesSeveral(fewer)) continue;
    if (pool.find(fewer, 2, within(SEARCH_EFFORT, deadline)).isComplete) kept = fewer;
  }
  return { givens: kept, solution };
}

/** At most `most` givens that leave only one of the solutions known so far. */
function repairOfPool(pool: Pool, wanted: string | undefined, most: number, isSpent: Deadline): Repair | undefined {
  const { solutions } = pool;
  let [compared, isOver] = [0, false];
  const spend = (rivals: number) => {
    for (compared += rivals * solutions[0].length; compared > 0 && !isOver; compared -= CELLS_PER_CHECK)
      isOver = isSpent();
    return isOver;
  };
  const targets = wanted ? [wanted] : oddestFirst(solutions).slice(0, MOST_TARGETS);
  for (const solution of targets) {
    const rivals = solutions.filter((other) => other !== solution);
    const cells = cellsToTell(solution, rivals, most, spend);
    if (cells) return { givens: givensFrom(solution, cells), solution };
  }
  return undefined;
}
