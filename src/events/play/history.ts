import type { CellChange, Grid } from "../../games/common/grid.js";
import { paint } from "../../games/common/grid.js";
import type { Move } from "../../games/contract/types.js";
import type { Stack } from "../store/stack.js";
import { itemsOf, topOf } from "../store/stack.js";
import { nextDepth, record, reverseTop } from "../store/undo.js";
import type { GameEvent, Manner } from "./schema.js";
/** A move that can be undone or redone. */
export interface Undoable {
  readonly move: Move;
  /** The changes that undo the move, or, on the redo stack, that redo it. */
  readonly changes: readonly CellChange[];
  /** The step at which it was made, undone or redone. */
  readonly step: number;
  /** How many undos it takes to reach the start. Moves of the same depth, as in a drag, are undone together. */
  readonly depth: number;
}

/** The part of a play that undo and redo need. They need nothing of the game. */
export interface History {
  readonly steps: number;
  readonly done?: Stack<Undoable>;
  readonly undone?: Stack<Undoable>;
}

type Working = { -readonly [Key in keyof History]: History[Key] };

const singleChanges: Record<string, (readonly CellChange[])[]> = {};

/** Saves memory in a long game: all moves that give the same cell the same glyph share one list of changes. */
function shared(changes: readonly CellChange[]): readonly CellChange[] {
  if (changes.length !== 1) return changes;
  const [[cell, glyph]] = changes;
  singleChanges[glyph] ??= [];
  singleChanges[glyph][cell] ??= changes;
  return singleChanges[glyph][cell];
}

/** Puts a move on the undo stack. One with no `changes` cannot be undone, and so empties the stack. */
export function remember(
  history: Working,
  { move, joined }: Manner & { move: Move },
  changes: CellChange[] | null,
): void {
  const [step, depth] = [history.steps + 1, nextDepth(history, joined)];
  record(history, changes ? { move, changes: shared(changes), step, depth } : undefined);
}

/** Undoes or redoes one move, with any joined to it. */
export function restack(history: Working, board: Grid, from: "done" | "undone"): void {
  const step = history.steps + 1;
  reverseTop(history, from, ({ move, changes, depth }) => ({
    move,
    changes: shared(paint(board, changes)),
    step,
    depth,
  }));
}

/** For each cell, the step that gave it its present glyph. Moves at depth `above` or less are left out. */
export function changedAt({ done, board }: History & { board: Grid }, above = 0): Map<number, number> {
  const steps = new Map<number, number>();
  for (const { changes, step, depth } of itemsOf(done)) {
    if (depth <= above) break;
    for (const [cell, was] of changes) if (!steps.has(cell) && was !== board.cells[cell]) steps.set(cell, step);
  }
  return steps;
}

/** The cells that the latest step changed. One undo or redo takes all the moves of a drag. */
export function lastChanged({ done, undone, steps }: History): number[] {
  const cells: number[] = [];
  for (const { changes, step } of itemsOf(topOf(undone)?.step === steps ? undone : done)) {
    if (step !== steps) break;
    for (const [cell] of changes) cells.push(cell);
  }
  return cells;
}

/** The cell at which the latest step was made, if it can be told. */
export const lastCellOf = ({ done, undone, steps }: History): number | undefined =>
  topOf(topOf(undone)?.step === steps ? undone : done)?.changes.at(-1)?.[0];

/** The move that an event is about to make. A redo makes the one that was last undone. */
export const moveMadeBy = (event: GameEvent, { undone }: History): Move | undefined =>
  event.type === "moved" ? event.move : event.type === "redone" ? topOf(undone)?.move : undefined;
