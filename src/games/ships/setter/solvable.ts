import type { Deadline } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { type Clues, type ShipsPuzzle, type SolvedPuzzle, sizeOf, UNKNOWN } from "../rules/puzzle.js";
import { take } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { solve } from "../solver/solve.js";
import { DIRECT_TECHNIQUES } from "../techniques/index.js";
import { directSteps } from "../techniques/technique.js";
import { clauseOf } from "../techniques/telling.js";
import { hasRoomFor } from "./placing.js";

/** Why a puzzle that has no solution has none. */
export function causeOfNoSolution(clues: Clues): string {
  const { width, height } = sizeOf(clues);
  const cells = sum(clues.fleet);
  for (const [axis, tallies] of Object.entries({ row: clues.rows, column: clues.columns })) {
    const total = sum(tallies.map((tally) => tally ?? 0));
    if (total > cells || (total < cells && !tallies.includes(null))) {
      return `the ${axis} tallies add up to ${total}, but the fleet of this ${width}x${height} board (${clues.fleet.join(" ")}) has ${cells} cells`;
    }
  }
  if (!hasRoomFor(clues.fleet, { width, height })) return `the fleet does not fit on a ${width}x${height} board`;
  const reasoner = Reasoner.of(clues);
  for (let taken = 0; ; taken++) {
    const steps = DIRECT_TECHNIQUES.flatMap((technique) => [...directSteps(reasoner, technique)]);
    const step = steps.find((each) => each.breaks) ?? steps[0];
    if (!step) return "no placing of the fleet meets every tally and given";
    const lead = taken > 0 ? "once the forced cells are filled in, " : "";
    const note = clues.givens.join("").includes(UNKNOWN) ? "" : " (an empty cell is ?, and . is water)";
    if (step.breaks) return lead + clauseOf(reasoner, step) + note;
    take(reasoner.board, step);
  }
}

/** A puzzle needs a solution to be played, since giving up shows it. */
export function withSolution(puzzle: ShipsPuzzle, deadline: Deadline): SolvedPuzzle {
  if (puzzle.solution) return { ...puzzle, solution: puzzle.solution };
  const { solutions, timedOut } = solve(puzzle, 1, deadline);
  if (solutions.length > 0) return { ...puzzle, solution: solutions[0] };
  throw new Refusal(
    timedOut
      ? "no solution was found within the time limit; add the solution to the file, or more givens"
      : `the puzzle has no solution: ${causeOfNoSolution(puzzle)}`,
  );
}
