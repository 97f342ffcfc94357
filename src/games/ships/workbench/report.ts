import { cellsWhere, placeOf, toCells } from "../../common/grid.js";
import { Refusal } from "../../common/refusal.js";
import { plural } from "../../common/words.js";
import type { SolveOptions, SolveReport } from "../../contract/solve-report.js";
import { explanationJson, explanationText } from "../../contract/solve-report.js";
import { markingsOf } from "../coach/advice.js";
import type { ShipsExplanation } from "../coach/explain.js";
import { explain } from "../coach/explain.js";
import { drawBoard } from "../formats/board.js";
import { cellNames } from "../rules/labels.js";
import type { Clues } from "../rules/puzzle.js";
import { isGiven, isShip, type ShipsPuzzle, sizeOf, viewOf } from "../rules/puzzle.js";
import type { ShipsCommand } from "../rules/types.js";
import { causeOfNoSolution } from "../setter/solvable.js";
import type { Census } from "../solver/search/search.js";
import { solve } from "../solver/solve.js";
import { remedyFor } from "./remedy.js";

function differences({ solutions }: Census<string[]>): number[] {
  if (solutions.length < 2) return [];
  const [one, other] = solutions.map(toCells);
  return cellsWhere(one, (glyph, cell) => isShip(glyph) !== isShip(other[cell]));
}

function censusText(puzzle: ShipsPuzzle, census: Census<string[]>, isCounted: boolean): string {
  const { count, solutions, timedOut } = census;
  const board = solutions.length > 0 ? `\n${drawBoard(viewOf(puzzle, toCells(solutions[0])))}` : "";
  if (timedOut) return `timed out, so this is incomplete; ${plural(count, "solution")} found so far\n${board}`;
  if (count === 0) return `no solution: ${causeOfNoSolution(puzzle)}\n`;
  if (count === 1) return `one solution\n${board}`;
  return `${isCounted ? count : "several"} solutions; two of them differ at ${cellNames(sizeOf(puzzle), differences(census))}\n${board}`;
}

/** The solver's play: the explained steps, and then the rest of a solution. */
function movesOf(clues: Clues, solution: readonly string[], { steps }: ShipsExplanation): ShipsCommand[] {
  const explained = new Set(steps.flatMap(({ ship, water }) => [...ship, ...water]));
  const rest = (wantsShip: boolean) =>
    cellsWhere(
      toCells(solution),
      (glyph, cell) => isShip(glyph) === wantsShip && !isGiven(clues, cell) && !explained.has(cell),
    );
  return [...steps, { ship: rest(true), water: rest(false) }].flatMap(markingsOf);
}

export function reportShips(
  puzzle: ShipsPuzzle,
  { count, explain: explains, repair, deadline }: SolveOptions,
): SolveReport {
  const census = solve(puzzle, count ? Infinity : 2, deadline);
  const explanation = explains ? explain(puzzle, deadline) : undefined;
  const timedOut =
    census.timedOut || (explanation !== undefined && !explanation.difficulty && census.count > 0 && deadline());
  const shortfall =
    census.count > 1
      ? "the rest differs from one solution to another"
      : "no argument short enough to read was found in time";
  const remedy = repair ? remedyFor(puzzle, census, deadline) : undefined;
  return {
    json: {
      solutions: census.timedOut ? null : census.count,
      solution: census.solutions[0] ?? null,
      timedOut,
      ...(census.timedOut && { found: census.count }),
      ...(census.count === 0 && !census.timedOut && { cause: causeOfNoSolution(puzzle) }),
      ...(census.count > 1 && {
        otherSolution: census.solutions[1],
        differences: differences(census).map((cell) => placeOf(sizeOf(puzzle), cell)),
      }),
      ...remedy?.json,
      ...(explanation && explanationJson(sizeOf(puzzle), explanation)),
    },
    text: () =>
      censusText(puzzle, census, count === true) +
      (remedy?.text() ?? "") +
      (explanation && census.count > 0 ? explanationText(explanation, shortfall) : ""),
    commands() {
      if (census.count === 0) throw new Refusal("no solution was found, so there is nothing to record");
      return movesOf(puzzle, census.solutions[0], explanation ?? explain(puzzle, deadline));
    },
  };
}
