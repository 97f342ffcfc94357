import type { Command, Deadline, Move, View } from "./game.js";
import type { Grid } from "./grid.js";

export const AIDS = ["hint", "check", "odds"] as const;
export type Aid = (typeof AIDS)[number];

export interface Advice<C = Command> {
  readonly text: string;
  /** The lines of a longer argument. */
  readonly details?: readonly string[];
  /** The cells that the advice is about, and the cells that it rests on. */
  readonly cells?: readonly number[];
  readonly basis?: readonly number[];
  /** What to play to follow it. */
  readonly commands?: readonly C[];
  /** Each cell's chance of a mine; null where it is open. */
  readonly odds?: readonly (number | null)[];
}

export interface Question<V = View> {
  readonly view: V;
  /** The step at which each cell last changed. */
  readonly changedAt: ReadonlyMap<number, number>;
  readonly deadline: Deadline;
}

export const VERDICTS = ["proved", "forced-guess", "needless-guess", "blunder"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  readonly verdict: Verdict;
  /** The chance that the move was wrong; null if time ran out before it was known. */
  readonly risk: number | null;
  readonly leastRisk?: number;
  readonly text: string;
  /** The lines of a longer argument. */
  readonly details?: readonly string[];
  readonly timedOut?: true;
}

/** It is left out of a review's counts. */
export const UNJUDGED: Judgement = {
  verdict: "forced-guess",
  risk: null,
  timedOut: true,
  text: "Nothing could be proved in time.",
};

/** A number for the end of a review. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly value: number;
}

/** A game's reasoning. It is given views, so it cannot peek. */
export interface Coach<B extends Grid = Grid, C = Command, M = Move, V = View> {
  readonly aids: readonly Aid[];
  advise(aid: Aid, question: Question<V>): Advice<C>;
  /** A judge may remember what it has proved, so take a new one after an undo. */
  judge(): { weigh(view: V, move: M, deadline: Deadline): Judgement | undefined };
  /** Whether making this move and taking it back shows the player something hidden. */
  reveals(move: M): boolean;
  /** Whether a move was only made on the way to the next one, and so is not judged. */
  leadsTo(move: M, next: M): boolean;
  /** Figures on a game that is over, and so has no secrets. */
  figures(board: B, played: { moves: readonly M[]; ms: number }): Figure[];
}

export const adviceLines = ({ text, details = [] }: Advice): string[] => [text, ...details.map((line) => `  ${line}`)];
