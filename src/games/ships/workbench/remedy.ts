import type { Deadline } from "../../common/deadline.js";
import { placeOf } from "../../common/grid.js";
import { listOf } from "../../common/words.js";
import { drawBoard } from "../formats/board.js";
import { cellNames } from "../rules/labels.js";
import { withShapes } from "../rules/layout.js";
import { isShip, SHIP, type ShipsPuzzle, sizeOf, UNKNOWN, viewOf, WATER } from "../rules/puzzle.js";
import type { Answer } from "../solver/solve.js";
import { givenName, needlessGivens, openCells } from "./diagnose.js";
import { findRepair, poolOf } from "./repair.js";

/** What a setter can do about a puzzle. Its words take searches of their own, and so are made only when shown. */
export interface Remedy {
  readonly json: object;
  text(): string;
}

function repairing(puzzle: ShipsPuzzle, { solutions }: Answer, deadline: Deadline): Remedy {
  const pool = poolOf(puzzle, solutions, deadline);
  const givens = findRepair(pool, puzzle.solution?.join(""), deadline)?.givens;
  const repair = givens?.map(({ cell, glyph }) => {
    const [row, column] = placeOf(sizeOf(puzzle), cell);
    return { row, column, glyph };
  });
  return {
    json: { repair: repair ?? null },
    text() {
      const [open, given] = [new Set(openCells(pool, deadline).open), puzzle.givens.join("")];
      const cells = [...pool.solutions[0]].map((glyph, cell) =>
        open.has(cell) ? UNKNOWN : isShip(given[cell]) ? given[cell] : isShip(glyph) ? SHIP : WATER,
      );
      const board = drawBoard(viewOf(puzzle, withShapes(viewOf(puzzle, cells))));
      const names =
        givens &&
        listOf(
          givens.map((each) => givenName(puzzle, each)),
          { most: Infinity },
        );
      const advice = names ? `To leave one solution, give ${names}.` : "No repair was found in time.";
      return `\nThe solutions found differ wherever this has ${UNKNOWN}:\n\n${board}\n${advice}\n`;
    },
  };
}

function trimmingText(puzzle: ShipsPuzzle, deadline: Deadline): string {
  const { each, together } = needlessGivens(puzzle, deadline);
  if (each.length === 0) return "";
  const names = (cells: number[], joiner: string) => cellNames(sizeOf(puzzle), cells, joiner);
  if (together.length === each.length)
    return `\nNot needed: the given${each.length > 1 ? "s" : ""} at ${names(each, "and")}.\n`;
  const atOnce = together.length > 1 ? ` Those at ${names(together, "and")} can go together.` : "";
  return `\nNot needed: any one of the givens at ${names(each, "or")}.${atOnce}\n`;
}

export function remedyFor(puzzle: ShipsPuzzle, answer: Answer, deadline: Deadline): Remedy {
  if (answer.count > 1) return repairing(puzzle, answer, deadline);
  return { json: {}, text: () => (answer.count === 1 && !answer.timedOut ? trimmingText(puzzle, deadline) : "") };
}
