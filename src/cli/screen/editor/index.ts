import type { ActorRefFrom } from "xstate";
import type { EditorPage } from "../../../app/pages/editor.js";
import { editorPage } from "../../../app/pages/editor.js";
import { editorKeys } from "../../../app/pages/editor-keys.js";
import type { Paragraph } from "../../../app/pages/page.js";
import { said } from "../../../app/pages/page.js";
import { workbenchOf } from "../../../events/edit/log.js";
import { gameCalled } from "../../../games/contract/define.js";
import { span } from "../../../games/contract/terminal.js";
import type { EditorContext } from "../../../machines/editor/context.js";
import type { editorMachine } from "../../../machines/editor/index.js";
import type { Mouse } from "../input.js";
import { drawScene, titleRow } from "../scene.js";
import type { Screen, Surroundings } from "../screen.js";
import { bindingOf, readingKey } from "../screen.js";
import type { TypedAnswer } from "./answer.js";
import { answering } from "./answer.js";

const NOTES = [
  "Type in a puzzle's clues, or press tab to draw its answer and choose the givens. After each edit the editor says how many solutions there are, and lights the cells in which they differ. What is drawn but not given looks faint.",
  "Every edit is logged as it is made, so edits that were not saved come back when the editor is next opened.",
  "While you play the puzzle, q comes back here. X clears the board, to begin afresh.",
  "Mouse: a click moves the cursor. While drawing, left draws and right gives.",
];

/** It stays for as long as the editor asks questions, so that an answer that is refused can be mended. */
const ANSWERS = new WeakMap<object, TypedAnswer>();

/** Which keys to press next. */
function guidanceOf({ isDrawing, cursor, wanted }: EditorPage, context: EditorContext): string {
  const isAtCell = cursor.cell !== undefined;
  if (isDrawing)
    return isAtCell ? "Space draws or rubs out; g makes the cell a given." : `g hides ${wanted}, or shows it.`;
  if (context.begunClue !== undefined) return "Type its second digit, or space.";
  return isAtCell
    ? `Type ${workbenchOf(context).legend}. Space passes over a cell.`
    : `Type ${wanted}, or - if it has none.`;
}

/** The paragraphs beside the board, the most pressing first. */
const wordsOf = ({ outcome, verdict, message = [], suggestion }: EditorPage, guidance: string): Paragraph[] => [
  ...(outcome ? [said(outcome, "strong")] : []),
  ...(verdict ? [verdict] : []),
  ...message,
  ...(suggestion ? [said(`${suggestion.text} Press a to do so.`)] : []),
  said(verdict ? guidance : "Esc puts the hint away.", "quiet"),
];

export function editorScreen(editor: ActorRefFrom<typeof editorMachine>, surroundings: Surroundings): Screen {
  const snapshot = editor.getSnapshot();
  const [page, { context }, { send }] = [editorPage(snapshot), snapshot, editor];
  const { view, cursor, overlay, question, isDrawing } = page;
  const pane = surroundings.paneOf(editor, 0);

  function mouse(mouse: Mouse): void {
    if (mouse.action.startsWith("wheel")) send({ type: "move", down: mouse.action === "wheel-up" ? -1 : 1, across: 0 });
    const cell = pane.cellAt(view, mouse);
    if (mouse.action === "drag" && mouse.button === "left" && cell !== undefined) send({ type: "drawTo", cell });
    const target = mouse.action === "press" && pane.targetAt(mouse);
    if (!target) return;
    send({ type: "point", place: { row: target.row ?? -1, column: target.column ?? view.width } });
    pane.jumpTo(editorPage(editor.getSnapshot()).cursor.nearest, true);
    if (isDrawing) send({ type: mouse.button === "left" ? "draw" : "give" });
  }

  const drawWith = (message: Paragraph[]) => () => {
    if (pane.cursor !== cursor.nearest) pane.jumpTo(cursor.nearest);
    const scene = {
      title: titleRow(page),
      status: [span(page.isUnsaved ? "unsaved" : "", "bold")],
      view,
      game: gameCalled(page.game),
      hidesCounter: isDrawing,
      overlay: cursor.line === undefined || overlay?.lines ? overlay : { ...overlay, lines: [cursor.line] },
      showsCursor: cursor.cell !== undefined,
      message,
    };
    return drawScene(pane, scene, surroundings);
  };

  const actions = page.actions.map(bindingOf(editor));

  if (question) {
    const drawAsking = (line: string) =>
      drawWith([said(line, "strong"), ...(page.outcome ? [said(page.outcome, "bad")] : [])]);
    if (question.asks === "nothing") return { draw: drawAsking(question.text), bindings: [] };
    const choices = actions.map(({ keys, word }) => `${keys[0] === "escape" ? "esc" : keys[0]}: ${word}`).join(", ");
    if (question.asks === "choice")
      return { draw: drawAsking(`${question.text} (${choices})`), bindings: actions, type() {} };
    const answer = ANSWERS.get(editor) ?? { text: "" };
    ANSWERS.set(editor, answer);
    const { line, bindings, type } = answering(editor, question, answer);
    return { draw: drawAsking(line), bindings: [...bindings, ...actions], type };
  }

  ANSWERS.delete(editor);
  const words = wordsOf(page, guidanceOf(page, context));
  const keys = editorKeys(context).map((each) => ({ ...each, run: (key: string) => each.eventsOf(key).forEach(send) }));
  const bindings = [
    ...keys,
    ...actions,
    readingKey(
      surroundings,
      "The editor says",
      words.map(({ text }) => text),
    ),
  ];
  return { draw: drawWith(words), bindings, mouse, notes: NOTES };
}
