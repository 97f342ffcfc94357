import { BLACK, type Path } from "../../common/drawing.js";
import { SHIP, UNKNOWN, WATER } from "../rules/puzzle.js";

const PIECES: Record<string, string> = {
  o: "M.12 .5A.38 .38 0 0 1 .88 .5A.38 .38 0 0 1 .12 .5Z",
  "<": "M.88 .12V.88H.5A.38 .38 0 0 1 .5 .12Z",
  ">": "M.12 .88V.12H.5A.38 .38 0 0 1 .5 .88Z",
  "^": "M.88 .88H.12V.5A.38 .38 0 0 1 .88 .5Z",
  v: "M.12 .12H.88V.5A.38 .38 0 0 1 .12 .5Z",
  "+": "M.12 .12H.88V.88H.12Z",
  [SHIP]: "M.5 .14L.86 .5L.5 .86L.14 .5Z",
};

const wave = (y: number) => `M.2 ${y}q.075 -.11 .15 0q.075 .11 .15 0q.075 -.11 .15 0q.075 .11 .15 0`;

/** What a cell holds, in a unit square. The screen and the printer both draw with this. */
export function drawGlyph(glyph: string): Path[] {
  if (glyph === UNKNOWN) return [];
  if (glyph === WATER) return [{ path: wave(0.39) + wave(0.61), colour: BLACK, weight: 0.045 }];
  return [{ path: PIECES[glyph], colour: BLACK }];
}
