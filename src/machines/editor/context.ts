import type { Editing } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import type { Refusal } from "../../games/common/refusal.js";
import { attempt } from "../../games/common/refusal.js";
import type { Advice } from "../../games/contract/coach.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design, Feedback } from "../../games/contract/workbench.js";
import type { Bench } from "./edits.js";
import type { Place } from "./place.js";
/** A file to write, and its format's name. */
export interface SaveTarget {
  readonly path: string;
  readonly format: string;
}

/** The file that a design came from or went to. `isChosen` means that the setter named it as the one to write. */
export type OwnFile = Partial<SaveTarget> & { readonly isChosen?: boolean };

export interface EditorInput {
  readonly game: { readonly name: string };
  /** Without it, the board is empty and of the usual size. */
  readonly editing?: Editing;
  /** What the host knows its log by. */
  readonly log?: string;
  readonly file?: OwnFile;
  readonly place?: Place;
  readonly message?: string;
}

export interface EditorContext extends Omit<EditorInput, "game"> {
  readonly game: string;
  readonly editing: Editing;
  readonly place: Place;
  /** The feedback on the present design. Until that is ready, `lastFeedback` stays on show. */
  readonly feedback?: Feedback;
  readonly lastFeedback?: Feedback;
  readonly advice?: Advice;
  /** The clue at the cursor, while it has been begun and more of it may follow. */
  readonly begunClue?: number;
  /** The field that is being changed, and the file that is being saved. */
  readonly field: string;
  readonly target: SaveTarget;
}

export type EditorEvent =
  | { readonly type: "move"; readonly down: number; readonly across: number }
  | { readonly type: "point"; readonly place: Place }
  /** Moves the cursor on, or back, in the order in which clues are entered. */
  | { readonly type: "step"; readonly steps: number }
  /** These enter a value at the cursor, which then moves `steps` on. */
  | { readonly type: "enterGiven"; readonly glyph: string; readonly steps?: number }
  | { readonly type: "enterClue"; readonly clue: number | null; readonly steps?: number }
  | { readonly type: "beginClue"; readonly clue: number }
  | { readonly type: "drawTo"; readonly cell: number }
  | { readonly type: "erase" | "draw" | "give" | "accept" | "switch" | "clear" | "undo" | "redo" | "hint" | "play" }
  /** Puts another puzzle of the same game on the board, as an edit that can be undone. */
  | { readonly type: "load"; readonly puzzle: Puzzle }
  /** A field is `size`, `name`, or one of the game's settings. */
  | { readonly type: "change"; readonly field: string }
  | { readonly type: "set"; readonly value: string }
  | { readonly type: "write"; readonly target: SaveTarget }
  | { readonly type: "save" | "replace" | "cancel" | "quit" | "keep" | "discard" | "leave" }
  /** Raised by the editor itself, when the design has changed. */
  | { readonly type: "changed" };

export interface SaveRequest extends SaveTarget {
  readonly game: string;
  readonly editing: Editing;
  readonly mayReplace: boolean;
}

export interface SaveResult {
  /** Nothing was written, because a file is in the way. */
  readonly isTaken?: boolean;
  /** What opening the file gives, if it holds all of the design. If not, the edits are still unsaved. */
  readonly inFile?: Design;
  readonly message?: string;
}

export const benchOf = (context: EditorContext): Bench => ({
  workbench: workbenchOf(context),
  design: context.editing.design,
  place: context.place,
  feedback: context.feedback,
});

/** Why the design cannot be played or saved yet, if it cannot. */
export const problemWith = (context: EditorContext): Refusal | undefined =>
  attempt(() => void workbenchOf(context).puzzleOf(context.editing.design));

export interface EditorOutput {
  /** Whether there are edits that the setter has neither saved nor thrown away. */
  readonly isUnfinished: boolean;
}
