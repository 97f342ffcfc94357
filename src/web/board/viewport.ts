import type { Size } from "../../games/common/grid.js";
import { placeOf } from "../../games/common/grid.js";
import { clamp } from "../../games/common/lists.js";

/** Cells, in CSS pixels: the least that a finger and a mouse can hit, and the limits of zooming. */
const CELL = { touch: 26, mouse: 18, panned: 34, least: 10, most: 72, mostFitted: 60 };
const LABEL_MARGIN = 18;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What lies at a point. One coordinate is left out in the margins, as in the terminal. */
export interface Spot {
  readonly row?: number;
  readonly column?: number;
}

/** Which part of a board is in sight, and how large. The labels and the clues stay at the edges while it pans. */
export class Viewport {
  cell = 0;
  /** Where the cells in sight are on the canvas, and how far the board is scrolled behind them. */
  window = { x: 0, y: 0, width: 0, height: 0 };
  scroll = { x: 0, y: 0 };
  margins = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Whether the whole board can be shown with cells that can be hit. */
  fits = true;
  #room: Size = { width: 0, height: 0 };
  #board: Size = { width: 0, height: 0 };
  #fitted = 0;

  get showsAll(): boolean {
    return this.cell <= this.#fitted;
  }

  /** It keeps the player's own zoom, unless the board is another size. */
  measure(room: Size, board: Size & { hasClues: boolean }, isTouch: boolean): void {
    const keepsZoom =
      board.width === this.#board.width && board.height === this.#board.height && !(this.fits && this.showsAll);
    const roughly = Math.min(room.width / (board.width + 1), room.height / (board.height + 1));
    const [label, clue] = [LABEL_MARGIN + (board.height > 26 ? 4 : 0), Math.round(clamp(roughly * 0.8, 26, 44))];
    this.margins = board.hasClues
      ? { left: label, top: clue, right: clue, bottom: LABEL_MARGIN }
      : { left: label, top: LABEL_MARGIN, right: 4, bottom: 4 };
    const { left, top, right, bottom } = this.margins;
    this.#room = { width: room.width - left - right, height: room.height - top - bottom };
    this.#board = board;
    this.#fitted = Math.floor(Math.min(this.#room.width / board.width, this.#room.height / board.height));
    // A small board is shown whole even in cramped room, where panning would be the greater nuisance.
    const least = Math.max(board.width, board.height) <= 10 ? CELL.least : CELL[isTouch ? "touch" : "mouse"];
    this.fits = this.#fitted >= least;
    this.#settle(keepsZoom ? this.cell : this.fits ? Math.min(this.#fitted, CELL.mostFitted) : CELL.panned);
  }

  panBy({ x, y }: Point): void {
    this.scroll = { x: this.scroll.x - x, y: this.scroll.y - y };
    this.#settle(this.cell);
  }

  /** What is under `about` stays there. */
  zoomTo(
    cell: number,
    about: Point = { x: this.window.x + this.window.width / 2, y: this.window.y + this.window.height / 2 },
  ): void {
    const at = {
      x: (about.x - this.window.x + this.scroll.x) / this.cell,
      y: (about.y - this.window.y + this.scroll.y) / this.cell,
    };
    this.#settle(cell);
    this.scroll = { x: at.x * this.cell - about.x + this.window.x, y: at.y * this.cell - about.y + this.window.y };
    this.#settle(this.cell);
  }

  /** Scrolls as little as shows a cell and those around it, or else puts it in the middle. */
  bringIntoSight(cell: number, isCentred = false): void {
    const [row, column] = placeOf(this.#board, cell);
    const along = (scroll: number, place: number, room: number) =>
      isCentred
        ? (place + 0.5) * this.cell - room / 2
        : clamp(scroll, (place + 2) * this.cell - room, (place - 1) * this.cell);
    this.scroll = {
      x: along(this.scroll.x, column, this.window.width),
      y: along(this.scroll.y, row, this.window.height),
    };
    this.#settle(this.cell);
  }

  isInSight(cell: number): boolean {
    const [row, column] = placeOf(this.#board, cell);
    const [x, y] = [column * this.cell - this.scroll.x, row * this.cell - this.scroll.y];
    return x >= 0 && y >= 0 && x + this.cell <= this.window.width && y + this.cell <= this.window.height;
  }

  spotAt({ x, y }: Point): Spot | undefined {
    const { window, margins, scroll, cell } = this;
    const [across, down] = [x - window.x, y - window.y];
    if (
      across < -margins.left ||
      across >= window.width + margins.right ||
      down < -margins.top ||
      down >= window.height + margins.bottom
    )
      return undefined;
    const row = down >= 0 && down < window.height ? Math.floor((down + scroll.y) / cell) : undefined;
    const column = across >= 0 && across < window.width ? Math.floor((across + scroll.x) / cell) : undefined;
    return row === undefined && column === undefined ? undefined : { row, column };
  }

  cellAt(point: Point): number | undefined {
    const { row, column } = this.spotAt(point) ?? {};
    return row === undefined || column === undefined ? undefined : row * this.#board.width + column;
  }

  #settle(cell: number): void {
    const [room, board] = [this.#room, this.#board];
    this.cell = Math.round(clamp(cell, Math.max(Math.min(this.#fitted, CELL.mostFitted), CELL.least), CELL.most));
    const [width, height] = [
      Math.min(board.width * this.cell, room.width),
      Math.min(board.height * this.cell, room.height),
    ];
    this.window = {
      x: this.margins.left + ((room.width - width) >> 1),
      y: this.margins.top + ((room.height - height) >> 1),
      width,
      height,
    };
    this.scroll = {
      x: clamp(this.scroll.x, 0, board.width * this.cell - width),
      y: clamp(this.scroll.y, 0, board.height * this.cell - height),
    };
  }
}
