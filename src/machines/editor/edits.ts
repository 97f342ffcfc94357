import type { Edit } from "../../events/edit/editing.js";
import { sizeOfRows } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Feedback } from "../../games/contract/workbench.js";
import { answerOf, type Design, DRAWN, UNDRAWN, type Workbench } from "../../games/contract/workbench.js";
import { cellAt, lineAt, type Place } from "./place.js";

/** What an edit is decided from. It has `feedback` once that is ready. */
export interface Bench {
  readonly workbench: Workbench;
  readonly design: Design;
  readonly place: Place;
  readonly feedback?: Feedback;
}

const revised = (design: Design): Edit => ({ type: "revised", design });

/** The largest clue that the line at the cursor could have. */
export function mostInLine({ workbench, design, place }: Bench): number {
  const { width, height } = sizeOfRows(design.givens);
  return workbench.lineClue?.most(design, place.row < 0 ? height : width) ?? 0;
}

export function enteringGiven({ workbench, design, place }: Bench, glyph: string): Edit | Refusal {
  const cell = cellAt(design, place);
  if (cell === undefined) return new Refusal(`A ${workbench.lineClue?.name} goes here: a number, or none.`);
  return workbench.glyphs.includes(glyph) ? { type: "given", cell, glyph } : new Refusal("No cell holds that.");
}

export const enteringClue = ({ workbench, design, place }: Bench, clue: number | null): Edit | Refusal =>
  cellAt(design, place) === undefined
    ? { type: "clued", line: lineAt(design, place), clue }
    : new Refusal(`A ${workbench.lineClue?.name} goes above the board or on its right.`);

export const erasing = (bench: Bench): Edit | Refusal =>
  cellAt(bench.design, bench.place) === undefined
    ? enteringClue(bench, null)
    : enteringGiven(bench, bench.workbench.blank);

const isDrawnAt = ({ answer }: Design, cell: number) => answer?.join("")[cell] === DRAWN;

export function drawing(bench: Bench): Edit | Refusal {
  const cell = cellAt(bench.design, bench.place);
  return cell === undefined ? giving(bench) : { type: "drawn", cell, isDrawn: !isDrawnAt(bench.design, cell) };
}

/** A stroke makes the next cell like the one at the cursor, and is undone as one. */
export function stroking({ design, place }: Bench, cell: number): Edit {
  return { type: "drawn", cell, isDrawn: isDrawnAt(design, cellAt(design, place) ?? cell), joined: true };
}

/** Hides what is given at the cursor, or gives what the answer has there. */
export function giving(bench: Bench): Edit | Refusal {
  const [{ workbench, design, place }, solution] = [bench, bench.feedback?.solution];
  const [cell, line] = [cellAt(design, place), lineAt(design, place)];
  const isGiven =
    cell === undefined ? design.lineClues[line] !== null : design.givens.join("")[cell] !== workbench.blank;
  if (isGiven) return erasing(bench);
  const answer = design.answer ?? (solution && answerOf(solution));
  if (!answer) return new Refusal("There is no solution to take a given from.");
  if (cell === undefined) {
    const { lineClues } = workbench.follow({ ...design, lineClues: design.lineClues.with(line, 0) }, answer);
    return { type: "clued", line, clue: lineClues[line] };
  }
  const glyph = workbench.reveal(answer)[cell];
  return workbench.glyphs.includes(glyph) ? { type: "given", cell, glyph } : new Refusal("That cannot be given.");
}

function emptied({ workbench, design }: Bench): Design {
  const { width, height } = sizeOfRows(design.givens);
  return { ...workbench.begin(`${width}x${height}`), name: design.name };
}

const withEmptyAnswer = (design: Design): Design => ({
  ...design,
  lineClues: design.lineClues.map(() => 0),
  answer: design.givens.map((row) => UNDRAWN.repeat(row.length)),
});

export const clearing = (bench: Bench): Edit =>
  revised(
    bench.design.answer ? withEmptyAnswer(emptied(bench)) : { ...emptied(bench), settings: bench.design.settings },
  );

/** Whether nothing has been entered or drawn. */
export function isBlank({ workbench, design: { givens, lineClues, answer } }: Bench): boolean {
  if (answer) return !answer.join("").includes(DRAWN);
  return lineClues.every((clue) => clue === null) && givens.join("").replaceAll(workbench.blank, "") === "";
}

/** Drawing starts from a solution of the clues, if there are any. Typing starts from the clues of the answer. */
export function switching(bench: Bench): Edit | Refusal {
  const [{ design }, solution] = [bench, bench.feedback?.solution];
  const { answer, ...clues } = design;
  if (answer) return revised(isBlank(bench) ? emptied(bench) : clues);
  if (isBlank(bench)) return revised(withEmptyAnswer(design));
  if (solution) return revised({ ...design, answer: answerOf(solution) });
  return new Refusal("Drawing starts from a solution, and none is settled yet. Change the clues, or clear the board.");
}

/** A new size keeps whatever still lies on the board. */
function resized({ workbench, design }: Bench, text: string): Design {
  const begun = workbench.begin(text);
  const fresh = design.answer ? withEmptyAnswer(begun) : begun;
  const [was, now] = [design.givens.length, fresh.givens.length];
  const overlaid = (rows: readonly string[], old: readonly string[]) =>
    rows.map((row, index) => (old[index] ?? "").slice(0, row.length) + row.slice(old[index]?.length ?? 0));
  const kept = (line: number) =>
    line < now ? design.lineClues.slice(0, was)[line] : design.lineClues[line - now + was];
  return {
    ...fresh,
    name: design.name,
    givens: overlaid(fresh.givens, design.givens),
    lineClues: fresh.lineClues.map((clue, line) => (kept(line) === undefined ? clue : kept(line))),
    ...(fresh.answer && { answer: overlaid(fresh.answer, design.answer ?? []) }),
  };
}

/** A field is the size, the name, or one of the game's settings. It throws a Refusal if the text is no value for it. */
export function setting(bench: Bench, field: string, text: string): Edit {
  const { workbench, design } = bench;
  if (field === "size") return revised(resized(bench, text));
  if (field === "name") return revised({ ...design, name: text.normalize() });
  return revised({ ...design, settings: { ...design.settings, [field]: workbench.settings[field](text) } });
}
