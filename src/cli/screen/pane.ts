import type { Advice } from "../../games/coach.js";
import { placeOf, range, type Size } from "../../games/grid.js";
import type { Style } from "../terminal/style.js";
import type { Look, Picture, Target } from "./controls.js";
import { type Area, gap, type Row, type Span, span, widthOf } from "./frame.js";

const WIDE_CELL = 3;
const LEFT_GUTTER = 4;
const RIGHT_GUTTER = 4;
const ASIDE_GAP = 2;
/** Scrolling starts this many cells before the cursor reaches the edge. */
const SCROLL_MARGIN = 2;
/** On a narrower screen the board needs all the room. */
const LEAST_WIDTH_FOR_ASIDE = 56;

export interface Scene {
  readonly size: Size;
  readonly picture: Picture;
  readonly leastCellWidth: number;
  readonly advice?: Advice;
  readonly showsCursor: boolean;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** The first of `shown` places out of `total`, moved as little as keeps `focus` in sight. */
function scrolled(first: number, focus: number, shown: number, total: number, margin: number): number {
  const room = Math.min(margin, (shown - 1) >> 1);
  return clamp(clamp(first, focus + room - shown + 1, focus - room), 0, total - shown);
}

/** The board within its labels: it holds the cursor, scrolls to follow it, and knows what lies where. */
export class BoardPane {
  cursor = 0;
  #firstRow = 0;
  #firstColumn = 0;
  #shown: Area = { width: 0, height: 0 };
  #cellWidth = WIDE_CELL;
  #margin = SCROLL_MARGIN;

  move(size: Size, down: number, across: number): void {
    const [row, column] = placeOf(size, this.cursor);
    this.jumpTo(clamp(row + down, 0, size.height - 1) * size.width + clamp(column + across, 0, size.width - 1));
  }

  /** The board must not shift under the mouse, so a cell that was clicked needs no margin. */
  jumpTo(cell: number, isClicked = false): void {
    this.cursor = cell;
    this.#margin = isClicked ? 0 : SCROLL_MARGIN;
  }

  /** Arrows for the ways in which there is more of the board. */
  beyond({ width, height }: Size): string {
    const [left, up] = [this.#firstColumn > 0, this.#firstRow > 0];
    const [right, down] = [this.#firstColumn + this.#shown.width < width, this.#firstRow + this.#shown.height < height];
    return [left && "←", up && "↑", down && "↓", right && "→"].filter(Boolean).join("");
  }

  /** `x` and `y` count from the pane's top left. */
  targetAt(x: number, y: number): Target | undefined {
    const { width, height } = this.#shown;
    const [row, column] = [y - 1, Math.floor((x - LEFT_GUTTER) / this.#cellWidth)];
    const [isInRow, isInColumn] = [row >= 0 && row < height, column >= 0 && column < width];
    if (
      row < -1 ||
      row > height ||
      x >= LEFT_GUTTER + width * this.#cellWidth + RIGHT_GUTTER ||
      !(isInRow || isInColumn)
    )
      return undefined;
    return {
      row: isInRow ? this.#firstRow + row : undefined,
      column: isInColumn ? this.#firstColumn + column : undefined,
    };
  }

  draw(scene: Scene, area: Area): Row[] {
    const { size, picture } = scene;
    const aside = area.width >= LEAST_WIDTH_FOR_ASIDE ? picture.aside : [];
    const asideWidth = Math.max(0, ...aside.map((row) => widthOf(row) + ASIDE_GAP));
    const room = area.width - LEFT_GUTTER - (picture.right ? RIGHT_GUTTER : 0) - asideWidth;
    this.#cellWidth = size.width * WIDE_CELL <= room ? WIDE_CELL : scene.leastCellWidth;
    const width = clamp(Math.floor(room / this.#cellWidth), 1, size.width);
    const height = clamp(area.height - (picture.below ? 2 : 1), 1, size.height);
    const [cursorRow, cursorColumn] = placeOf(size, this.cursor);
    this.#shown = { width, height };
    this.#firstRow = scrolled(this.#firstRow, cursorRow, height, size.height, this.#margin);
    this.#firstColumn = scrolled(this.#firstColumn, cursorColumn, width, size.width, this.#margin);

    const columns = range(width).map((column) => this.#firstColumn + column);
    const [targets, basis] = [new Set(scene.advice?.cells), new Set(scene.advice?.basis)];
    const cellAt = (cell: number) =>
      this.#cell(picture.cell(cell), scene.showsCursor && cell === this.cursor, targets.has(cell), basis.has(cell));
    const rows = range(height).map((offset): Row => {
      const row = this.#firstRow + offset;
      const [left, right] = [picture.left(row), picture.right?.(row) ?? span("")];
      return [
        { ...left, text: `${left.text.padStart(LEFT_GUTTER - 1)} ` },
        ...columns.flatMap((column) => cellAt(row * size.width + column)),
        { ...right, text: picture.right ? ` ${right.text.padEnd(RIGHT_GUTTER - 1)}` : "" },
      ];
    });
    const all = [
      this.#labels(columns, picture.above),
      ...rows,
      ...(picture.below ? [this.#labels(columns, picture.below)] : []),
    ];
    const full = widthOf(rows[0]) + ASIDE_GAP;
    return range(Math.min(Math.max(all.length, aside.length + 1), Math.max(area.height, all.length))).map((y) =>
      aside[y - 1] ? [...(all[y] ?? []), gap(full - widthOf(all[y] ?? [])), ...aside[y - 1]] : (all[y] ?? []),
    );
  }

  /** A hint's cells get a pointer and its grounds an underline, so that neither depends on colour. */
  #cell(
    { text, style = [], before = " ", after = " " }: Look,
    isCursor: boolean,
    isTarget: boolean,
    isBasis: boolean,
  ): Span[] {
    const own: Style = isTarget
      ? ["green", "bold"]
      : isBasis
        ? [...style.filter((part) => part !== "dim"), "underline"]
        : style;
    const [lead, trail] = isTarget ? ["[", "]"] : [before, after];
    const sides: Style = isCursor
      ? [...own.filter((part) => part !== "dim"), "inverse"]
      : own.filter((part) => part !== "underline");
    const middle = isCursor ? sides : own;
    if (this.#cellWidth === WIDE_CELL) return [span(lead, ...sides), span(text, ...middle), span(trail, ...sides)];
    return [isTarget ? span(">", ...own) : span(lead), span(text, ...middle)];
  }

  /** Labels too wide for their cells are thinned out, so that they never run together. */
  #labels(columns: readonly number[], labelOf: (column: number) => Span): Row {
    const labels = columns.map(labelOf);
    // A mark after a label hangs to the right of its column.
    const lengths = labels.map(({ text }) => text.replace(/\b\W$/, "").length);
    const every = Math.ceil((Math.max(...lengths) + 1) / this.#cellWidth);
    const row: Span[] = [];
    let used = 0;
    for (const [index, label] of labels.entries()) {
      if ((columns[index] + 1) % every !== 0) continue;
      const start = Math.max(LEFT_GUTTER + index * this.#cellWidth + 2 - lengths[index], used);
      row.push(gap(start - used), label);
      used = start + label.text.length;
    }
    return row;
  }
}
