import { attempt, Refusal } from "../games/common/refusal.js";
import { printable } from "../games/common/words.js";
import { gameCalled } from "../games/contract/define.js";
import { abilityOf } from "../games/contract/game.js";
import type { Command, Puzzle } from "../games/contract/types.js";
import { jsonLine } from "../games/reading/json.js";
import type { Job } from "../machines/work.js";

export interface Asking {
  readonly count?: boolean;
  readonly explain?: boolean;
  readonly repair?: boolean;
  readonly record?: boolean;
  readonly timeout?: number;
  readonly isJson: boolean;
}

export interface Answer {
  /** What to print, unless the puzzle was refused. */
  readonly text?: string;
  /** For a layout that the solver played. */
  readonly won?: boolean | null;
  /** The puzzle and the solver's play, if they are to be recorded. */
  readonly play?: { readonly puzzle: Puzzle; readonly commands: readonly Command[] };
  readonly problem?: string;
}

/** All that `solve` does for one puzzle, words included, so that threads share the whole of it. */
export const answer: Job<{ puzzle?: Puzzle } & Asking, Answer> = (
  { puzzle, count, explain, repair, record, timeout, isJson },
  { deadlineIn },
) => {
  if (!puzzle) return {};
  const game = gameCalled(puzzle.game);
  const solution = attempt(() =>
    abilityOf(game, "solve")(puzzle, { count, explain, repair, deadline: deadlineIn(timeout) }),
  );
  if (solution instanceof Refusal) return { problem: solution.message };
  const { json, won } = solution;
  const text = isJson ? jsonLine({ name: puzzle.name, ...json }) : `${printable(puzzle.name)}: ${solution.text()}`;
  const play = record
    ? attempt(() => ({ commands: solution.commands(), puzzle: game.prepare(puzzle, deadlineIn()) }))
    : undefined;
  return { text, won, ...(play instanceof Refusal ? { problem: play.message } : { play }) };
};
