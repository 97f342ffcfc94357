import { placeOf, type Size } from "../../games/common/grid.js";
import { clamp, range } from "../../games/common/lists.js";
import type { Picture } from "../../games/contract/look.js";

/** Cells, in CSS pixels: the least that a finger and a mouse can hit, and the limits of zooming. */
export const CELL = { touch: 26, mouse: 18, panned: 34, least: 10, most: 72, mostFitted: 60 };
const LABEL_MARGIN = 18;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One direction of a viewport: across, with the columns as its lines, or down, with the rows. */
class Axis {
  cell = 0;
  lines = 0;
  /** The margins before and after the cells, and the room that is left between them. */
  before = 0;
  after = 0;
  room = 0;
  /** How much of the board is hidden before the start. */
  scroll = 0;

  /** How far the cells in sight reach, and where they start and end on the canvas. */
  get length(): number {
    return Math.min(this.lines * this.cell, this.room);
  }

  get start(): number {
    return this.before + Math.floor((this.room - this.length) / 2);
  }

  get end(): number {
    return this.start + this.length;
  }

  get linesInSight(): number[] {
    const first = Math.floor(this.scroll / this.cell);
    return range(Math.ceil((this.scroll + this.length) / this.cell) - first).map((line) => first + line);
  }

  edgeOf(line: number): number {
    return this.start + line * this.cell - this.scroll;
  }

  lineAt(place: number): number | undefined {
    return place >= this.start && place < this.end ? Math.floor((place - this.edgeOf(0)) / this.cell) : undefined;
  }

  shows(line: number): boolean {
    return this.edgeOf(line) >= this.start && this.edgeOf(line + 1) <= this.end;
  }

  scrollTo(scroll: number): void {
    this.scroll = clamp(scroll, 0, this.lines * this.cell - this.length);
  }

  zoomTo(cell: number, about = this.before + this.room / 2): void {
    const line = (about - this.edgeOf(0)) / (this.cell || cell);
    this.cell = cell;
    this.scrollTo(this.start + line * cell - about);
  }

  bringIntoSight(line: number, isCentred: boolean): void {
    const { cell, length, scroll } = this;
    this.scrollTo(
      isCentred ? (line + 0.5) * cell - length / 2 : clamp(scroll, (line + 2) * cell - length, (line - 1) * cell),
    );
  }
}

/** Which part of a board is in sight, and how large. The labels and the clues stay at the edges while it pans. */
export class Viewport {
  readonly across = new Axis();
  readonly down = new Axis();
  /** Whether the whole board can be shown with cells that can be hit. */
  fits = true;
  #board: Size = { width: 0, height: 0 };
  /** The size of cell at which the whole board just fits. */
  #fitted = 0;

  get cell(): number {
    return this.across.cell;
  }

  get showsAll(): boolean {
    return this.cell <= this.#fitted;
  }

  /** It keeps the player's own zoom, unless the board is another size. */
  measure(room: Size, { width, height, clues }: Picture): void {
    const { across, down } = this;
    const keepsZoom = width === across.lines && height === down.lines && !(this.fits && this.showsAll);
    const roughly = Math.min(room.width / (width + 1), room.height / (height + 1));
    const [label, clue] = [LABEL_MARGIN + (height > 26 ? 4 : 0), Math.round(clamp(roughly * 0.8, 26, 44))];
    [across.before, across.after] = [label, clues ? clue : 4];
    [down.before, down.after] = clues ? [clue, LABEL_MARGIN] : [LABEL_MARGIN, 4];
    [across.lines, across.room] = [width, room.width - across.before - across.after];
    [down.lines, down.room] = [height, room.height - down.before - down.after];
    this.#board = { width, height };
    this.#fitted = Math.floor(Math.min(across.room / width, down.room / height));
    // A small board is shown whole even in cramped room, where panning would be the greater nuisance.
    const hittable = matchMedia("(pointer: coarse)").matches ? CELL.touch : CELL.mouse;
    this.fits = this.#fitted >= (Math.max(width, height) <= 10 ? CELL.least : hittable);
    this.zoomTo(keepsZoom ? this.cell : this.fits ? 0 : CELL.panned);
  }

  panBy({ x, y }: Point): void {
    this.across.scrollTo(this.across.scroll - x);
    this.down.scrollTo(this.down.scroll - y);
  }

  /** What is under `about`, or else in the middle, stays there. A cell of 0 shows as much as can be shown. */
  zoomTo(wanted: number, about?: Point): void {
    const cell = Math.round(clamp(wanted, clamp(this.#fitted, CELL.least, CELL.mostFitted), CELL.most));
    this.across.zoomTo(cell, about?.x);
    this.down.zoomTo(cell, about?.y);
  }

  /** Scrolls as little as shows a cell and those around it, or else puts it in the middle. */
  bringIntoSight(cell: number, isCentred = false): void {
    const [row, column] = placeOf(this.#board, cell);
    this.across.bringIntoSight(column, isCentred);
    this.down.bringIntoSight(row, isCentred);
  }

  isInSight(cell: number): boolean {
    const [row, column] = placeOf(this.#board, cell);
    return this.across.shows(column) && this.down.shows(row);
  }

  cellAt({ x, y }: Point): number | undefined {
    const [row, column] = [this.down.lineAt(y), this.across.lineAt(x)];
    return row === undefined || column === undefined ? undefined : row * this.across.lines + column;
  }

  /** The line whose clue is at a point: a row's is on the right, and a column's above. */
  clueAt({ x, y }: Point): number | undefined {
    const [{ across, down }, column] = [this, this.across.lineAt(x)];
    if (x >= across.end && x < across.end + across.after) return down.lineAt(y);
    const isAbove = y < down.start && y >= down.start - down.before;
    return isAbove && column !== undefined ? down.lines + column : undefined;
  }
}
