import type { Deadline } from "../../common/deadline.js";
import { type Layout, minesOf } from "../rules/puzzle.js";
import type { MinesCommand } from "../rules/types.js";
import { type Frontier, MINED } from "../solver/frontier.js";
import { sweeperOn } from "../solver/grade.js";
import { bestGuess } from "../solver/guessing/best.js";
import { WHOLE } from "../solver/sweeper.js";
import type { MinesStep } from "../techniques/step.js";
import { findingsOf } from "../techniques/step.js";
import type { Guessed } from "./walkthrough.js";
import { Walkthrough } from "./walkthrough.js";

export interface Playthrough {
  readonly won: boolean;
  readonly guesses: number;
  readonly timedOut: boolean;
  /** The moves, in the order that the explanation has them. Some uncover a cell that a spread has already opened. */
  commands(): MinesCommand[];
}

const MOST_CELLS_IN_OPENING = 16;
const MOST_OPENINGS = 50_000;
/** Games begin in much the same few ways, so a batch works out each early guess once. */
const openings = new Map<string, number>();

/** Gives nothing if time runs out, since a guess that was cut short may not be the best. */
function guessIn(frontier: Frontier, deadline: Deadline): number | undefined {
  const { width, height, mines, proved, state, need } = frontier;
  const known = (spot: number) => `${spot}:${state[spot] === MINED ? "mine" : need[spot]}`;
  const key = proved.length <= MOST_CELLS_IN_OPENING ? `${width}x${height}/${mines} ${proved.map(known).sort()}` : "";
  const spot = openings.get(key) ?? bestGuess(frontier, deadline)?.spot;
  if (spot === undefined || deadline()) return undefined;
  if (key && openings.size < MOST_OPENINGS) openings.set(key, spot);
  return spot;
}

function commandsOf(move: MinesStep | Guessed): MinesCommand[] {
  if ("advice" in move) return [{ type: "uncover", cell: move.cell }];
  return findingsOf(move).map(({ cell, value }) => ({ type: value === "mine" ? "flag" : "uncover", cell }));
}

/** Plays a layout as a player would: by proof where there is one, and by the best guess where there is none. */
export function autoplay(puzzle: Layout, deadline: Deadline): Playthrough {
  const { frontier, sweeper } = sweeperOn(puzzle);
  const mines = minesOf(puzzle.layout);
  let guesses = 0;
  const ending = (won: boolean, timedOut: boolean): Playthrough => ({
    won,
    guesses,
    timedOut,
    // A play that was finished in time is written out whole.
    commands: () =>
      Array.from(
        new Walkthrough(puzzle).moves(() => deadline() && timedOut),
        commandsOf,
      ).flat(),
  });
  while (!sweeper.sweepUpTo(WHOLE, deadline)) {
    const spot = guessIn(frontier, deadline);
    if (spot === undefined) return ending(false, true);
    guesses++;
    if (mines.includes(frontier.cellOf(spot))) return ending(false, false);
    frontier.prove(spot, false);
  }
  return ending(true, false);
}
