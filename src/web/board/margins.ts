import { isInLine } from "../../games/common/grid.js";
import type { LineClue } from "../../games/contract/look.js";
import type { BoardScene } from "./painter.js";
import type { Palette } from "./tile.js";
import { FONT } from "./tile.js";
import type { Viewport } from "./viewport.js";

interface InSight {
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  xOf(column: number): number;
  yOf(row: number): number;
}

/** Labels this close would run together, so only every few are written. */
const LABEL_PITCH = 20;

/** Paints the labels and the clues. A game with clues has those above and on the right, and its labels opposite. */
export function paintMargins(
  pen: CanvasRenderingContext2D,
  { look, picture, overlay, cursor }: BoardScene,
  { window, margins, cell }: Viewport,
  { rows, columns, xOf, yOf }: InSight,
  colour: Palette,
): void {
  const [right, bottom] = [window.x + window.width, window.y + window.height];
  pen.clearRect(
    window.x - margins.left,
    window.y - margins.top,
    margins.left,
    window.height + margins.top + margins.bottom,
  );
  pen.clearRect(right, window.y - margins.top, margins.right, window.height + margins.top + margins.bottom);
  pen.clearRect(window.x, window.y - margins.top, window.width, margins.top);
  pen.clearRect(window.x, bottom, window.width, margins.bottom);
  pen.textAlign = "center";

  function write(text: string, x: number, y: number, size: number, weight: number, ink: string): void {
    [pen.font, pen.fillStyle] = [`${weight} ${size}px ${FONT}`, colour(ink)];
    pen.fillText(text, x, y + 0.36 * size);
  }

  function label(line: number, place: number, x: number, y: number): void {
    const isMarked = overlay?.lines?.includes(line) || (cursor !== undefined && isInLine(picture, cursor, line));
    if ((place + 1) % Math.ceil(LABEL_PITCH / cell) === 0)
      write(look.labels.line(picture, line), x, y, 11, isMarked ? 800 : 500, isMarked ? "ink" : "quiet");
  }

  function clue(line: number, x: number, y: number): void {
    const { text, state } = (picture.clues as LineClue[])[line];
    const [isLit, radius] = [overlay?.lines?.includes(line), Math.min(margins.top, cell) / 2 - 1];
    const isBroken = state === "broken" || (isLit && overlay?.clash?.length === 0);
    if (isLit || isBroken) {
      pen.beginPath();
      pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isBroken ? 3 : radius);
      pen.fillStyle = colour(isBroken ? "red" : "glow");
      pen.fill();
    }
    write(
      text,
      x,
      y,
      1.3 * radius,
      state === "met" ? 400 : 700,
      isBroken ? "page" : isLit ? "on-glow" : state === "met" ? "quiet" : "ink",
    );
    if (state === "met" && !isLit) pen.fillRect(x - 0.55 * radius, y, 1.1 * radius, 1);
  }

  for (const row of rows) {
    const y = yOf(row) + cell / 2;
    if (y < window.y || y > bottom) continue;
    label(row, row, window.x - margins.left / 2, y);
    if (picture.clues) clue(row, right + margins.right / 2, y);
  }
  for (const column of columns) {
    const [x, line] = [xOf(column) + cell / 2, picture.height + column];
    if (x < window.x || x > right) continue;
    label(line, column, x, picture.clues ? bottom + margins.bottom / 2 : window.y - margins.top / 2);
    if (picture.clues) clue(line, x, window.y - margins.top / 2);
  }
}
