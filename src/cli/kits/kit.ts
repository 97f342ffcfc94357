import type { AnyMachineSnapshot, AnyStateMachine } from "xstate";
import type { Play } from "../../events/play.js";
import type { BoardStyle } from "../../games/board-style.js";
import type { Advice } from "../../games/coach.js";
import type { Deadline } from "../../games/deadline.js";
import type { Game } from "../../games/game.js";
import type { Command, GameTypes } from "../../games/types.js";
import type { Controls } from "../screen/controls.js";
import type { Style } from "../terminal/style.js";

export interface SolveOptions {
  readonly count?: boolean;
  readonly explain?: boolean;
  readonly deadline: Deadline;
}

export interface Solution {
  readonly json: object;
  text(): string;
  /** The moves that `--record` saves. It throws a Refusal if there are none. */
  commands(): readonly Command[];
}

/** A game, with all that the terminal needs to show it. */
export interface Kit<T extends GameTypes = GameTypes, F = T["file"], V = T["view"]> {
  readonly game: Game<T>;
  readonly prompts: AnyStateMachine;
  /** What to ask in a state of `prompts`. */
  prompt(snapshot: AnyMachineSnapshot): string;
  drawBoard(view: V, styles?: BoardStyle): string;
  /** Anything that the typed game shows before the advice's own words. */
  drawAdvice?(view: V, advice: Advice, styles: BoardStyle): string;
  /** The colour of each glyph in the typed game. */
  glyphStyle(glyph: string): Style;
  /** What is said when the game is won or lost. */
  ending(play: Play): string;
  /** An ID that gives a friend the same board. */
  share?(play: Play): string | undefined;
  readonly asksInitials: boolean;
  readonly controls: Controls<V>;
  solve(puzzle: F, options: SolveOptions): Solution;
  print?(puzzles: readonly F[], paper: string, deadline: () => Deadline): Promise<Uint8Array>;
}
