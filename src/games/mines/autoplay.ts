import type { Deadline } from "../deadline.js";
import { sweeperOn } from "./grade.js";
import { bestGuess } from "./logic/guess.js";
import { findOdds, proveCertain } from "./logic/odds.js";
import { MINED } from "./logic/survey.js";
import { type Layout, minesOf } from "./puzzle.js";
import type { MinesCommand } from "./types.js";

export interface Playthrough {
  readonly won: boolean;
  readonly guesses: number;
  readonly timedOut: boolean;
  /** The play, move by move. It names every safe cell, also those that a spread opens first. */
  commands(): MinesCommand[];
}

/** Plays a layout as a player would: by proof where there is one, and by the best guess where there is none. */
export function autoplay(puzzle: Layout, deadline: Deadline): Playthrough {
  const { survey, sweeper } = sweeperOn(puzzle);
  const mines = minesOf(puzzle.layout);
  let guesses = 0;
  const ending = (won: boolean, timedOut: boolean, fatal: number[] = []): Playthrough => ({
    won,
    guesses,
    timedOut,
    commands: () =>
      [...survey.proved, ...fatal].map((spot) => ({
        type: survey.state[spot] === MINED ? "flag" : "uncover",
        cell: survey.cellOf(spot),
      })),
  });
  while (!sweeper.sweep()) {
    survey.dropSpentNumbers();
    const odds = findOdds(survey, deadline);
    if (odds.kind !== "exact" || deadline()) return ending(false, true);
    const proved = survey.proved.length;
    proveCertain(survey, odds);
    if (survey.proved.length > proved) continue;
    const { spot } = bestGuess(survey, odds, deadline);
    guesses++;
    if (mines.includes(survey.cellOf(spot))) return ending(false, false, [spot]);
    survey.prove(spot, false);
  }
  return ending(true, false);
}
