import { GREY, placed } from "../../games/common/drawing.js";
import type { Size } from "../../games/common/grid.js";
import type { Illustrator } from "../../games/contract/illustrator.js";
import type { Pdf, TextStyle } from "./pdf.js";

/** In points. */
export const PAPERS = { a4: { width: 595.28, height: 841.89 }, letter: { width: 612, height: 792 } };
export type Paper = keyof typeof PAPERS;

export const MARGIN = 46;
const KEY_CELL = 14;

export const HEADING: TextStyle = { size: 15, isBold: true, lines: 1 };
export const SMALL: TextStyle = { size: 8.5, colour: GREY, lines: 1 };

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

/** The part of a page inside its margins, from `top` down. */
export const areaBelow = (top: number, { width, height }: Size): Area => ({
  x: MARGIN,
  y: top,
  width: width - 2 * MARGIN,
  height: height - MARGIN - top,
});

export function drawRule(pdf: Pdf, { x, y, width }: Area): void {
  pdf.draw(placed([{ path: `M0 0H${width}`, colour: GREY, weight: 0.5 }], x, y));
}

/** The rules and the key to the glyphs. Returns where they end. */
export function writeRules<F>(pdf: Pdf, { rules, key }: Illustrator<F>, area: Area, size: number): number {
  let { x, y } = area;
  for (const paragraph of rules) y = pdf.write(paragraph, x, y, area.width, { size }) + size / 2;
  const style = { size: size - 1.5, colour: GREY };
  y += size / 4;
  for (const { drawing, meaning } of key) {
    pdf.draw(placed(drawing.shapes, x, y, KEY_CELL));
    x += drawing.width * KEY_CELL + 5;
    pdf.write(meaning, x, y + KEY_CELL / 2 - style.size * 0.6, area.width, style);
    x += pdf.widthOf(meaning, style) + 14;
  }
  return y + KEY_CELL;
}
