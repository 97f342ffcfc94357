import type { Deadline } from "../../deadline.js";
import { glyphRows } from "../../grid.js";
import { seeded } from "../../random.js";
import { Refusal } from "../../refusal.js";
import { LEVELS, type Level } from "../../technique.js";
import { eitherOf } from "../../words.js";
import { type ShipsPuzzle, type SolvedPuzzle, sizeOf, UNKNOWN } from "../puzzle.js";
import { withSolution } from "../solve.js";
import { appraise } from "./appraise.js";
import { givenCells, givensFrom, withGivens, withoutGivens } from "./givens.js";
import { LevelSeeker } from "./level-seeker.js";
import type { Pool } from "./pool.js";
import { findRepair, poolOf, type Repair } from "./repair.js";

/** In deadline checks, for each level. */
const LEVEL_EFFORT = 1500;
/** A setter who asks for a puzzle will wait longer for a short repair than one who only asks if it is sound. */
const PATIENCE = 5;

/** Adds the fewest givens found that leave one solution, of a level if one is named. All else is kept. */
export function complete(file: ShipsPuzzle, level: Level | undefined, seed: string, deadline: Deadline): SolvedPuzzle {
  // A board with every cell filled in is a picture with its tallies, and no puzzle.
  const isSolved = !file.givens.join("").includes(UNKNOWN);
  const draft = isSolved ? withoutGivens(withSolution(file, deadline), givenCells(file)) : file;
  const pool = poolOf(draft, [withSolution(draft, deadline).solution], deadline);
  const repair = findRepair(pool, draft.solution?.join(""), deadline, PATIENCE);
  if (!repair) throw new Refusal("no givens that leave one solution were found within the time limit");
  const seek = (each: Level) => seekLevel(pool, repair, each, seed, deadline);
  const givens = level ? seek(level) : repair.givens;
  if (!givens) {
    const others = LEVELS.filter((each) => each !== level && seek(each));
    throw new Refusal(
      `no choice of added givens was found that makes this puzzle ${level}; it can be ${eitherOf(others)}`,
    );
  }
  const { game, name, fleet, rows, columns } = draft;
  const solution = glyphRows({ ...sizeOf(draft), cells: [...repair.solution] });
  const puzzle = withGivens({ game, name, fleet, rows, columns, givens: draft.givens, solution }, givens);
  const { difficulty, rating } = appraise(puzzle, deadline);
  return { ...puzzle, ...(difficulty && { difficulty, rating }) };
}

function seekLevel(pool: Pool, { givens, solution }: Repair, level: Level, seed: string, deadline: Deadline) {
  let checks = 0;
  const counted = () => ++checks > 0 && deadline();
  const seeker = new LevelSeeker(pool, solution, level, seeded("complete", seed, level), counted);
  const cells = seeker.seek(
    givens.map(({ cell }) => cell),
    () => counted() || checks > LEVEL_EFFORT,
  );
  return cells && givensFrom(solution, cells);
}
