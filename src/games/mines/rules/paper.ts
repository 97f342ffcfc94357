import type { Draft } from "immer";
import type { CellChange } from "../../common/grid.js";
import { paintAll } from "../../common/grid.js";
import { Refusal } from "../../common/refusal.js";
import { unknownCommand } from "../../contract/rules.js";
import { coveredAround, refuseChord } from "./chord.js";
import { cellName } from "./labels.js";
import { COVERED, EXPLODED, FLAG, isOpen, SAFE_MARK } from "./puzzle.js";
import type { MinesBoard, MinesCommand, MinesMove } from "./types.js";

export const isPencil = ({ puzzle }: Pick<MinesBoard, "puzzle">): boolean => "solution" in puzzle;

/** Nothing is uncovered on paper: uncover and chord mark cells safe. A mark replaces the other, or takes itself off. */
export function decideOnPaper(board: MinesBoard, command: MinesCommand): MinesMove | Refusal {
  if (command.type === "flag-rest") return new Refusal("On paper, each mine is yours to flag.");
  if (!["uncover", "flag", "chord"].includes(command.type)) return unknownCommand(command as never);
  const { type, cell } = command;
  const glyph = board.cells[cell];
  if (glyph === undefined) return new Refusal("That cell is off the board.");
  if (type === "chord") return refuseChord(board, cell) ?? { type: "cleared", cells: coveredAround(board, cell) };
  if (isOpen(glyph)) return new Refusal(`${cellName(board, cell)} is a given number.`);
  if (type === "flag") return glyph === FLAG ? { type: "unflagged", cell } : { type: "flagged", cells: [cell] };
  return glyph === SAFE_MARK ? { type: "unmarked", cell } : { type: "cleared", cells: [cell] };
}

const MARKS: Partial<Record<MinesMove["type"], string>> = {
  flagged: FLAG,
  cleared: SAFE_MARK,
  unflagged: COVERED,
  unmarked: COVERED,
};

export function evolveOnPaper(board: Draft<MinesBoard>, move: MinesMove): CellChange[] | Refusal {
  const [glyph, cells] = [MARKS[move.type], "cells" in move ? move.cells : [move.cell]];
  if (!glyph) return new Refusal("Nothing is uncovered in a pencil puzzle.");
  if (cells.some((cell) => isOpen(board.cells[cell] ?? "0"))) return new Refusal("That cell cannot be marked.");
  return paintAll(board, cells, glyph);
}

/** It is won as soon as the flags are the mines, and lost only when every cell has a mark. */
export function statusOnPaper({ cells, census, mines, numbers }: MinesBoard): "playing" | "won" | "lost" {
  if (census[FLAG] === mines && cells.every((glyph, cell) => glyph !== FLAG || numbers[cell] === EXPLODED))
    return "won";
  return census[COVERED] > 0 ? "playing" : "lost";
}
