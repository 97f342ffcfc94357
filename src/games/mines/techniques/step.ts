import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import type { Technique } from "../../contract/technique.js";
import type { Finding } from "../../contract/tutor.js";
import { FLAG, SAFE_MARK } from "../rules/puzzle.js";
import { type Frontier, MINED, SAFE, UNKNOWN } from "../solver/frontier.js";
import type { Link } from "./links.js";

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
export interface MinesStep extends Conclusion {
  readonly technique: MinesTechnique;
  readonly clues: readonly Clue[];
  /** Whether it rests on every mine found so far, and not only on those around its clues. */
  readonly usesCount?: boolean;
  /** For a step that may be long, how many links it has, so that the shortest can be picked without making them. */
  readonly length?: number;
  /** Its reasoning, which is worked out only when it is shown. */
  links(): Link[];
}

export interface MinesTechnique extends Technique {
  /** Techniques of one rank are equally easy to see. */
  readonly rank: number;
  /** Whether a change far from a number can give that number a step. */
  readonly reachesFar?: boolean;
  /** The steps that start from these numbers. No technique of a lower rank may have one. */
  find(frontier: Frontier, numbers: readonly number[], deadline: Deadline): MinesStep[];
}

export const cellsOf = (frontier: Frontier, spots: readonly number[]): number[] =>
  spots.map((spot) => frontier.cellOf(spot));

export function clueAt(frontier: Frontier, spot: number): Clue {
  const [unknown, found, cleared]: number[][] = [[], [], []];
  for (const step of frontier.neighbourSteps) {
    const state = frontier.state[spot + step];
    const list = state === UNKNOWN ? unknown : state === MINED ? found : state === SAFE ? cleared : undefined;
    list?.push(frontier.cellOf(spot + step));
  }
  return { cell: frontier.cellOf(spot), need: frontier.need[spot], unknown, found, cleared };
}

export const linksIn = (steps: readonly MinesStep[]): number =>
  sum(steps.map((step) => step.length ?? step.links().length));

export const settledIn = ({ safe, mines }: Conclusion): number[] => [...mines, ...safe];

export const concluding = (cells: readonly number[], areMines: boolean): Conclusion =>
  areMines ? { safe: [], mines: cells } : { safe: cells, mines: [] };

export const ghostsOf = ({ safe, mines }: Conclusion): [cell: number, glyph: string][] => [
  ...mines.map((cell): [number, string] => [cell, FLAG]),
  ...safe.map((cell): [number, string] => [cell, SAFE_MARK]),
];

export const findingsOf = ({ mines, safe }: MinesStep): Finding[] => [
  ...mines.map((cell) => ({ cell, value: "mine" })),
  ...safe.map((cell) => ({ cell, value: "safe" })),
];
