import type { Path } from "../../common/drawing.js";
import { BLACK } from "../../common/drawing.js";
// The screen and the printer both draw with these, in a unit square.

export const MINE_SHAPES: Path[] = [
  { path: "M.26 .5A.24 .24 0 0 1 .74 .5A.24 .24 0 0 1 .26 .5Z", colour: BLACK },
  { path: "M.14 .5H.86M.5 .14V.86M.26 .26L.74 .74M.74 .26L.26 .74", colour: BLACK, weight: 0.07 },
];
export const FLAG_SHAPES: Path[] = [{ path: "M.32 .82V.16L.78 .36L.39 .54V.82Z", colour: BLACK }];

export const TICK_SHAPES: Path[] = [{ path: "M.28 .52L.44 .68L.72 .34", colour: BLACK, weight: 0.09 }];
