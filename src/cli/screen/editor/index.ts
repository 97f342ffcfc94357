import type { EditorPage } from "../../../app/pages/editor.js";
import { editorPage } from "../../../app/pages/editor.js";
import type { Paragraph } from "../../../app/pages/page.js";
import { said } from "../../../app/pages/page.js";
import { workbenchOf } from "../../../events/edit/log.js";
import { clamp } from "../../../games/common/lists.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Area } from "../../../games/contract/terminal.js";
import { span } from "../../../games/contract/terminal.js";
import type { Workbench } from "../../../games/contract/workbench.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { Place } from "../../../machines/editor/place.js";
import { bindingOf } from "../board-screen.js";
import type { Mouse } from "../input.js";
import { movingKeys } from "../moving.js";
import { drawScene, titleRow } from "../scene.js";
import type { Screen, Surroundings } from "../screen.js";
import type { Editor, Keyboard } from "./keyboard.js";
import { keyboardOf } from "./keyboard.js";
import { answering, typingKeys } from "./keys.js";

const NOTES = [
  "Type in a puzzle's clues, or press tab to draw its answer and choose the givens. After each edit the editor says how many solutions there are, and lights the cells in which they differ. What is drawn but not given looks faint.",
  "Every edit is logged as it is made, so edits that were not saved come back when the editor is next opened.",
  "While you play the puzzle, q comes back here. X clears the board, to begin afresh.",
  "Mouse: a click moves the cursor. While drawing, left draws and right gives.",
];

/** Which keys to press next. */
function guidanceOf({ isDrawing, cursor, wanted }: EditorPage, keyboard: Keyboard, { legend }: Workbench): string {
  const isAtCell = cursor.cell !== undefined;
  if (isDrawing)
    return isAtCell ? "Space draws or rubs out; g makes the cell a given." : `g hides ${wanted}, or shows it.`;
  if (keyboard.getSnapshot().matches("awaitingDigit")) return "Type its second digit, or space.";
  return isAtCell ? `Type ${legend}. Space passes over a cell.` : `Type ${wanted}, or - if it has none.`;
}

/** The paragraphs beside the board, the most pressing first. */
const wordsOf = ({ outcome, verdict, message = [], suggestion }: EditorPage, guidance: string): Paragraph[] => [
  ...(outcome ? [said(outcome, "strong")] : []),
  ...(verdict ? [verdict] : []),
  ...message,
  ...(suggestion ? [said(`${suggestion.text} Press a to do so.`)] : []),
  said(verdict ? guidance : "Esc puts the hint away.", "quiet"),
];

export function editorScreen(editor: Editor, surroundings: Surroundings): Screen {
  const snapshot = editor.getSnapshot();
  const [page, keyboard, workbench] = [editorPage(snapshot), keyboardOf(editor), workbenchOf(snapshot.context)];
  const { view, cursor, overlay, question, isDrawing } = page;
  const pane = surroundings.paneOf(editor, 0);
  const send = (event: EditorEvent) => keyboard.send({ type: "command", event });
  const nearestCell = ({ row, column }: Place) => Math.max(row, 0) * view.width + clamp(column, 0, view.width - 1);

  function mouse(mouse: Mouse): void {
    if (mouse.action.startsWith("wheel")) send({ type: "move", down: mouse.action === "wheel-up" ? -1 : 1, across: 0 });
    const cell = pane.cellAt(view, mouse);
    if (mouse.action === "drag" && mouse.button === "left" && cell !== undefined) send({ type: "drawTo", cell });
    const target = mouse.action === "press" && pane.targetAt(mouse);
    if (!target) return;
    const place = { row: target.row ?? -1, column: target.column ?? view.width };
    pane.jumpTo(nearestCell(place), true);
    send({ type: "point", place });
    if (isDrawing) send({ type: mouse.button === "left" ? "draw" : "give" });
  }

  const drawWith = (message: Paragraph[]) => (area: Area) => {
    const inSight = nearestCell(snapshot.context.place);
    if (pane.cursor !== inSight) pane.jumpTo(inSight);
    const scene = {
      title: titleRow(page),
      status: [span(page.isUnsaved ? "unsaved" : "", "bold")],
      view,
      game: gameCalled(page.game),
      hidesCounter: isDrawing,
      hasColour: surroundings.hasColour,
      overlay: cursor.line === undefined || overlay?.lines ? overlay : { ...overlay, lines: [cursor.line] },
      showsCursor: cursor.cell !== undefined,
      message,
    };
    return drawScene(pane, scene, area);
  };

  // Going back from a file that is in the way keeps the name that was typed.
  const run = (event: EditorEvent) => (question?.asks === "choice" ? editor.send(event) : send(event));
  const actions = page.actions.map((action) => ({
    ...bindingOf(editor, () => pane.cursor)(action),
    run: () => run(action.event as EditorEvent),
  }));

  if (question) {
    const drawAsking = (line: string) =>
      drawWith([said(line, "strong"), ...(page.outcome ? [said(page.outcome, "bad")] : [])]);
    if (question.asks === "nothing") return { draw: drawAsking(question.text), bindings: [] };
    const choices = actions.map(({ keys, word }) => `${keys[0] === "escape" ? "esc" : keys[0]}: ${word}`).join(", ");
    if (question.asks === "choice")
      return { draw: drawAsking(`${question.text} (${choices})`), bindings: actions, type() {} };
    const { line, bindings, type } = answering(keyboard, question);
    return { draw: drawAsking(line), bindings: [...bindings, ...actions], type };
  }

  const words = wordsOf(page, guidanceOf(page, keyboard, workbench));
  const read = () => surroundings.read({ title: "The editor says", lines: words.map(({ text }) => text) });
  const bindings = [
    ...movingKeys({ move: (_, down, across) => send({ type: "move", down, across }) }, view),
    ...(isDrawing ? [] : typingKeys(keyboard, workbench)),
    ...actions,
    { keys: ["e"], help: "read the whole of a long hint", run: read },
  ];
  return { draw: drawWith(words), bindings, mouse, notes: NOTES };
}
