import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { glyphRows } from "../../common/grid.js";
import { memoized, range } from "../../common/lists.js";
import { type Random, seeded } from "../../common/random.js";
import { Refusal } from "../../common/refusal.js";
import { type SolvedPuzzle, UNKNOWN } from "../rules/puzzle.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { chooseGivens, type Recipe } from "./givens.js";
import { hasRoomFor, placeFleet, talliesFor } from "./placing.js";

/** Effort is counted, never timed, so that a seed gives the same puzzle, or the same refusal, on any machine. */
const FIRST_EFFORT = 40_000_000;
const PROBE_EFFORT = 4 * FIRST_EFFORT;
const LAST_EFFORT = 100 * FIRST_EFFORT;
/** What a candidate costs before anything is deduced. */
const SETUP_EFFORT = 2000;

export function generateShips(recipe: Recipe, name: string, random: Random, deadline = NO_DEADLINE): SolvedPuzzle {
  const { width, height, fleet, level } = recipe;
  if (!hasRoomFor(fleet, recipe)) throw new Refusal(`the fleet does not fit on a ${width}x${height} board`);
  // A rare level must not fail one puzzle of a batch by bad luck, so a fixed seed decides whether it can be reached.
  const found =
    findPuzzle(recipe, FIRST_EFFORT, random, deadline) ??
    (findPuzzle(recipe, PROBE_EFFORT, seeded("probe"), deadline) && findPuzzle(recipe, LAST_EFFORT, random, deadline));
  if (found) return { game: "ships", name, ...found };
  throw new Refusal(
    `no ${level} puzzle was found for this fleet on a ${width}x${height} board; try another level or a larger board`,
  );
}

/** A new reasoner costs a fifth of the time of an easy puzzle, so all the candidates of a batch share one. */
const reasonerFor = memoized(
  ({ width, height, fleet }: Recipe) => new Reasoner({ fleet, rows: range(height), columns: range(width) }),
);

/** Tries candidates until the effort is spent. A random draw and a change to the board each count as a look at every line. */
function findPuzzle(recipe: Recipe, effort: number, random: Random, deadline: Deadline) {
  const { width, height, fleet } = recipe;
  const reasoner = reasonerFor(recipe);
  const { board } = reasoner;
  let draws = 0;
  const counted: Random = (bound) => {
    draws++;
    return random(bound);
  };
  for (let spent = 0; spent < effort; draws = 0) {
    const solution = placeFleet(recipe, fleet, counted);
    const clues = { fleet, ...talliesFor(recipe, solution) };
    board.restart(clues);
    const { version } = board;
    const chosen = chooseGivens(reasoner, solution, recipe, random, deadline);
    if (chosen) {
      const givens = solution.map(() => UNKNOWN);
      for (const cell of chosen.cells) givens[cell] = solution[cell];
      const rowsOf = (cells: readonly string[]) => glyphRows({ width, cells });
      return { ...clues, givens: rowsOf(givens), solution: rowsOf(solution), ...chosen.grade };
    }
    spent += SETUP_EFFORT + (draws + board.version - version) * (width + height);
  }
  return undefined;
}
