import type { Draft } from "immer";
import type { GenericSchema } from "valibot";
import type { Deadline } from "../common/deadline.js";
import type { CellChange } from "../common/grid.js";
import type { Labels } from "../common/labels.js";
import { Refusal } from "../common/refusal.js";
import type { AnyTypes, Command, GameTypes, Move, Puzzle, Status } from "./types.js";
/** The first six members are all that a game needs. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** Check the puzzle and the moves of a log, which may come from anywhere. */
  readonly puzzleSchema: GenericSchema<unknown, T["puzzle"]>;
  readonly moveSchema: GenericSchema<unknown, T["move"]>;
  readonly start: (puzzle: T["puzzle"]) => T["board"];
  /** Judges a command, and returns its move or a Refusal. It returns nothing if the command would change nothing. */
  readonly decide: (board: T["board"], command: T["command"], deadline?: Deadline) => T["move"] | Refusal | undefined;
  /**
   * Applies a move without judging it, and refuses only one that cannot be applied. It returns the changes that take
   * the move back, or null if nothing can.
   */
  readonly evolve: (board: Draft<T["board"]>, move: T["move"]) => CellChange[] | null | Refusal;
  readonly status: (board: T["board"]) => Exclude<Status, "gave-up">;

  /** What the player may see. A game with nothing hidden on its board leaves it out. */
  readonly view?: (board: T["board"], status: Status) => T["view"];
  /** What a cell may turn out to be. A draft mark is one of these. */
  readonly values?: readonly string[];
  /** A move in a few words, for replays. */
  readonly describe?: (view: T["view"], move: T["move"]) => string;
  /** The heading under which records are kept. */
  readonly category?: (puzzle: T["puzzle"]) => { size: string; level: string };
  /** The hidden answer as text, by which a puzzle is known under any name. It is empty until there is one. */
  readonly answer?: (board: T["board"]) => string;
  /** Whether making this move and taking it back shows the player something hidden. */
  readonly reveals?: (move: T["move"]) => boolean;
  /** Whether deciding on a command may take so long that it belongs on another thread. */
  readonly isSlow?: (board: T["board"], command: T["command"]) => boolean;
  /** Whether there is anything to think about yet. The clock waits until there is. */
  readonly isUnderWay?: (board: T["board"]) => boolean;
  /** The command that ends a game in which only a formality is left. */
  readonly chore?: (board: T["board"]) => T["command"] | undefined;
  /** The puzzle that gives a friend the same game. There is none while it is still to be settled by the first move. */
  readonly puzzleOf?: (board: T["board"], puzzle: T["puzzle"]) => T["file"] | undefined;
  /** What may be shown of the puzzle while its game is unfinished. */
  readonly cluesOf?: (board: T["board"], puzzle: T["puzzle"]) => T["file"];
}

/** The cells that a move names, in the fields that moves usually have. */
export const cellsIn = ({ cell, cells }: Move): number[] =>
  [cells ?? cell].flat().filter((each) => typeof each === "number");

export const withoutSolution = <P extends Puzzle>({ solution, ...clues }: P & { solution?: unknown }) => clues;

export const withUsualRules = (rules: Rules<AnyTypes>, labels: Labels): Required<Rules<AnyTypes>> => ({
  view: (board) => board,
  values: [],
  describe: (view, move) => [move.type, ...cellsIn(move).map((cell) => labels.cell(view, cell))].join(" "),
  category(puzzle) {
    const { width, height } = rules.start(puzzle);
    return { size: `${width}x${height}`, level: puzzle.difficulty ?? "ungraded" };
  },
  answer: () => "",
  reveals: () => false,
  isSlow: () => false,
  isUnderWay: () => true,
  chore: () => undefined,
  puzzleOf: (_, puzzle) => puzzle,
  cluesOf: (_, puzzle) => withoutSolution(puzzle),
  ...rules,
});

/** For the last case of a switch. The types rule it out, but a caller without types can send anything. */
export const unknownCommand = (command: never): Refusal =>
  new Refusal(`There is no command ${JSON.stringify((command as Command).type)}.`);
