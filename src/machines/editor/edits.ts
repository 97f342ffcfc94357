import type { Edit } from "../../events/edit/editing.js";
import { sizeOfRows } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { type Design, DRAWN, pictureOf, UNDRAWN, type Workbench } from "../../games/contract/workbench.js";
import { cellAt, lineAt, type Place } from "./place.js";

/** What an edit is decided from. `solution` is one that the design is known to have. */
export interface Bench {
  readonly workbench: Workbench;
  readonly design: Design;
  readonly place: Place;
  readonly solution?: readonly string[];
}

export type Field = "size" | "quarry" | "name";

const HIDDEN_TALLY = "-";

const revised = (design: Design): Edit => ({ type: "revised", design });

/** The largest tally that the line at the cursor could have. Only one ship can fill a whole line. */
export function mostInLine({ design, place }: Bench): number {
  const { width, height } = sizeOfRows(design.givens);
  const length = place.row < 0 ? height : width;
  return design.quarry.includes(length) ? length : length - 1;
}

export function typing({ workbench, design, place }: Bench, text: string): Edit | Refusal {
  const cell = cellAt(design, place);
  if (cell !== undefined) {
    if (workbench.glyphs.includes(text)) return { type: "given", cell, glyph: text };
    return new Refusal(workbench.hasTallies ? "Tallies go above the board and on its right." : "No cell holds that.");
  }
  const line = lineAt(design, place);
  if (text === HIDDEN_TALLY || text === workbench.blank) return { type: "tallied", line, tally: null };
  if (/^\d+$/.test(text)) return { type: "tallied", line, tally: Number(text) };
  return new Refusal(`A tally is a number, or ${HIDDEN_TALLY} if it is hidden. The arrows lead to the cells.`);
}

export function drawing(bench: Bench): Edit | Refusal {
  const cell = cellAt(bench.design, bench.place);
  if (cell === undefined) return giving(bench);
  return { type: "drawn", cell, isDrawn: bench.design.picture?.join("")[cell] !== DRAWN };
}

/** Hides what is given at the cursor, or gives what the answer has there. */
export function giving(bench: Bench): Edit | Refusal {
  const { workbench, design, place, solution } = bench;
  const [cell, line] = [cellAt(design, place), lineAt(design, place)];
  const isGiven = cell === undefined ? design.tallies[line] !== null : design.givens.join("")[cell] !== workbench.blank;
  if (isGiven) return typing(bench, workbench.blank);
  const picture = design.picture ?? (solution && pictureOf(solution));
  if (!picture) return new Refusal("There is no solution to take a given from.");
  if (cell === undefined) {
    const { tallies } = workbench.follow({ ...design, tallies: design.tallies.with(line, 0) }, picture);
    return { type: "tallied", line, tally: tallies[line] };
  }
  const glyph = workbench.reveal(picture)[cell];
  return workbench.glyphs.includes(glyph) ? { type: "given", cell, glyph } : new Refusal("That cannot be given.");
}

function emptied({ workbench, design }: Bench): Design {
  const { width, height } = sizeOfRows(design.givens);
  return { ...workbench.begin(`${width}x${height}`), name: design.name };
}

const withEmptyPicture = (design: Design): Design => ({
  ...design,
  tallies: design.tallies.map(() => 0),
  picture: design.givens.map((row) => UNDRAWN.repeat(row.length)),
});

export const clearing = (bench: Bench): Edit =>
  revised(bench.design.picture ? withEmptyPicture(emptied(bench)) : { ...emptied(bench), quarry: bench.design.quarry });

/** Drawing starts from a solution of the clues, if there are any. Typing starts from the clues of the picture. */
export function switching(bench: Bench): Edit | Refusal {
  const { workbench, design, solution } = bench;
  const { picture, ...clues } = design;
  if (picture) return revised(picture.join("").includes(DRAWN) ? clues : emptied(bench));
  const isBlank =
    design.tallies.every((tally) => tally === null) && design.givens.join("").replaceAll(workbench.blank, "") === "";
  if (isBlank) return revised(withEmptyPicture(design));
  if (solution) return revised({ ...design, picture: pictureOf(solution) });
  return new Refusal("Drawing starts from a solution, and none is settled yet. Change the clues, or clear the board.");
}

/** A new size keeps whatever still lies on the board. */
function resized({ workbench, design }: Bench, text: string): Design {
  const begun = workbench.begin(text);
  const fresh = design.picture ? withEmptyPicture(begun) : begun;
  const [was, now] = [design.givens.length, fresh.givens.length];
  const overlaid = (rows: readonly string[], old: readonly string[]) =>
    rows.map((row, index) => (old[index] ?? "").slice(0, row.length) + row.slice(old[index]?.length ?? 0));
  const kept = (line: number) => (line < now ? design.tallies.slice(0, was)[line] : design.tallies[line - now + was]);
  return {
    ...fresh,
    name: design.name,
    givens: overlaid(fresh.givens, design.givens),
    tallies: fresh.tallies.map((tally, line) => (kept(line) === undefined ? tally : kept(line))),
    ...(fresh.picture && { picture: overlaid(fresh.picture, design.picture ?? []) }),
  };
}

/** Throws a Refusal if the text is no value for the field. */
export function setting(bench: Bench, field: Field, text: string): Edit {
  const { workbench, design } = bench;
  if (field === "size") return revised(resized(bench, text));
  return revised(
    field === "name" ? { ...design, name: text.normalize() } : { ...design, quarry: workbench.quarry.parse(text) },
  );
}
