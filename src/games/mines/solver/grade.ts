import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { type Grade, gradeOf as gradeOfWork } from "../../contract/grade.js";
import type { Level } from "../../contract/technique.js";
import { dimensionsOf, type MinesFile, minesOf, positionView, startOf } from "../rules/puzzle.js";
import { Frontier } from "./frontier.js";
import { CHAIN, GROUP, PAIR, SINGLE, Sweeper, WHOLE } from "./sweeper.js";

/** By level: the hardest deduction that a generated puzzle may need. */
export const LEVEL_RUNGS = { easy: SINGLE, medium: PAIR, hard: CHAIN, expert: WHOLE };

/** By the sweeper's rung: its level, and the work of one step. */
const RUNG_LEVELS: readonly Level[] = ["easy", "medium", "hard", "hard", "expert", "expert", "expert"];
const RUNG_WORK = [1, 5, 8, 15, 10, 40, 40];
/** The work that rates halfway through a level. */
const MIDDLING_WORK = 100;

/** Whether a sweep needed what a level promises: a chain for hard, and a group or the count with numbers for expert. */
export const needs = ({ stalls }: Sweeper, level: Level): boolean =>
  level === "easy" || stalls.some(({ rung }) => rung === LEVEL_RUNGS[level] || (level === "expert" && rung === GROUP));

export function gradeOfSweep({ stalls, singles }: Sweeper): Grade {
  const hardest = stalls.reduce((most, { rung }) => Math.max(most, rung), 0);
  const work = singles * RUNG_WORK[SINGLE] + sum(stalls.map(({ rung }) => RUNG_WORK[rung]));
  return gradeOfWork(RUNG_LEVELS[hardest], work, MIDDLING_WORK);
}

/** A sweeper at the start of a layout, or on the numbers of a position. */
export function sweeperOn(puzzle: MinesFile): { frontier: Frontier; sweeper: Sweeper } {
  if (!("layout" in puzzle)) {
    const frontier = Frontier.of(positionView(puzzle));
    return { frontier, sweeper: new Sweeper(frontier) };
  }
  const frontier = Frontier.of(dimensionsOf(puzzle));
  const isMine = new Uint8Array(frontier.state.length);
  for (const cell of minesOf(puzzle.layout)) isMine[frontier.spotOf(cell)] = 1;

  const start = startOf(puzzle);
  if (start !== undefined) frontier.prove(frontier.spotOf(start), false);
  return { frontier, sweeper: new Sweeper(frontier, isMine) };
}

/** There is no grade for a layout that needs a guess, or for a position that has several layouts. */
export function gradeOf(puzzle: MinesFile, deadline: Deadline): Grade | undefined {
  const { sweeper } = sweeperOn(puzzle);
  return sweeper.sweepUpTo(WHOLE, deadline) ? gradeOfSweep(sweeper) : undefined;
}
