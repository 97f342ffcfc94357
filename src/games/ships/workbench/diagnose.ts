import type { Deadline } from "../../common/deadline.js";
import { cellsWhere } from "../../common/grid.js";
import { plural } from "../../common/words.js";
import type { Diagnosis, Suggestion } from "../../contract/workbench.js";
import { settle } from "../coach/grade.js";
import { cellName } from "../rules/labels.js";
import { type Clues, isShip, SHIP, type ShipsPuzzle, sizeOf, UNKNOWN, WATER } from "../rules/puzzle.js";
import { within } from "../solver/board/effort.js";
import { solve } from "../solver/solve.js";
import { appraisalOf } from "./appraise.js";
import { type Given, givenCells, withoutGivens } from "./givens.js";
import { oddestFirst, type Pool, tellingCells } from "./pool.js";
import { findRepair, poolOf } from "./repair.js";

/** In deadline checks. */
const OPEN_EFFORT = 60;
const NEEDLESS_EFFORT = 30;
const REPAIR_EFFORT = 100;
/** With very many solutions a repair is long, and only its first given is shown, so little goes on shortening it. */
const HASTE = 0.1;

/** Whether a puzzle with one solution still has only one without these givens. */
function canSpare(clues: Clues, cells: readonly number[], deadline: Deadline): boolean {
  const { count, timedOut } = solve(withoutGivens(clues, cells), 2, within(NEEDLESS_EFFORT, deadline));
  return count === 1 && !timedOut;
}

/** The givens that a puzzle with one solution can do without: each on its own, and some that can all go at once. */
export function needlessGivens(clues: Clues, deadline: Deadline): { each: number[]; together: number[] } {
  const each = givenCells(clues).filter((cell) => !deadline() && canSpare(clues, [cell], deadline));
  const together = each.slice(0, 1);
  for (const cell of each.slice(1))
    if (!deadline() && canSpare(clues, [...together, cell], deadline)) together.push(cell);
  return { each, together };
}

/** The cells that are ship in one solution and water in another, and those that a little searching leaves in doubt. */
export function openCells(pool: Pool, deadline: Deadline): { open: number[]; doubtful: number[] } {
  const [first] = pool.solutions;
  const isOpen = new Uint8Array(first.length);
  const compare = (solutions: readonly string[]) => {
    for (const other of solutions) {
      for (let cell = 0; cell < first.length; cell++)
        if ((other[cell] === WATER) !== (first[cell] === WATER)) isOpen[cell] = 1;
    }
  };
  compare(pool.solutions);
  const unproved: number[] = [];
  const isSpent = within(OPEN_EFFORT, deadline);
  for (const cell of pool.isComplete ? [] : settle(pool.clues, "medium", deadline)) {
    if (isOpen[cell]) continue;
    const found = isSpent() ? undefined : pool.find([{ cell, glyph: isShip(first[cell]) ? WATER : SHIP }], 1, isSpent);
    compare(found?.solutions ?? []);
    if (!found?.isComplete) unproved.push(cell);
  }
  return { open: cellsWhere(isOpen, Boolean), doubtful: unproved.filter((cell) => !isOpen[cell]) };
}

export const givenName = (clues: Clues, { cell, glyph }: Given): string =>
  `${glyph === WATER ? "water" : glyph} at ${cellName(sizeOf(clues), cell)}`;

function bestToAdd(pool: Pool, wanted: string | undefined, deadline: Deadline): Suggestion {
  const repair = findRepair(pool, wanted, within(REPAIR_EFFORT, deadline), pool.isComplete ? 1 : HASTE);
  const solution = repair?.solution ?? wanted ?? oddestFirst(pool.solutions)[0];
  const telling = tellingCells(solution, pool.solutions);
  const cell = telling.find((each) => repair?.givens.some((given) => given.cell === each)) ?? telling[0];
  const given = { cell, glyph: solution[cell] };
  const more = repair ? repair.givens.length - 1 : undefined;
  const effect =
    more === undefined ? "" : more === 0 ? ", to leave one solution" : `, then ${plural(more, "more", "more")}`;
  return { ...given, text: `Add ${givenName(pool.clues, given)}${effect}.` };
}

function bestToDrop(clues: Clues, deadline: Deadline): Suggestion | undefined {
  const glyphs = clues.givens.join("");
  // Water says least, so it is the likeliest to be needless.
  const cells = givenCells(clues).sort((a, b) => Number(isShip(glyphs[a])) - Number(isShip(glyphs[b])));
  const cell = cells.find((each) => !deadline() && canSpare(clues, [each], deadline));
  if (cell === undefined) return undefined;
  return {
    cell,
    glyph: UNKNOWN,
    text: `Drop ${givenName(clues, { cell, glyph: glyphs[cell] })}, which is not needed.`,
  };
}

export function diagnose(puzzle: ShipsPuzzle, deadline: Deadline): Diagnosis {
  const answer = solve(puzzle, 2, deadline);
  const appraisal = appraisalOf(puzzle, answer);
  const { solutions } = appraisal;
  if (solutions === "one") {
    const suggestion = bestToDrop(puzzle, deadline);
    const isTight = !suggestion && givenCells(puzzle).length > 0 && !deadline();
    return { ...appraisal, open: [], suggestion, remark: isTight ? "No given was found to be needless." : undefined };
  }
  if (solutions !== "several") return { ...appraisal, open: [] };
  const pool = poolOf(puzzle, answer.solutions, deadline);
  const count = pool.isComplete ? pool.solutions.length : undefined;
  const { open, doubtful } = openCells(pool, deadline);
  const cells = { open: [...open, ...doubtful], isOpenExact: doubtful.length === 0 };
  return { ...appraisal, count, ...cells, suggestion: bestToAdd(pool, puzzle.solution?.join(""), deadline) };
}
