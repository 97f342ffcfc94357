import type { EditEvent, Editing } from "../../events/edit/editing.js";
import type { Advice } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Design, Diagnosis } from "../../games/contract/workbench.js";
import type { SessionInput } from "../session/context.js";
import type { Bench, Field } from "./edits.js";
import type { Place } from "./place.js";

export interface FileKind {
  readonly name: string;
  readonly extension: string;
}

export interface EditorInput {
  readonly game: Game;
  readonly editing: Editing;
  /** The formats that it can be saved in, the usual one first. */
  readonly formats: readonly FileKind[];
  /** Where to offer to save it, and in which format. */
  readonly path?: string;
  readonly format?: FileKind;
  readonly place?: Place;
  readonly message?: string;
}

export interface EditorContext extends EditorInput {
  readonly place: Place;
  /** The latest diagnosis, and the design that it is of. It stays on show while the next is worked out. */
  readonly diagnosis?: Diagnosis;
  readonly diagnosed?: Design;
  readonly advice?: Advice;
  /** What has been typed in answer to a question, and the field that it is for. */
  readonly answer: string;
  readonly field: Field;
  readonly format: FileKind;
  readonly isLeaving: boolean;
  readonly trial?: SessionInput;
}

export type EditorEvent =
  | { readonly type: "move"; readonly down: number; readonly across: number }
  | { readonly type: "point"; readonly place: Place }
  /** A glyph, a digit of a tally, or a character of an answer. */
  | { readonly type: "type"; readonly text: string }
  | { readonly type: "ask"; readonly field: Field }
  | { readonly type: "skip" | "erase" | "backspace" | "draw" | "give" | "accept" | "switch" | "clear" }
  | { readonly type: "undo" | "redo" | "hint" | "play" | "save" | "nextFormat" }
  | { readonly type: "confirm" | "cancel" | "quit" | "keep" | "discard" | "leave" }
  /** Raised by the editor itself: an event is to be logged, and it has changed the design. */
  | { readonly type: "applied"; readonly event: EditEvent }
  | { readonly type: "changed" };

export interface SaveRequest {
  readonly game: Game;
  readonly editing: Editing;
  readonly path: string;
  readonly format: string;
  readonly mayReplace: boolean;
}

/** `isTaken` means that nothing was written, because a file is in the way. */
export interface SaveResult {
  readonly isTaken: boolean;
  /** Whether the file holds all of the design. If not, the edits are still unsaved. */
  readonly isWhole: boolean;
  readonly warnings: readonly string[];
}

export const currentDiagnosis = ({ diagnosis, diagnosed, editing }: EditorContext): Diagnosis | undefined =>
  diagnosed === editing.design ? diagnosis : undefined;

export const benchOf = (context: EditorContext): Bench => ({
  workbench: abilityOf(context.game, "workbench"),
  design: context.editing.design,
  place: context.place,
  solution: currentDiagnosis(context)?.solution,
});

const EXTENSION = /\.([^./\\]+)$/;

export const withExtension = (path: string, { extension }: FileKind): string =>
  `${path.replace(EXTENSION, "")}.${extension}`;

/** The file that saving would write. Its extension chooses the format, unless that is the chosen one's too. */
export function destinationOf({ answer, path, editing, format, formats }: EditorContext): {
  path: string;
  format: FileKind;
} {
  const named = answer.trim() || (path ?? `${editing.design.name.replace(/[/\\]/g, "_")}.${format.extension}`);
  const extension = EXTENSION.exec(named)?.[1].toLowerCase();
  return { path: named, format: [format, ...formats].find((each) => each.extension === extension) ?? format };
}

export interface EditorOutput {
  /** Whether there are edits that the setter has neither saved nor thrown away. */
  readonly isUnfinished: boolean;
}
