import { neighbours } from "../../common/grid.js";
import { Refusal } from "../../common/refusal.js";
import { plural } from "../../common/words.js";
import type { View } from "../../contract/types.js";
import { cellName } from "./labels.js";
import { COVERED, FLAG, isOpen } from "./puzzle.js";

export const coveredAround = (view: View, cell: number): number[] =>
  neighbours(view, cell).filter((other) => view.cells[other] === COVERED);

export const refuseNonNumber = (view: View, cell: number): Refusal | undefined =>
  isOpen(view.cells[cell] ?? "") ? undefined : new Refusal(`${cellName(view, cell)} is not an uncovered number.`);

/** A chord takes a number with just that many flags around it, and something else still covered. */
export function refuseChord(view: View, cell: number): Refusal | undefined {
  const [glyph, name] = [view.cells[cell], cellName(view, cell)];
  const flags = neighbours(view, cell).filter((other) => view.cells[other] === FLAG).length;
  if (flags !== Number(glyph))
    return (
      refuseNonNumber(view, cell) ?? new Refusal(`${name} shows ${glyph}, but has ${plural(flags, "flag")} around it.`)
    );
  return coveredAround(view, cell).length > 0 ? undefined : new Refusal(`${name} has nothing left to uncover.`);
}
