import { changedAt } from "../../src/events/play/history.js";
import { gameOf } from "../../src/games/contract/define.js";

import { STARTERS } from "../../src/games/ships/rules/starters.js";
import { carryOut, mines, newLog, playOf, readPuzzles, ships, viewOf } from "../../src/index.js";

export const never = () => false;

export const FIELD = {
  game: "mines",
  name: "field",
  layout: ["*.......", "........", ".......*", "...*....", "........", "....*...", "..*....."],
};

export const logOf = (puzzle) => newLog(puzzle.game === "ships" ? ships : mines, puzzle, new Date(0));

export const startOf = (puzzle = STARTERS[0]) => playOf(logOf(puzzle));

export const after = (play, ...commands) =>
  carryOut(
    play,
    commands.map((command) => ({ command })),
    0,
  ).play;

export const ask = (play, aid) =>
  gameOf(play).coach.advise(aid, { view: viewOf(play), changedAt: changedAt(play), deadline: never });

/** The one puzzle in a text, or the error in its place. */
export function readOne(content) {
  const [entry, ...others] = readPuzzles(Buffer.from(content));
  if (others.length > 0) throw new Error("the text has several puzzles");
  return entry instanceof Error ? entry : entry.puzzle;
}

/** The clues of a puzzle whose ships lie on either diagonal, and the same with one of its solutions named. */
export const TWO_WAYS = {
  game: "ships",
  fleet: [1, 1],
  rows: [1, 0, 1],
  columns: [1, 0, 1],
  givens: ["???", "???", "???"],
};
export const TWO_WAYS_SOLVED = { ...TWO_WAYS, name: "two", solution: ["o..", "...", "..o"] };
