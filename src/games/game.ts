import type { Draft } from "immer";
import type { GenericSchema } from "valibot";
import type { Coach } from "./coach.js";
import type { Format } from "./format.js";
import type { CellChange, Grid } from "./grid.js";
import type { Setter } from "./setter.js";

export type Status = "playing" | "won" | "lost" | "gave-up";

/** What a file describes. It is plain JSON, and may still lack what play needs. */
export interface Puzzle {
  readonly game: string;
  readonly name: string;
}

/** What the player asks for, in the imperative. */
export interface Command {
  readonly type: string;
}

/** What happened, in the past tense. Moves are what a log holds. */
export interface Move {
  readonly type: string;
}

/** Only what the player may see. A cell's number is `row * width + column`. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly string[];
}

/** An ordinary "no", with a reason that the player can read. */
export interface Refusal {
  readonly refused: string;
}

export const refuse = (refused: string): Refusal => ({ refused });

export const isRefusal = (value: object | null): value is Refusal => value !== null && "refused" in value;

/** Says when time is up. Games are handed one because they may not read a clock. */
export type Deadline = () => boolean;

export const NO_DEADLINE: Deadline = () => false;

/** A deadline that counts how often it is asked, for work whose result must not depend on the machine. */
export function afterChecks(checks: number): Deadline {
  let asked = 0;
  return () => ++asked > checks;
}

export interface Rules<P = Puzzle, B extends Grid = Grid, C = Command, M = Move, V = View> {
  /** Check the puzzle and the moves of a log, which may come from anywhere. */
  readonly puzzleSchema: GenericSchema<unknown, P>;
  readonly moveSchema: GenericSchema<unknown, M>;
  start(puzzle: P): B;
  decide(board: B, command: C): M | Refusal;
  /** Returns the changes that take the move back, or null if nothing can. A refusal changes nothing. */
  evolve(board: Draft<B>, move: M): CellChange[] | null | Refusal;
  status(board: B): Exclude<Status, "gave-up">;
  view(board: B, status: Status): V;
  describe(view: V, move: M): string;
  /** The heading under which records are kept. */
  category(puzzle: P): { size: string; level: string };
}

/** Everything that the engine knows of a game. `F` is a puzzle as read, `P` one that is ready to play. */
export interface Game<F = Puzzle, P = Puzzle, B extends Grid = Grid, C = Command, M = Move, V = View> {
  readonly name: string;
  readonly title: string;
  readonly rules: Rules<P, B, C, M, V>;
  readonly coach: Coach<B, C, M, V>;
  readonly setter: Setter<F, P>;
  readonly jsonSchema: GenericSchema<unknown, F>;
  readonly formats: readonly Format<F>[];
  /** Throws an InputError if the puzzle cannot be played. */
  prepare(puzzle: F, deadline: Deadline): P;
}
