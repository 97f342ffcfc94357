import type { Deadline } from "../../common/deadline.js";
import type { ExplainedStep } from "../../contract/explanation.js";
import { type Layout, minesOf } from "../rules/puzzle.js";
import type { MinesCommand } from "../rules/types.js";
import { type Frontier, MINED } from "../solver/frontier.js";
import { sweeperOn } from "../solver/grade.js";
import { bestGuess } from "../solver/guessing/best.js";
import { findOdds, proveCertain } from "../solver/odds.js";
import { DEDUCTIONS } from "../techniques/index.js";
import { explain } from "./explain.js";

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

const commandsOf = ({ rule, cells }: ExplainedStep): MinesCommand[] =>
  cells.map(({ cell, value }) => ({
    type: value === "mine" && DEDUCTIONS.some(({ name }) => name === rule) ? "flag" : "uncover",
    cell,
  }));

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
    commands: () => explain(puzzle, () => deadline() && timedOut).steps.flatMap(commandsOf),
  });
  while (!sweeper.sweep()) {
    frontier.dropSpentNumbers();
    const odds = findOdds(frontier, deadline);
    if (odds.kind !== "exact" || deadline()) return ending(false, true);
    const proved = frontier.proved.length;
    proveCertain(frontier, odds);
    if (frontier.proved.length > proved) continue;
    const spot = guessIn(frontier, deadline);
    if (spot === undefined) return ending(false, true);
    guesses++;
    if (mines.includes(frontier.cellOf(spot))) return ending(false, false);
    frontier.prove(spot, false);
  }
  return ending(true, false);
}
