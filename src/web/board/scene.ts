import type { Overlay } from "../../app/pages/page.js";
import { isInLine } from "../../games/common/grid.js";
import { clamp } from "../../games/common/lists.js";
import type { Game } from "../../games/contract/game.js";
import { type Picture, spriteOf } from "../../games/contract/look.js";
import type { Face } from "./tile.js";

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

/** A risk is rounded to a whole percentage, so that few tiles serve, but never to a certainty. */
const rounded = (risk: number) => (risk % 1 === 0 ? risk : clamp(Math.round(100 * risk), 1, 99) / 100);

/** Gives how each cell looks. Cells with nothing over them share a face for each glyph. */
export function facesOf(scene: BoardScene): (cell: number) => Face {
  const { look, picture, overlay = {}, cursor, pointed, pressed } = scene;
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
  const plain: Record<string, Face> = {};
  return (cell) => {
    const [glyph, risk] = [picture.cells[cell], odds?.[cell] ?? undefined];
    plain[glyph] ??= { key: glyph, sprite: spriteOf(picture, glyph, look.blank) };
    const isInQuestion = lines.some((line) => isInLine(picture, cell, line));
    // A certain mark needs no figure over it.
    const shown = risk === undefined || (risk === 1 && !isBlank(cell)) ? undefined : rounded(risk);
    if (!special.has(cell) && !isInQuestion && shown === undefined) return plain[glyph];
    const over = { ...special.get(cell), odds: shown, isInLine: isInQuestion };
    return { ...plain[glyph], ...over, key: glyph + JSON.stringify(over) };
  };
}
