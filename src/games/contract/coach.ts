import type { Deadline } from "../common/deadline.js";
import type { Frame, Technique } from "./technique.js";
import type { Command, GameTypes, View } from "./types.js";

export const AIDS = ["hint", "check", "odds"] as const;
export type Aid = (typeof AIDS)[number];

/** A reason, as words and as pictures. */
export interface Argument {
  /** With `details`, the whole of it. */
  readonly text: string;
  readonly details?: readonly string[];
  /** The same, a link at a time. */
  readonly frames?: readonly Frame[];
  readonly technique?: string;
  /** The cells that it settles. */
  readonly cells?: readonly number[];
}

export interface Advice<C = Command> extends Argument {
  /** Where to look and the technique's name, which give no cell away. */
  readonly nudge?: Frame;
  /** The cells that it rests on. */
  readonly basis?: readonly number[];
  /** What to play to follow it. */
  readonly commands?: readonly C[];
  /** Each cell's chance of being the first of `rules.values`; null where it is open. */
  readonly odds?: readonly (number | null)[];
}

export interface Question<V = View> {
  readonly view: V;
  /** The step at which each cell last changed. */
  readonly changedAt: ReadonlyMap<number, number>;
  readonly deadline: Deadline;
}

/** From the best to the worst. */
export const VERDICTS = ["proved", "forced-guess", "needless-guess", "blunder"] as const;

/** A `follow-on` only follows from an earlier wrong move, and a `trial` or a `slip` was taken back. None is a new fault. */
export type Verdict = (typeof VERDICTS)[number] | "follow-on" | "trial" | "slip";

/** Its argument is the one that proved the move, that refutes it, or that a guess overlooked. */
export interface Judgement extends Argument {
  readonly verdict: Verdict;
  /** The chance that the move was wrong; null if time ran out before it was known. */
  readonly risk: number | null;
  readonly leastRisk?: number;
  readonly timedOut?: true;
}

/** The judgement when time runs out. It is left out of a review's counts. */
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

export const CLICKS = ["left", "right", "double"] as const;
export type Click = (typeof CLICKS)[number];

/** What the player did from when the game was under way until only a chore was left, and how long that took. */
export interface Effort<M> {
  readonly moves: readonly M[];
  /** The clicks that made no move. */
  readonly wasted?: readonly Click[];
  readonly ms: number;
}

/** A game's reasoning. It is given views, so it cannot peek. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** From the easiest to the hardest. */
  readonly techniques?: readonly Technique[];
  readonly advise: (aid: Aid, question: Question<T["view"]>) => Advice<T["command"]>;
  /**
   * Makes a judge, which is given one game's moves in order and is told of each undo. It may use the game's last view
   * to save a search, but never to change a verdict.
   */
  readonly judge?: (last: T["view"]) => {
    readonly weigh: (view: T["view"], move: T["move"], deadline: Deadline) => Judgement | undefined;
    readonly undone?: () => void;
  };

  /** Whether a move was only made on the way to the next one, and so is not judged. */
  readonly leadsTo?: (move: T["move"], next: T["move"]) => boolean;
  /** Figures on a game that is over, and so has no secrets. */
  readonly figures?: (board: T["board"], effort: Effort<T["move"]>) => Figure[];
  /** Those of the figures that players follow from game to game, with a short label for each. */
  readonly trends?: Readonly<Record<string, string>>;
}

export const argumentLines = ({ text, details = [] }: Argument): string[] => [
  text,
  ...details.map((line) => `  ${line}`),
];

/** The index of an argument's last link. One with no frames has a single link. */
export const lastLinkOf = (argument?: Argument): number => Math.max((argument?.frames?.length ?? 0) - 1, 0);
