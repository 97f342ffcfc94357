import { type SolvedPuzzle, STANDARD } from "./puzzle.js";

const starter = (name: string, clues: Omit<SolvedPuzzle, "game" | "name" | "fleet">): SolvedPuzzle => ({
  game: "ships",
  name,
  fleet: STANDARD.fleet,
  ...clues,
});

/** The puzzles that the menu offers to a newcomer. Each has exactly one solution. */
export const STARTERS: readonly SolvedPuzzle[] = [
  starter("puzzle1", {
    rows: [3, 1, 3, 0, 2, 1],
    columns: [3, 2, 0, 3, 1, 1],
    givens: ["?.????", "??????", "??????", "??????", "??????", "????o?"],
    solution: ["o..^.o", "...+..", "<>.v..", "......", "<>....", "....o."],
  }),
  starter("puzzle2", {
    rows: [1, 3, 1, 2, 1, 2],
    columns: [3, 1, 1, 1, 3, 1],
    givens: ["????^?", "??????", "??????", "??????", "v?????", "??????"],
    solution: ["....^.", "<>..+.", "....v.", "^.o...", "v.....", "...o.o"],
  }),
  starter("puzzle3", {
    rows: [2, 1, 2, 0, 4, 1],
    columns: [3, 1, 1, 4, 0, 1],
    givens: ["??????", "???+??", "o?????", "??????", "??????", "??????"],
    solution: [".o.^..", "...+..", "o..v..", "......", "^.<>.o", "v....."],
  }),
];
