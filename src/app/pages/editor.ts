import { isUnsaved } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import { cellsWhere, sizeOfRows } from "../../games/common/grid.js";
import { capitalised } from "../../games/common/words.js";
import { lastLinkOf } from "../../games/contract/coach.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Design, Suggestion } from "../../games/contract/workbench.js";
import { DRAWN } from "../../games/contract/workbench.js";
import type { EditorContext, EditorEvent } from "../../machines/editor/context.js";
import type { EditorSnapshot } from "../../machines/editor/index.js";
import { cellAt, lineAt } from "../../machines/editor/place.js";
import { toldLink } from "./argument.js";
import { verdictIn, wordsIn } from "./editor-words.js";
import type { Action, BoardPage, Overlay, Paragraph } from "./page.js";
import { actionOf } from "./page.js";
/** The size, the name, or a setting of the game. */
export interface Field {
  readonly name: string;
  readonly value: string;
  /** Set while it follows the drawing, and cannot be changed. */
  readonly isFixed: boolean;
}

/** What the editor is waiting to be told. */
export type EditorQuestion =
  | { readonly asks: "value"; readonly text: string; readonly value: string }
  | { readonly asks: "file" | "nothing" | "choice"; readonly text: string };

/** The editor. With a question, its actions are the answers. */
export interface EditorPage extends BoardPage {
  readonly isDrawing: boolean;
  readonly isUnsaved: boolean;
  /** The cursor is on a cell, or else on a line's clue. The `nearest` cell is kept in sight. */
  readonly cursor: { readonly cell?: number; readonly line?: number; readonly nearest: number };
  /** What belongs at the cursor, such as "this row's tally". */
  readonly wanted: string;
  /** What the last action came to, such as why it was refused. */
  readonly outcome?: string;
  /** A hint takes the place of these two. */
  readonly verdict?: Paragraph;
  readonly suggestion?: Suggestion;
  readonly fields: readonly Field[];
  readonly question?: EditorQuestion;
}

const action = actionOf<EditorEvent>;

/** What is drawn but not given, and what the feedback or a hint has to show. */
function overlayOf(context: EditorContext): Overlay {
  const { editing, advice, feedback } = context;
  if (advice) return toldLink(advice, lastLinkOf(advice)).overlay ?? {};
  const [{ answer, givens }, { blank, reveal }] = [editing.design, workbenchOf(context)];
  const { open = [], ghosts, clash, suggestion } = feedback ?? {};
  const [cells, glyphs] = [givens.join(""), answer && reveal(answer)];
  const unseen = cellsWhere(answer?.join("") ?? "", (glyph, cell) => glyph === DRAWN && cells[cell] === blank);
  const drawn = glyphs && unseen.map((cell) => [cell, glyphs[cell]] as const);
  // Lighting every cell, or every one without a ghost, would tell nothing more.
  const isLit = open.length < cells.length && (drawn !== undefined || ghosts === undefined);
  return { ghosts: drawn ?? ghosts, lit: isLit ? open : [], clash, targets: suggestion && [suggestion.cell] };
}

function fieldsOf({ name, givens, settings, answer }: Design): Field[] {
  const { width, height } = sizeOfRows(givens);
  return [
    { name: "size", value: `${width}x${height}`, isFixed: false },
    ...Object.entries(settings).map(([name, value]) => ({ name, value: value.join(" "), isFixed: !!answer })),
    { name: "name", value: name, isFixed: false },
  ];
}

function workingActions(context: EditorContext, fields: readonly Field[]): Action[] {
  const { lineClue } = workbenchOf(context);
  const places = lineClue ? `this cell or ${lineClue.name}` : "this cell";
  const ofMode = context.editing.design.answer
    ? [
        action("draw", ["space", "x", "s", "#"], "draw", "draw in this cell, or rub it out", true),
        action("give", ["g", "enter"], "give", `give ${places}, or hide it`, true),
        action("type", ["tab"], "switch", "keep the clues, and type in more", true),
      ]
    : [
        action("give", ["g", "enter"], "give", "give what a solution has here, or take the given away"),
        action("draw", ["tab"], "switch", "draw the answer, and let the clues follow", true),
      ];
  return [
    ...ofMode,
    action("erase", ["delete"], "erase", `erase ${places}`),
    action("save", ["S", "ctrl-s"], "save", "save, in any format", true),
    action("play", ["p"], "play", "play it, and then come back here", true),
    action("hint", ["i"], "hint", "a hint: the first thing that a player could deduce", true),
    action("undo", ["u"], "undo", "undo", true),
    action("redo", ["r", "ctrl-r"], "redo", "redo"),
    action("accept", ["a"], "accept", "add or drop the given that is suggested"),
    ...fields.map(({ name, isFixed }) => ({
      name,
      keys: [name === "size" ? "z" : name[0]],
      event: { type: "change", field: name },
      help: `change the ${name}`,
      isMain: name !== "name" && !isFixed,
    })),
    action("clear", ["X"], "clear", "clear the board"),
    action("hide", ["escape"], "cancel", "hide the hint, or stop thinking of one"),
    action("quit", ["q"], "quit", "leave; it asks about edits that are not saved", true),
  ];
}

const GO_BACK = action("back", ["escape"], "cancel", "go back", true);

function askedIn(snapshot: EditorSnapshot, fields: readonly Field[]): [EditorQuestion, ...Action[]] | undefined {
  const { field, target } = snapshot.context;
  const isSaving = (step: "choosing" | "writing" | "confirming") =>
    snapshot.matches({ open: { desk: { saving: step } } }) ||
    snapshot.matches({ open: { desk: { savingToLeave: step } } });
  if (snapshot.matches({ open: { desk: "changing" } })) {
    const value = fields.find(({ name }) => name === field)?.value ?? "";
    return [{ asks: "value", text: capitalised(field), value }, GO_BACK];
  }
  if (isSaving("choosing")) return [{ asks: "file", text: "Save as" }, GO_BACK];
  if (isSaving("writing")) return [{ asks: "nothing", text: "Saving..." }];
  if (isSaving("confirming"))
    return [
      { asks: "choice", text: `${target.path} exists, and all that it holds would be lost. Replace it?` },
      action("replace", ["y", "Y"], "replace", "write over the file", true),
      action("another name", ["n", "N", "escape"], "cancel", "choose another name", true),
    ];
  if (!snapshot.matches({ open: { desk: "leaving" } })) return undefined;
  const keep = action("keep", ["k", "q"], "keep", "leave, and go on with them next time", true);
  return [
    { asks: "choice", text: "The edits are not saved. What is to become of them?" },
    action("save", ["s", "S", "ctrl-s"], "save", "save, and leave", true),
    ...(snapshot.can({ type: "keep" }) ? [keep] : []),
    action("discard", ["d"], "discard", "throw the edits away", true),
    GO_BACK,
  ];
}

export function editorPage(snapshot: EditorSnapshot): EditorPage {
  const { context } = snapshot;
  const { game, editing, place, feedback, advice, message } = context;
  const [{ design }, workbench] = [editing, workbenchOf(context)];
  const [cell, fields] = [cellAt(design, place), fieldsOf(design)];
  const [question, ...answers] = askedIn(snapshot, fields) ?? [];
  const { width } = sizeOfRows(design.givens);
  const nearest = Math.max(place.row, 0) * width + Math.min(place.column, width - 1);
  const isHinting = !snapshot.matches({ open: { hint: "none" } });
  return {
    game,
    title: `Editing ${gameCalled(game).title}`,
    subtitle: `${design.name} · ${fields[0].value}`,
    view: workbench.viewOf(design),
    overlay: overlayOf(context),
    focus: advice && toldLink(advice, lastLinkOf(advice)).focus,
    isDrawing: design.answer !== undefined,
    isUnsaved: isUnsaved(editing),
    cursor: cell === undefined ? { line: lineAt(design, place), nearest } : { cell, nearest },
    wanted: cell === undefined ? `this ${place.row < 0 ? "column" : "row"}'s ${workbench.lineClue?.name}` : "this cell",
    // What is wrong with a file begins with its name, which must stay as it was typed.
    outcome: question?.asks === "file" ? message : message && capitalised(message),
    ...(!isHinting && { verdict: verdictIn(snapshot), suggestion: feedback?.suggestion }),
    message: wordsIn(snapshot),
    fields,
    question,
    actions: question ? answers : workingActions(context, fields),
  };
}

/** The name under which a design is offered to be saved, less its extension. */
export const fileStemOf = ({ name }: Design): string => name.replace(/[/\\]/g, "_");
