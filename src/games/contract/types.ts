import type { Grid, Size } from "../common/grid.js";

export type Status = "playing" | "won" | "lost" | "gave-up";

/** What a file describes. It is plain JSON, and may still lack what play needs. */
export interface Puzzle {
  readonly game: string;
  readonly name: string;
}

/** What the player asks for, in the imperative. */
export type Command = { readonly type: string; readonly [field: string]: unknown };

/** What happened, in the past tense. Moves are what a log holds. */
export type Move = { readonly type: string; readonly [field: string]: unknown };

/** Only what the player may see. A cell's number is `row * width + column`. */
export interface View extends Size {
  readonly cells: readonly string[];
}

/** A game's types travel as one bundle, so that a `Play<MinesTypes>` takes only Minesweeper's commands. */
export interface GameTypes {
  /** A puzzle as it is read, and one that is ready to play. */
  readonly file: Puzzle;
  readonly puzzle: Puzzle;
  readonly board: Grid;
  readonly command: Command;
  readonly move: Move;
  readonly view: View;
}

/** For code that serves every game: any game's types can be passed as this, and are then seen as `GameTypes`. */
// biome-ignore lint/suspicious/noExplicitAny: TypeScript has no other way to say "some game's types".
export type AnyTypes = any;

/** The types of a game whose files are ready to play, and whose board hides nothing. */
export interface PlainTypes<P extends Puzzle, B extends Grid, C extends Command, M extends Move> extends GameTypes {
  readonly file: P;
  readonly puzzle: P;
  readonly board: B;
  readonly view: B;
  readonly command: C;
  readonly move: M;
}
