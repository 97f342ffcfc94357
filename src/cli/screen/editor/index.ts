import type { ActorRefFrom } from "xstate";
import { toldLink } from "../../../app/pages/argument.js";
import type { Overlay } from "../../../app/pages/page.js";
import { isUnsaved } from "../../../events/edit/editing.js";
import { cellsWhere, sizeOfRows } from "../../../games/common/grid.js";
import { clamp } from "../../../games/common/lists.js";
import { UNPRINTABLE } from "../../../games/common/words.js";
import { lastLinkOf } from "../../../games/contract/coach.js";
import { abilityOf } from "../../../games/contract/game.js";
import { span } from "../../../games/contract/terminal.js";
import { DRAWN } from "../../../games/contract/workbench.js";
import { currentDiagnosis, type EditorContext, type EditorEvent } from "../../../machines/editor/context.js";
import type { editorMachine } from "../../../machines/editor/index.js";
import { cellAt, lineAt } from "../../../machines/editor/place.js";
import type { Mouse } from "../input.js";
import { drawScene } from "../scene.js";
import type { Screen, Surroundings } from "../screen.js";
import { answeringKeys, leavingKeys, replacingKeys, workingKeys } from "./keys.js";
import { wordsOf } from "./words.js";

const NOTES = [
  "Type in a puzzle's clues, or press tab to draw its answer and choose the givens. After each edit the editor says how many solutions there are, and lights the cells in which they differ. What is drawn but not given looks faint.",
  "Every edit is logged as it is made, so edits that were not saved come back with the next battlesweeper edit.",
  "Mouse: a click moves the cursor. While drawing, left draws and right gives.",
];

/** What is drawn but not given, and what the diagnosis or a hint has to show. */
function overlayOf(context: EditorContext): Overlay {
  const { game, editing, advice } = context;
  const { picture, givens } = editing.design;
  if (advice) return toldLink(advice, lastLinkOf(advice)).overlay ?? {};
  const { open = [], ghosts, clash, suggestion } = currentDiagnosis(context) ?? {};
  const [cells, answer] = [givens.join(""), picture && abilityOf(game, "workbench").reveal(picture)];
  const unseen = cellsWhere(
    picture?.join("") ?? "",
    (glyph, cell) => glyph === DRAWN && cells[cell] === abilityOf(game, "workbench").blank,
  );
  const drawn = answer && unseen.map((cell) => [cell, answer[cell]] as const);
  // Lighting every cell, or every one without a ghost, would tell nothing more.
  const isLit = open.length < cells.length && (drawn !== undefined || ghosts === undefined);
  return { ghosts: drawn ?? ghosts, lit: isLit ? open : [], clash, targets: suggestion && [suggestion.cell] };
}

export function editorScreen(editor: ActorRefFrom<typeof editorMachine>, surroundings: Surroundings): Screen {
  const snapshot = editor.getSnapshot();
  const { game, editing, place, formats } = snapshot.context;
  const { design } = editing;
  const send = (event: EditorEvent) => editor.send(event);
  const [size, cell] = [sizeOfRows(design.givens), cellAt(design, place)];

  const pane = surroundings.paneOf(formats, 0);

  function mouse(mouse: Mouse): void {
    if (mouse.action.startsWith("wheel")) send({ type: "move", down: mouse.action === "wheel-up" ? -1 : 1, across: 0 });
    const target = mouse.action === "press" && pane.targetAt(mouse);
    if (!target) return;
    const { row = -1, column = size.width } = target;
    pane.jumpTo(nearestCell(row, column), true);
    send({ type: "point", place: { row, column } });
    if (snapshot.hasTag("drawing")) send({ type: mouse.button === "left" ? "draw" : "give" });
  }

  const nearestCell = (row: number, column: number) => Math.max(row, 0) * size.width + clamp(column, 0, size.width - 1);

  const draw: Screen["draw"] = (area) => {
    const inSight = nearestCell(place.row, place.column);
    if (pane.cursor !== inSight) pane.jumpTo(inSight);
    const overlay = overlayOf(snapshot.context);
    const scene = {
      title: [span(`Editing ${game.title}`, "bold"), span(`  ${design.name} · ${size.width}x${size.height}`, "dim")],
      status: [span(isUnsaved(editing) ? "unsaved" : "", "bold")],
      view: abilityOf(game, "workbench").viewOf(design),
      game,
      hidesCounter: design.picture !== undefined,
      hasColour: surroundings.hasColour,
      overlay: cell === undefined && !overlay.lines ? { ...overlay, lines: [lineAt(design, place)] } : overlay,
      showsCursor: cell !== undefined,
      message: wordsOf(snapshot),
    };
    return drawScene(pane, scene, area);
  };

  const isNaming = snapshot.matches({ open: { desk: { saving: "naming" } } });
  if (isNaming || snapshot.matches({ open: { desk: "asking" } })) {
    const type = (text: string) => send({ type: "type", text: text.replace(UNPRINTABLE, "") });
    return { draw, bindings: answeringKeys(isNaming, send), type };
  }
  if (snapshot.matches({ open: { desk: { saving: "confirming" } } })) return { draw, bindings: replacingKeys(send) };
  if (snapshot.matches({ open: { desk: "leaving" } }))
    return { draw, bindings: leavingKeys(snapshot.can({ type: "keep" }), send), type: () => {} };
  if (snapshot.hasTag("busy")) return { draw, bindings: [] };
  const read = () => surroundings.read({ title: "The editor says", lines: wordsOf(snapshot).map(({ text }) => text) });
  const reading = { keys: ["e"], help: "read the whole of a long hint", run: read };
  return { draw, bindings: [...workingKeys(snapshot, send), reading], mouse, notes: NOTES };
}
