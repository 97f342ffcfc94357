import { afterChecks, type Deadline } from "../../common/deadline.js";
import { cellsWhere, glyphRows, toCells } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import { Refusal } from "../../common/refusal.js";
import { markingsOf } from "../coach/advice.js";
import type { ShipsExplanation } from "../coach/explain.js";
import { withShapes } from "../rules/layout.js";
import {
  type Clues,
  isGiven,
  isShip,
  type ShipsPuzzle,
  type SolvedPuzzle,
  sizeOf,
  UNKNOWN,
  viewOf,
} from "../rules/puzzle.js";
import type { ShipsCommand } from "../rules/types.js";
import { hasRoomFor } from "../setter/placing.js";
import { DIRECT_TECHNIQUES } from "../techniques/index.js";
import { directSteps } from "../techniques/technique.js";
import { clauseOf } from "../techniques/telling.js";
import { take } from "./board/known.js";
import { Reasoner } from "./board/reasoner.js";
import { search } from "./search/search.js";

export { explain } from "../coach/explain.js";

export interface Answer {
  /** How many solutions there are, up to the limit; at least this many if time ran out. */
  readonly count: number;
  /** The first two, as rows of shapes. */
  readonly solutions: readonly string[][];
  readonly timedOut: boolean;
}

const drawSolution = (clues: Clues, cells: readonly string[]): string[] =>
  glyphRows({ width: clues.columns.length, cells: withShapes(viewOf(clues, cells)) });

export function solve(clues: Clues, limit: number, deadline: Deadline): Answer {
  const { count, solutions, timedOut } = search(Reasoner.of(clues), limit, deadline);
  return { count, solutions: solutions.map((cells) => drawSolution(clues, cells)), timedOut };
}

/** Why a puzzle that has no solution has none. */
export function causeOfNoSolution(clues: Clues): string {
  const { width, height } = sizeOf(clues);
  const cells = sum(clues.fleet);
  for (const [axis, tallies] of [
    ["row", clues.rows],
    ["column", clues.columns],
  ] as const) {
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
    if (step.breaks) return lead + clauseOf(reasoner, step).clause + note;
    take(reasoner.board, step);
  }
}

/** In units of the search's deadline checks. */
const UNIQUENESS_EFFORT = 200;

/** A format without solutions loses nothing, unless the clues leave open which one the setter meant. */
export function omitsSolution(puzzle: ShipsPuzzle): string | undefined {
  // A graded puzzle has one solution.
  if (!puzzle.solution || puzzle.difficulty) return undefined;
  const { count, timedOut } = search(Reasoner.of(puzzle), 2, afterChecks(UNIQUENESS_EFFORT));
  return count > 1 || timedOut ? "the solution, which may not be the only one" : undefined;
}

/** The solver's play: the explained steps, and then the rest of a solution. */
export function movesOf(clues: Clues, solution: readonly string[], { steps }: ShipsExplanation): ShipsCommand[] {
  const explained = new Set(steps.flatMap(({ ship, water }) => [...ship, ...water]));
  const rest = (wantsShip: boolean) =>
    cellsWhere(
      toCells(solution),
      (glyph, cell) => isShip(glyph) === wantsShip && !isGiven(clues, cell) && !explained.has(cell),
    );
  return [...steps, { ship: rest(true), water: rest(false) }].flatMap(markingsOf);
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
