import type { Overlay } from "../../app/pages/page.js";
import type { Size } from "../../games/common/grid.js";
import { isInLine } from "../../games/common/grid.js";
import { clamp, range } from "../../games/common/lists.js";
import type { Game } from "../../games/contract/game.js";
import type { Picture } from "../../games/contract/look.js";
import { spriteOf } from "../../games/contract/look.js";
import { paintMargins } from "./margins.js";
import type { Face, Palette } from "./tile.js";
import { paintFace } from "./tile.js";
import type { Viewport } from "./viewport.js";
/** All that is painted. */
export interface BoardScene {
  readonly look: Pick<Game["look"], "labels" | "blank" | "valueGlyphs">;
  /** With the overlay's ghosts already in it. */
  readonly picture: Picture;
  readonly overlay?: Overlay;
  readonly cursor?: number;
  /** The cells whose name is being touched, and the one that a button is down on. */
  readonly pointed?: readonly number[];
  readonly pressed?: number;
}

/** Gives how each cell looks. A cell with nothing over it is just its glyph, which a large board has few of. */
export function facesOf({
  look,
  picture,
  overlay = {},
  cursor,
  pointed,
  pressed,
}: BoardScene): (cell: number) => Face | string {
  const special = new Map<number, Partial<Face>>();
  const mark = (cells: Iterable<number> | undefined, more: Partial<Face>) => {
    for (const cell of cells ?? []) special.set(cell, { ...special.get(cell), ...more });
  };
  const isBlank = (cell: number) => picture.cells[cell] === look.blank;
  mark(picture.given, { isGiven: true });
  mark([...(overlay.ghosts ?? []).map(([cell]) => cell), ...(overlay.tentative ?? [])], {
    isGhost: true,
    isGiven: false,
  });
  for (const [cell, value] of Object.entries(overlay.drafts ?? {}))
    if (isBlank(Number(cell)) && !overlay.odds)
      mark([Number(cell)], { draft: spriteOf(picture, look.valueGlyphs[value] ?? value, look.blank) });
  mark(overlay.lit, { light: "lit" });
  mark(overlay.targets, { light: "target" });
  mark([...(overlay.clash ?? []), ...(picture.broken ?? [])], { light: "clash" });
  mark(pointed, { light: "pointed" });
  if (cursor !== undefined) mark([cursor], { isCursor: true });
  if (pressed !== undefined) mark([pressed], { isPressed: true });
  const { lines = [], odds } = overlay;
  return (cell) => {
    const [glyph, risk] = [picture.cells[cell], odds?.[cell] ?? undefined];
    const isInQuestion = lines.length > 0 && lines.some((line) => isInLine(picture, cell, line));
    // A certain mark needs no figure over it. The others are rounded, so that few tiles serve.
    const shown =
      risk === undefined || (risk === 1 && !isBlank(cell))
        ? undefined
        : risk % 1 === 0
          ? risk
          : clamp(Math.round(100 * risk), 1, 99) / 100;
    if (!special.has(cell) && !isInQuestion && shown === undefined) return glyph;
    return { sprite: spriteOf(picture, glyph, look.blank), ...special.get(cell), odds: shown, isInLine: isInQuestion };
  };
}

/** Paints a board on a canvas. Each kind of cell is painted once, and a move repaints only the cells that it changed. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  readonly #tiles = new Map<string, HTMLCanvasElement>();
  #painted = new Map<number, string>();
  /** What the tiles, the cells on the canvas and its margins were painted for. */
  #for = { tiles: "", cells: "", margins: "", sprites: undefined as Picture["sprites"] };

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** `theme` changes whenever the page's colours do. */
  paint(scene: BoardScene, viewport: Viewport, room: Size, theme: string): void {
    const [pen, scale, { picture }, { cell, window, scroll }] = [this.#pen, devicePixelRatio, scene, viewport];
    let style: CSSStyleDeclaration | undefined;
    const colour: Palette = (name) => {
      style ??= getComputedStyle(this.#canvas);
      return style.getPropertyValue(`--${name}`);
    };
    const tiles = `${theme} ${cell} ${scale}`;
    const cells = JSON.stringify([tiles, room, window, scroll, picture.width]);
    const margins = JSON.stringify([cells, picture.clues, scene.overlay?.lines, scene.cursor]);
    if (tiles !== this.#for.tiles || picture.sprites !== this.#for.sprites) this.#tiles.clear();
    if (cells !== this.#for.cells || this.#tiles.size === 0) {
      const [width, height] = [Math.round(room.width * scale), Math.round(room.height * scale)];
      if (width !== this.#canvas.width || height !== this.#canvas.height)
        Object.assign(this.#canvas, { width, height });
      pen.clearRect(0, 0, width, height);
      this.#painted = new Map();
      this.#for.margins = "";
    }

    const inSight = (from: number, room: number) =>
      range(Math.ceil((from + room) / cell) - Math.floor(from / cell)).map((at) => at + Math.floor(from / cell));
    const [rows, columns] = [inSight(scroll.y, window.height), inSight(scroll.x, window.width)];
    const [xOf, yOf] = [
      (column: number) => window.x + column * cell - scroll.x,
      (row: number) => window.y + row * cell - scroll.y,
    ];
    const [faceOf, side] = [facesOf(scene), Math.ceil(cell * scale)];
    const [left, top] = [Math.round(window.x * scale), Math.round(window.y * scale)];
    const [right, bottom] = [left + Math.round(window.width * scale), top + Math.round(window.height * scale)];
    for (const row of rows)
      for (const column of columns) {
        const at = row * picture.width + column;
        const face = faceOf(at);
        const key =
          typeof face === "string"
            ? face
            : JSON.stringify({ ...face, sprite: picture.cells[at], draft: face.draft?.name });
        if (this.#painted.get(at) === key) continue;
        this.#painted.set(at, key);
        const tile =
          this.#tiles.get(key) ??
          this.#newTile(
            key,
            typeof face === "string" ? { sprite: spriteOf(picture, face, scene.look.blank) } : face,
            side,
            colour,
          );
        // A cell at the window's edge is cut there.
        const [x, y] = [Math.round(xOf(column) * scale), Math.round(yOf(row) * scale)];
        const [x0, y0] = [Math.max(x, left), Math.max(y, top)];
        const [width, height] = [Math.min(x + side, right) - x0, Math.min(y + side, bottom) - y0];
        if (width > 0 && height > 0) pen.drawImage(tile, x0 - x, y0 - y, width, height, x0, y0, width, height);
      }

    if (margins !== this.#for.margins) {
      pen.save();
      pen.scale(scale, scale);
      paintMargins(pen, scene, viewport, { rows, columns, xOf, yOf }, colour);
      pen.restore();
    }
    this.#for = { tiles, cells, margins, sprites: picture.sprites };
  }

  #newTile(key: string, face: Face, side: number, colour: Palette): HTMLCanvasElement {
    const tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = tile.getContext("2d") as CanvasRenderingContext2D;
    pen.scale(side, side);
    paintFace(pen, face, colour);
    this.#tiles.set(key, tile);
    return tile;
  }
}
