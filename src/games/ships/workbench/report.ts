import { cellsWhere, placeOf, toCells } from "../../common/grid.js";
import { Refusal } from "../../common/refusal.js";
import { plural } from "../../common/words.js";
import type { SolveOptions, SolveReport } from "../../contract/solve-report.js";
import { explanationJson, explanationText } from "../../contract/solve-report.js";
import { drawBoard } from "../formats/board.js";
import { cellNames } from "../rules/labels.js";
import { isShip, type ShipsPuzzle, sizeOf, viewOf } from "../rules/puzzle.js";
import { type Answer, causeOfNoSolution, explain, movesOf, solve } from "../solver/solve.js";
import { remedyFor } from "./remedy.js";

function differences({ solutions }: Answer): number[] {
  if (solutions.length < 2) return [];
  const [one, other] = solutions.map(toCells);
  return cellsWhere(one, (glyph, cell) => isShip(glyph) !== isShip(other[cell]));
}

function answerText(puzzle: ShipsPuzzle, answer: Answer, isCounted: boolean): string {
  const { count, solutions, timedOut } = answer;
  const board = solutions.length > 0 ? `\n${drawBoard(viewOf(puzzle, toCells(solutions[0])))}` : "";
  if (timedOut) return `timed out, so this is incomplete; ${plural(count, "solution")} found so far\n${board}`;
  if (count === 0) return `no solution: ${causeOfNoSolution(puzzle)}\n`;
  if (count === 1) return `one solution\n${board}`;
  return `${isCounted ? count : "several"} solutions; two of them differ at ${cellNames(sizeOf(puzzle), differences(answer))}\n${board}`;
}

export function reportShips(
  puzzle: ShipsPuzzle,
  { count, explain: explains, repair, deadline }: SolveOptions,
): SolveReport {
  const answer = solve(puzzle, count ? Infinity : 2, deadline);
  const explanation = explains ? explain(puzzle, deadline) : undefined;
  const timedOut =
    answer.timedOut || (explanation !== undefined && !explanation.difficulty && answer.count > 0 && deadline());
  const shortfall =
    answer.count > 1
      ? "the rest differs from one solution to another"
      : "no argument short enough to read was found in time";
  const remedy = repair ? remedyFor(puzzle, answer, deadline) : undefined;
  return {
    json: {
      solutions: answer.timedOut ? null : answer.count,
      solution: answer.solutions[0] ?? null,
      timedOut,
      ...(answer.timedOut && { found: answer.count }),
      ...(answer.count === 0 && !answer.timedOut && { cause: causeOfNoSolution(puzzle) }),
      ...(answer.count > 1 && {
        otherSolution: answer.solutions[1],
        differences: differences(answer).map((cell) => placeOf(sizeOf(puzzle), cell)),
      }),
      ...remedy?.json,
      ...(explanation && explanationJson(sizeOf(puzzle), explanation)),
    },
    text: () =>
      answerText(puzzle, answer, count === true) +
      (remedy?.text() ?? "") +
      (explanation && answer.count > 0 ? explanationText(explanation, shortfall) : ""),
    commands() {
      if (answer.count === 0) throw new Refusal("no solution was found, so there is nothing to record");
      return movesOf(puzzle, answer.solutions[0], explanation ?? explain(puzzle, deadline));
    },
  };
}
