import type { Deadline } from "../common/deadline.js";
import type { Advice, Argument } from "./coach.js";
import type { GameTypes } from "./types.js";

/** What a cell is: one of the game's `rules.values`. */
export interface Finding {
  readonly cell: number;
  readonly value: string;
}

/** A position, and the easiest step from it. */
export interface Drill<T extends GameTypes = GameTypes> {
  readonly technique: string;
  /** A puzzle's JSON with no answer in it. What is known so far is in it as givens or flags. */
  readonly position: T["file"];
  readonly cells: readonly Finding[];
  readonly advice: Advice<T["command"]>;
  /** In a first lesson, the rule that this step teaches and what to do with it. */
  readonly rule?: string;
}

/** Why an answer holds, why it is wrong, or why it could only be a guess. */
export interface Assessment extends Argument {
  readonly isProved: boolean;
}

/** Makes exercises, and marks them. */
export interface Tutor<T extends GameTypes = GameTypes> {
  /** The first lesson: steps through one small puzzle, which teach the rules. */
  readonly primer: () => Drill<T>[];
  /** Drill number `index` of a technique that has a lesson. It depends on the arguments alone. */
  readonly drill: (technique: string, seed: string, index: number, deadline: Deadline) => Drill<T>;
  /** What a player faced before a move, less any wrong marks, as a drill. There is none if nothing could be proved. */
  readonly drillAt: (view: T["view"], deadline: Deadline, move?: T["move"]) => Drill<T> | undefined;
  readonly viewOf: (position: T["file"]) => T["view"];
  readonly assess: (position: T["file"], answer: Finding, deadline: Deadline) => Assessment;
}
