import type { Deadline } from "../../common/deadline.js";
import type { Size } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import { capitalised, isOrAre, plural } from "../../common/words.js";
import type { Frame, Technique } from "../../contract/technique.js";
import { cellName, cellNames } from "../rules/labels.js";
import { FLAG, SAFE_MARK } from "../rules/puzzle.js";
import { MINED, SAFE, type Survey, UNKNOWN } from "../solver/survey.js";

/** A number, and what was known of the covered cells around it when a step was found. */
export interface Clue {
  readonly cell: number;
  /** How many of the `unknown` cells are mines. */
  readonly need: number;
  readonly unknown: readonly number[];
  readonly found: readonly number[];
  readonly cleared: readonly number[];
}

export interface Conclusion {
  readonly safe: readonly number[];
  readonly mines: readonly number[];
}

/** One use of a technique, in cells. */
export interface Step extends Conclusion {
  readonly technique: MinesTechnique;
  readonly clues: readonly Clue[];
  /** Whether it rests on every mine found so far, and not only on those around its clues. */
  readonly usesCount?: boolean;
  /** For a step that may be long, how many links it has, so that the shortest can be picked with no words made. */
  readonly length?: number;
  /** Its words and pictures, which are made only when they are shown. */
  frames(): Frame[];
}

export interface MinesTechnique extends Technique {
  /** Techniques of one rank are equally easy to see. */
  readonly rank: number;
  /** Whether a change far from a number can give that number a step. */
  readonly reachesFar?: boolean;
  /** The steps that start from these numbers. No technique of a lower rank may have one. */
  find(survey: Survey, numbers: readonly number[], deadline: Deadline): Step[];
}

export const cellsOf = (survey: Survey, spots: readonly number[]): number[] => spots.map((spot) => survey.cellOf(spot));

export function clueAt(survey: Survey, spot: number): Clue {
  const [unknown, found, cleared]: number[][] = [[], [], []];
  for (const step of survey.neighbourSteps) {
    const state = survey.state[spot + step];
    const list = state === UNKNOWN ? unknown : state === MINED ? found : state === SAFE ? cleared : undefined;
    list?.push(survey.cellOf(spot + step));
  }
  return { cell: survey.cellOf(spot), need: survey.need[spot], unknown, found, cleared };
}

export const linksIn = (steps: readonly Step[]): number =>
  sum(steps.map((step) => step.length ?? step.frames().length));

export const settledIn = ({ safe, mines }: Conclusion): number[] => [...mines, ...safe];

export const concluding = (cells: readonly number[], areMines: boolean): Conclusion =>
  areMines ? { safe: [], mines: cells } : { safe: cells, mines: [] };

export const ghostsOf = ({ safe, mines }: Conclusion): [cell: number, glyph: string][] => [
  ...mines.map((cell): [number, string] => [cell, FLAG]),
  ...safe.map((cell): [number, string] => [cell, SAFE_MARK]),
];

export const nameOf = (size: Size, { cell, need, found }: Clue): string =>
  `the ${need + found.length} at ${cellName(size, cell)}`;

/** "The 3 at B2 has a mine at A1 and needs 2 more" */
export function needOf(size: Size, clue: Clue): string {
  const { need, found } = clue;
  const name = capitalised(nameOf(size, clue));
  if (found.length === 0) return `${name} needs ${plural(need, "mine")}`;
  return `${name} has ${found.length === 1 ? "a mine" : "mines"} at ${cellNames(size, found)} and needs ${need} more`;
}

/** "A1 is a mine, and A2 and A3 are safe" */
export function verdictOn(size: Size, { safe, mines }: Conclusion): string {
  const areMines = mines.length > 0 && `${cellNames(size, mines)} ${mines.length === 1 ? "is a mine" : "are mines"}`;
  const areSafe = safe.length > 0 && `${cellNames(size, safe)} ${isOrAre(safe.length)} safe`;
  return areMines && areSafe ? `${areMines}, and ${areSafe}` : areMines || areSafe || "";
}
