import { isInLine } from "../../games/common/grid.js";
import type { LineClue } from "../../games/contract/look.js";
import type { BoardScene } from "./scene.js";
import type { Palette } from "./tile.js";
import { FONT } from "./tile.js";
import type { Viewport } from "./viewport.js";

/** Labels this close would run together, so only every few are written. */
const LABEL_PITCH = 20;

/** Paints the labels and the clues. A game with clues has those above and on the right, and its labels opposite. */
export function paintMargins(
  pen: CanvasRenderingContext2D,
  { look, picture, overlay, cursor }: BoardScene,
  { across, down, cell }: Viewport,
  colour: Palette,
): void {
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
    const [isLit, radius] = [overlay?.lines?.includes(line), Math.min(down.before, cell) / 2 - 1];
    const isBroken = state === "broken" || (isLit && overlay?.clash?.length === 0);
    if (isLit || isBroken) {
      pen.beginPath();
      pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, isBroken ? 3 : radius);
      pen.fillStyle = colour(isBroken ? "red" : "glow");
      pen.fill();
    }
    const ink = isBroken ? "page" : isLit ? "on-glow" : state === "met" ? "quiet" : "ink";
    write(text, x, y, 1.3 * radius, state === "met" ? 400 : 700, ink);
    if (state === "met" && !isLit) pen.fillRect(x - 0.55 * radius, y, 1.1 * radius, 1);
  }

  const [above, below] = [down.start - down.before / 2, down.end + down.after / 2];
  for (const row of down.linesInSight) {
    const y = down.edgeOf(row) + cell / 2;
    if (down.lineAt(y) === undefined) continue;
    label(row, row, across.start - across.before / 2, y);
    if (picture.clues) clue(row, across.end + across.after / 2, y);
  }
  for (const column of across.linesInSight) {
    const [x, line] = [across.edgeOf(column) + cell / 2, picture.height + column];
    if (across.lineAt(x) === undefined) continue;
    label(line, column, x, picture.clues ? below : above);
    if (picture.clues) clue(line, x, above);
  }
}
