import { isDecisive } from "../solver/deductions.js";
import type { Frontier } from "../solver/frontier.js";
import { type Clue, clueAt, concluding, type MinesStep, type MinesTechnique } from "./step.js";

export const allFound: MinesTechnique = {
  name: "all-found",
  title: "All mines found",
  level: "easy",
  rank: 0,
  sentence: "A number already touches as many mines as it shows, so its other neighbours are safe.",
  lesson:
    "A number counts the mines in the eight cells around it, and a flag marks a mine that has been found. The lit " +
    "number touches as many flags as it shows, so it can have no more mines. After each new flag, look at every " +
    "number that the flag touches.",
  find: (frontier, numbers) => stepsAt(frontier, numbers, false),
};

export const allMines: MinesTechnique = {
  name: "all-mines",
  title: "No cell to spare",
  level: "easy",
  rank: 0,
  sentence: "A number has only as many covered neighbours as it needs mines, so they are all mines.",
  lesson:
    "A cell is covered until you uncover it. Count the covered cells around the lit number, flagged ones included. " +
    "There are just as many as it shows, so each one is a mine. The commonest case is a 1 that touches only one " +
    "covered cell.",
  find: (frontier, numbers) => stepsAt(frontier, numbers, true),
};

const stepsAt = (frontier: Frontier, numbers: readonly number[], areMines: boolean): MinesStep[] =>
  numbers
    .filter((spot) => isDecisive(frontier, spot) && frontier.need[spot] > 0 === areMines)
    .map((spot) => singleStep(clueAt(frontier, spot)));

/** The step of a number that is decisive. */
export function singleStep(clue: Clue): MinesStep {
  const conclusion = concluding(clue.unknown, clue.need > 0);
  return {
    technique: clue.need > 0 ? allMines : allFound,
    clues: [clue],
    ...conclusion,
    links: () => [{ kind: "settles", clue, gets: [], conclusion }],
  };
}
