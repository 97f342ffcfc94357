import { cellAway } from "../../app/pages/cursor.js";
import { placeOf, type Size } from "../../games/common/grid.js";
import { clamp, range } from "../../games/common/lists.js";
import type { Area, Row, Span } from "../../games/contract/terminal.js";
import { gap } from "../../games/contract/terminal.js";
import type { Mouse } from "./input.js";

/** The room for the labels or tallies on each side. */
export const GUTTER = 4;
/** Scrolling starts this many cells before the cursor reaches the edge. */
const SCROLL_MARGIN = 2;
export const WHEEL_ROWS = 3;

/** Where the board is on the screen: the corner of its labels, the size of a cell, and how many cells show. */
export interface Window {
  readonly x: number;
  readonly y: number;
  readonly cell: Area;
  readonly shown: Size;
}

/** What stands around a board. A game with clues has those above and on the right, and its labels opposite. */
export interface Margins {
  above(column: number): Span;
  below?(column: number): Span;
  left(row: number): Span;
  right?(row: number): Span;
}

/** What lies under the mouse. One coordinate is left out in the margins. */
export interface Target {
  readonly row?: number;
  readonly column?: number;
}

/** The first of `shown` places out of `total`, moved as little as keeps `focus` in sight. */
function scrolled(first: number, focus: number, shown: number, total: number, margin: number): number {
  const room = Math.min(margin, (shown - 1) >> 1);
  return clamp(clamp(first, focus + room - shown + 1, focus - room), 0, total - shown);
}

/** The board within its labels: it holds the cursor, scrolls to follow it, and knows what lies where. */
export class BoardPane {
  cursor: number;
  /** Where the rows under the board were last drawn. */
  under = { x: 0, y: 0, width: 1 };
  #firstRow = 0;
  #firstColumn = 0;
  #window: Window = { x: 0, y: 0, cell: { width: 1, height: 1 }, shown: { width: 0, height: 0 } };
  #margin = SCROLL_MARGIN;
  #followed: unknown;

  constructor(cursor: number) {
    this.cursor = cursor;
  }

  move(size: Size, down: number, across: number): void {
    this.jumpTo(cellAway(size, this.cursor, down, across));
  }

  /** The board must not shift under the mouse, so a cell that was clicked needs no margin. */
  jumpTo(cell: number, isClicked = false): void {
    this.cursor = cell;
    this.#margin = isClicked ? 0 : SCROLL_MARGIN;
  }

  /** Jumps once for each new thing shown, such as a step or a link, and then lets the player move on. */
  follow(shown: unknown, cell: number | undefined): void {
    if (shown !== this.#followed && cell !== undefined) this.jumpTo(cell);
    this.#followed = shown;
  }

  isInSight(size: Size, cell: number): boolean {
    const [[row, column], { width, height }] = [placeOf(size, cell), this.#window.shown];
    return [row - this.#firstRow, column - this.#firstColumn].every(
      (at, axis) => at >= 0 && at < [height, width][axis],
    );
  }

  scroll(size: Size, { action }: Mouse): void {
    if (action.startsWith("wheel")) this.move(size, action === "wheel-up" ? -WHEEL_ROWS : WHEEL_ROWS, 0);
  }

  /** Arrows for the ways in which there is more of the board. */
  beyond({ width, height }: Size): string {
    const { shown } = this.#window;
    const [left, up] = [this.#firstColumn > 0, this.#firstRow > 0];
    const [right, down] = [this.#firstColumn + shown.width < width, this.#firstRow + shown.height < height];
    return [left && "←", up && "↑", down && "↓", right && "→"].filter(Boolean).join("");
  }

  targetAt(mouse: Mouse): Target | undefined {
    const { cell, shown, ...corner } = this.#window;
    const [x, y] = [mouse.x - corner.x - GUTTER, mouse.y - corner.y - 1];
    const [width, height] = [shown.width * cell.width, shown.height * cell.height];
    const [isInRow, isInColumn] = [y >= 0 && y < height, x >= 0 && x < width];
    if (y < -1 || y > height || x < -GUTTER || x >= width + GUTTER || !(isInRow || isInColumn)) return undefined;
    return {
      row: isInRow ? this.#firstRow + Math.floor(y / cell.height) : undefined,
      column: isInColumn ? this.#firstColumn + Math.floor(x / cell.width) : undefined,
    };
  }

  cellAt({ width }: Size, mouse: Mouse): number | undefined {
    const { row, column } = this.targetAt(mouse) ?? {};
    return row === undefined || column === undefined ? undefined : row * width + column;
  }

  /** `labelOf` may restyle the label or the tally of a line. The rows begin at the window's corner. */
  draw(
    size: Size,
    window: Window,
    margins: Margins,
    tileAt: (cell: number) => Span[],
    labelOf: (label: Span, line: number) => Span,
  ): Row[] {
    const { cell, shown } = window;
    const [cursorRow, cursorColumn] = placeOf(size, this.cursor);
    this.#window = window;
    this.#firstRow = scrolled(this.#firstRow, cursorRow, shown.height, size.height, this.#margin);
    this.#firstColumn = scrolled(this.#firstColumn, cursorColumn, shown.width, size.width, this.#margin);
    const columns = range(shown.width).map((column) => this.#firstColumn + column);
    const rows = range(shown.height).flatMap((offset) => {
      const row = this.#firstRow + offset;
      const tiles = columns.map((column) => tileAt(row * size.width + column));
      const [left, right] = [margins.left(row), margins.right?.(row)].map((label) => label && labelOf(label, row));
      return range(cell.height).map((y): Row => {
        const isMiddle = y === (cell.height - 1) >> 1;
        return [
          ...(isMiddle && left ? [gap(GUTTER - 1 - left.text.length), left, gap(1)] : [gap(GUTTER)]),
          ...tiles.map((tile) => tile[y]),
          ...(isMiddle && right ? [gap(1), right] : []),
        ];
      });
    });
    const labels = (label: (column: number) => Span) =>
      this.#labels(columns, (column) => labelOf(label(column), size.height + column));
    return [labels(margins.above), ...rows, ...(margins.below ? [labels(margins.below)] : [])];
  }

  /** Labels too wide for their cells are thinned out, so that they never run together. */
  #labels(columns: readonly number[], labelOf: (column: number) => Span): Row {
    const { width } = this.#window.cell;
    const labels = columns.map(labelOf);
    // A mark after a label hangs to the right of its column.
    const lengths = labels.map(({ text }) => text.replace(/\b\W$/, "").length);
    const every = Math.ceil((Math.max(...lengths) + 1) / width);
    const row: Span[] = [];
    let used = 0;
    for (const [index, label] of labels.entries()) {
      if ((columns[index] + 1) % every !== 0) continue;
      const start = Math.max(GUTTER + index * width + (width >> 1) + 1 - lengths[index], used);
      row.push(gap(start - used), label);
      used = start + label.text.length;
    }
    return row;
  }
}
