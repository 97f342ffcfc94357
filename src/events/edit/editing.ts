import { Immer } from "immer";
import { placeOf, sizeOfRows } from "../../games/common/grid.js";
import { Refusal } from "../../games/common/refusal.js";
import { type Design, DRAWN, UNDRAWN, type Workbench } from "../../games/contract/workbench.js";

/** A change to a design. `revised` stands for one that touches the whole, such as a new size. */
export type Edit =
  | { readonly type: "given"; readonly cell: number; readonly glyph: string }
  | { readonly type: "tallied"; readonly line: number; readonly tally: number | null }
  | { readonly type: "drawn"; readonly cell: number; readonly isDrawn: boolean }
  | { readonly type: "revised"; readonly design: Design };

export type EditEvent =
  Edit | { readonly type: "undone" | "redone" } | { readonly type: "saved"; readonly path: string };

/** Designs share the rows that they have in common, so a step costs one row. */
interface Designs {
  readonly design: Design;
  readonly below?: Designs;
}

/** A design at some point of its log. It is derived from the events, and never stored. */
export interface Editing {
  readonly design: Design;
  readonly done?: Designs;
  readonly undone?: Designs;
  /** The design as it was opened or last saved, and where it was saved. */
  readonly kept: Design;
  readonly path?: string;
}

const { produce } = new Immer({ autoFreeze: false });

export const beginEditing = (design: Design): Editing => ({ design, kept: design });

const cluesText = ({ givens, tallies, quarry }: Design) => JSON.stringify([givens, tallies, quarry]);

/** Clues are what every format keeps. */
export const haveSameClues = (one: Design, other: Design): boolean => cluesText(one) === cluesText(other);

const areAlike = (one: Design, other: Design) =>
  one === other || (one.name === other.name && `${one.picture}` === `${other.picture}` && haveSameClues(one, other));

export const isUnsaved = ({ design, kept }: Editing): boolean => !areAlike(design, kept);

function put(rows: string[], cell: number, glyph: string): void {
  const [row, column] = placeOf(sizeOfRows(rows), cell);
  rows[row] = rows[row].slice(0, column) + glyph + rows[row].slice(column + 1);
}

function isApplicable({ givens, tallies, picture }: Design, edit: Edit): boolean {
  if (edit.type === "revised") return true;
  if (edit.type === "tallied") return edit.line < tallies.length;
  return edit.cell < givens.length * givens[0].length && (edit.type === "given" || picture !== undefined);
}

function evolve(workbench: Workbench, design: Design, edit: Edit): Design {
  const edited =
    edit.type === "revised"
      ? edit.design
      : produce(design, (draft) => {
          if (edit.type === "given") put(draft.givens, edit.cell, edit.glyph);
          else if (edit.type === "tallied") draft.tallies[edit.line] = edit.tally;
          else put(draft.picture as string[], edit.cell, edit.isDrawn ? DRAWN : UNDRAWN);
        });
  return edited.picture ? workbench.follow(edited, edited.picture) : edited;
}

/** The editor's reducer. An edit that changes nothing gives back the same `editing`, and needs no place in the log. */
export function reduceEdit(workbench: Workbench, editing: Editing, event: EditEvent): Editing | Refusal {
  const { design, done, undone } = editing;
  switch (event.type) {
    case "undone":
      if (!done) return new Refusal("There is nothing to undo.");
      return { ...editing, design: done.design, done: done.below, undone: { design, below: undone } };
    case "redone":
      if (!undone) return new Refusal("There is nothing to redo.");
      return { ...editing, design: undone.design, undone: undone.below, done: { design, below: done } };
    case "saved":
      return { ...editing, kept: design, path: event.path };
    default: {
      if (!isApplicable(design, event)) return new Refusal("That place is off the board.");
      const next = evolve(workbench, design, event);
      return areAlike(next, design)
        ? editing
        : { ...editing, design: next, done: { design, below: done }, undone: undefined };
    }
  }
}
