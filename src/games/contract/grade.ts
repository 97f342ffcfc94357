import { LEVELS, type Level } from "./technique.js";

export interface Grade {
  readonly difficulty: Level;
  /** The level, from 1 to 4, and a fraction that grows with the work. */
  readonly rating: number;
}

/** `middling` is the work that takes a rating half way to the next level. */
export function gradeOf(difficulty: Level, work: number, middling: number): Grade {
  const thousandths = Math.floor((1000 * work) / (work + middling));
  return { difficulty, rating: (1000 * (LEVELS.indexOf(difficulty) + 1) + thousandths) / 1000 };
}

/** What dropping some givens does to a puzzle's level, as a clause. */
export function levelChange(before: Level | undefined, after: Level | undefined): string {
  if (!before || !after) return "the level may rise";
  return before === after ? `the level stays ${before}` : `the level goes from ${before} to ${after}`;
}
