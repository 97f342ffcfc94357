import type { EditEvent } from "../../events/edit/editing.js";
import { cellsOnWay, sizeOfRows } from "../../games/common/grid.js";
import { clamp } from "../../games/common/lists.js";
import type { Design } from "../../games/contract/workbench.js";

/** Where the cursor is. The columns' clues are row -1, and the rows' clues are the column after the last. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export function cellAt({ givens }: Design, { row, column }: Place): number | undefined {
  const { width } = sizeOfRows(givens);
  return row >= 0 && column < width ? row * width + column : undefined;
}

/** The line whose clue is at a place that is no cell. */
export const lineAt = ({ givens }: Design, { row, column }: Place): number => (row < 0 ? givens.length + column : row);

export const placeOfCell = ({ givens }: Design, cell: number): Place => ({
  row: Math.floor(cell / givens[0].length),
  column: cell % givens[0].length,
});

export function placeOfLine({ givens }: Design, line: number): Place {
  const { width, height } = sizeOfRows(givens);
  return line < height ? { row: line, column: width } : { row: -1, column: line - height };
}

/** The next cell on the way from a place to a cell. There is none once it is there, or from a line's clue. */
export function nextTowards(design: Design, place: Place, cell: number): number | undefined {
  const from = cellAt(design, place);
  return from === undefined || from === cell ? undefined : cellsOnWay(sizeOfRows(design.givens), from, cell)[0];
}

/** The nearest place that is on the board or is a line's clue. */
export function nearest({ givens, lineClues }: Design, { row, column }: Place): Place {
  const { width, height } = sizeOfRows(givens);
  const margin = lineClues.length > 0 ? 1 : 0;
  const inRow = clamp(row, 0 - margin, height - 1);
  return { row: inRow, column: clamp(column, 0, width - 1 + (inRow < 0 ? 0 : margin)) };
}

export const firstPlace = (design: Design): Place => nearest(design, { row: design.answer ? 0 : -1, column: 0 });

/** So many places on in the order of entry: the columns' clues, the rows' clues, and then the cells. */
export function stepped(design: Design, place: Place, steps: number): Place {
  const { width, height } = sizeOfRows(design.givens);
  const margins = design.lineClues.length;
  const cell = cellAt(design, place);
  const from = cell !== undefined ? margins + cell : place.row < 0 ? place.column : width + place.row;
  const to = clamp(from + steps, 0, margins + width * height - 1);
  if (to >= margins) return placeOfCell(design, to - margins);
  return to < width ? { row: -1, column: to } : { row: to - width, column: width };
}

/** Where the cursor was left by these events, if they tell. */
export function placeAfter(design: Design, events: readonly EditEvent[]): Place | undefined {
  const last = events.findLast((event) => "cell" in event || "line" in event);
  if (!last) return undefined;

  const place = nearest(design, "cell" in last ? placeOfCell(design, last.cell) : placeOfLine(design, last.line));
  return design.answer ? place : stepped(design, place, 1);
}
