import { Immer } from "immer";
import { placeOf, sizeOfRows } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Design, Workbench } from "../../games/contract/workbench.js";
import { DRAWN, UNDRAWN } from "../../games/contract/workbench.js";
import type { Stacks } from "../store/undo.js";
import { nextDepth, record, reverseTop } from "../store/undo.js";
/** A change to a design. `revised` stands for one that touches the whole, such as a new size. */
export type Edit =
  | { readonly type: "given"; readonly cell: number; readonly glyph: string }
  | { readonly type: "clued"; readonly line: number; readonly clue: number | null }
  | { readonly type: "drawn"; readonly cell: number; readonly isDrawn: boolean; readonly joined?: boolean }
  | { readonly type: "revised"; readonly design: Design };

export type EditEvent =
  | Edit
  | { readonly type: "undone" | "redone" | "discarded" }
  | { readonly type: "saved"; readonly path: string; readonly inFile?: Design };

/** The design that an undo or a redo goes back to. Designs share the rows that they have in common. */
interface Earlier {
  readonly design: Design;
  readonly depth: number;
}

/** A design at some point of its log. It is derived from the events, and never stored. */
export interface Editing extends Readonly<Stacks<Earlier>> {
  readonly design: Design;
  /** The design as it was opened or last saved, and where it was saved. */
  readonly kept: Design;
  readonly path?: string;
  /**
   * The design that opening that file gives. It may differ from `kept`, since a format may drop the answer or the name.
   */
  readonly inFile: Design;
}

const { produce } = new Immer({ autoFreeze: false });

export const beginEditing = (design: Design): Editing => ({ design, kept: design, inFile: design });

const cluesText = ({ givens, lineClues, settings }: Design) => JSON.stringify([givens, lineClues, settings]);

export const haveSameClues = (one: Design, other: Design): boolean => cluesText(one) === cluesText(other);

export const areAlike = (one: Design, other: Design): boolean =>
  one.name === other.name && `${one.answer}` === `${other.answer}` && haveSameClues(one, other);

export const isUnsaved = ({ design, kept }: Editing): boolean => !areAlike(design, kept);

function put(rows: string[], cell: number, glyph: string): void {
  const [row, column] = placeOf(sizeOfRows(rows), cell);
  rows[row] = rows[row].slice(0, column) + glyph + rows[row].slice(column + 1);
}

function isApplicable({ givens, lineClues, answer }: Design, edit: Edit): boolean {
  if (edit.type === "revised") return true;
  if (edit.type === "clued") return edit.line < lineClues.length;
  return edit.cell < givens.length * givens[0].length && (edit.type === "given" || answer !== undefined);
}

function evolve(workbench: Workbench, design: Design, edit: Edit): Design {
  const edited =
    edit.type === "revised"
      ? edit.design
      : produce(design, (copy) => {
          if (edit.type === "given") put(copy.givens, edit.cell, edit.glyph);
          else if (edit.type === "clued") copy.lineClues[edit.line] = edit.clue;
          else put(copy.answer as string[], edit.cell, edit.isDrawn ? DRAWN : UNDRAWN);
        });
  return edited.answer ? workbench.follow(edited, edited.answer) : edited;
}

function reversed(editing: Editing, from: "done" | "undone"): Editing {
  const next = { ...editing };
  reverseTop(next, from, ({ design, depth }) => {
    const left = { design: next.design, depth };
    next.design = design;
    return left;
  });
  return next;
}

/** The editor's reducer. An edit that changes nothing gives back the same `editing`, and needs no place in the log. */
export function reduceEdit(workbench: Workbench, editing: Editing, event: EditEvent): Editing | Refusal {
  const { design } = editing;
  switch (event.type) {
    case "undone":
      return editing.done ? reversed(editing, "done") : new Refusal("There is nothing to undo.");
    case "redone":
      return editing.undone ? reversed(editing, "undone") : new Refusal("There is nothing to redo.");
    case "discarded":
      return beginEditing(editing.kept);
    case "saved":
      return { ...editing, kept: design, path: event.path, inFile: event.inFile ?? design };
    default: {
      if (!isApplicable(design, event)) return new Refusal("That place is off the board.");
      const next = { ...editing, design: evolve(workbench, design, event) };
      if (areAlike(next.design, design)) return editing;
      record(next, { design, depth: nextDepth(editing, event.type === "drawn" && event.joined) });
      return next;
    }
  }
}
