import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { placeOf, toCells } from "../../common/grid.js";
import { listOf } from "../../common/words.js";
import { levelChange } from "../../contract/grade.js";
import { drawBoard } from "../formats/board.js";
import { cellNames } from "../rules/labels.js";
import { withShapes } from "../rules/layout.js";
import type { ShipsPuzzle } from "../rules/puzzle.js";
import { isShip, SHIP, sizeOf, UNKNOWN, viewOf, WATER } from "../rules/puzzle.js";
import type { Census } from "../solver/search/search.js";
import { givenName, withoutGivens } from "./givens.js";
import { levelOf, needlessGivens } from "./needless.js";
import { findRepair, witnessesOf } from "./repair.js";
import { spreadOf } from "./spread.js";

/** In deadline checks: what finding one level may take. */
const LEVEL_EFFORT = 5000;

/** What a setter can do about a puzzle. Its words take searches of their own, and so are made only when shown. */
export interface Remedy {
  readonly json: object;
  text(): string;
}

function repairing(puzzle: ShipsPuzzle, { solutions }: Census<string[]>, deadline: Deadline): Remedy {
  const witnesses = witnessesOf(puzzle, solutions);
  const repair = findRepair(puzzle, witnesses, deadline);
  const givens = repair.givens.toSorted((a, b) => a.cell - b.cell);
  const placed = givens.map(({ cell, glyph }) => {
    const [row, column] = placeOf(sizeOf(puzzle), cell);
    return { row, column, glyph };
  });
  return {
    json: { repair: repair.isProved ? placed : null },
    text() {
      const { open, isOpenExact } = spreadOf(puzzle, witnesses, repair, deadline);
      const given = puzzle.givens.join("");
      const cells = toCells(solutions[0]).map((glyph, cell) =>
        isShip(given[cell]) ? given[cell] : isShip(glyph) ? SHIP : WATER,
      );
      for (const cell of open) cells[cell] = UNKNOWN;
      const board = drawBoard(viewOf(puzzle, withShapes(viewOf(puzzle, cells))));
      const names = givens.map((each) => givenName(puzzle, each));
      const advice = repair.isProved
        ? `To leave one solution, give ${listOf(names, { most: Infinity })}.`
        : "No repair was found in time.";
      return `\nThe solutions ${isOpenExact ? "differ" : "may differ"} wherever this has ${UNKNOWN}:\n\n${board}\n${advice}\n`;
    },
  };
}

/** The givens that can go, sorted by what the loss of each does to the level. */
function trimmingText(puzzle: ShipsPuzzle, deadline: Deadline): string {
  const { each, together } = needlessGivens(puzzle, deadline);
  if (each.length === 0) return "";
  const before = levelOf(puzzle, afterChecks(LEVEL_EFFORT, deadline));
  const changeWithout = (cells: number[]) =>
    levelChange(before, before && levelOf(withoutGivens(puzzle, cells), afterChecks(LEVEL_EFFORT, deadline), before));
  const names = (cells: number[], joiner: string) => cellNames(sizeOf(puzzle), cells, joiner);
  const changes = each.map((cell) => changeWithout([cell]));
  const lines = [...new Set(changes)].map((change) => {
    const cells = each.filter((_, index) => changes[index] === change);
    return `  ${cells.length > 1 ? "any one of those" : "the given"} at ${names(cells, "or")}: ${change}\n`;
  });
  if (together.length > 1) lines.push(`  those at ${names(together, "and")} together: ${changeWithout(together)}\n`);
  return `\nIt still has one solution without\n${lines.join("")}`;
}

export function remedyFor(puzzle: ShipsPuzzle, census: Census<string[]>, deadline: Deadline): Remedy {
  if (census.count > 1) return repairing(puzzle, census, deadline);
  return { json: {}, text: () => (census.count === 1 && !census.timedOut ? trimmingText(puzzle, deadline) : "") };
}
