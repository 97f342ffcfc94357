import type { Draft } from "immer";
import type { GenericSchema } from "valibot";
import type { Deadline } from "../common/deadline.js";
import type { CellChange } from "../common/grid.js";
import { Refusal } from "../common/refusal.js";
import type { Command, GameTypes, Status } from "./types.js";

export interface Rules<T extends GameTypes = GameTypes> {
  /** Check the puzzle and the moves of a log, which may come from anywhere. */
  readonly puzzleSchema: GenericSchema<unknown, T["puzzle"]>;
  readonly moveSchema: GenericSchema<unknown, T["move"]>;
  /** What a cell may turn out to be: what is hunted, then what is not. */
  readonly values: readonly [string, string];
  readonly start: (puzzle: T["puzzle"]) => T["board"];
  /** Holds the rules. It gives no move for a command that would change nothing. */
  readonly decide: (board: T["board"], command: T["command"], deadline?: Deadline) => T["move"] | Refusal | undefined;
  /** Whether deciding on a command may take long, as laying mines does. */
  readonly isSlow?: (board: T["board"], command: T["command"]) => boolean;
  /**
   * Applies a move without judging it, and refuses only one that cannot be applied. It returns the changes that take
   * the move back, or null if nothing can.
   */
  readonly evolve: (board: Draft<T["board"]>, move: T["move"]) => CellChange[] | null | Refusal;
  readonly status: (board: T["board"]) => Exclude<Status, "gave-up">;
  /** Whether there is anything to think about yet. The clock waits until there is. */
  readonly isUnderWay: (board: T["board"]) => boolean;
  /** The command that ends a game in which only a formality is left. */
  readonly chore?: (board: T["board"]) => T["command"] | undefined;
  readonly view: (board: T["board"], status: Status) => T["view"];
  readonly describe: (view: T["view"], move: T["move"]) => string;
  /** The hidden answer as text, by which a puzzle is known under any name. It is empty until there is one. */
  readonly answer: (board: T["board"]) => string;
  /** The heading under which records are kept. */
  readonly category: (puzzle: T["puzzle"]) => { size: string; level: string };
}

/** For the last case of a switch. The types rule it out, but a caller without types can send anything. */
export const unknownCommand = (command: never): Refusal =>
  new Refusal(`There is no command ${JSON.stringify((command as Command).type)}.`);
