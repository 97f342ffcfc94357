import { sizeOfRows } from "../../../games/common/grid.js";
import { abilityOf } from "../../../games/contract/game.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { EditorSnapshot } from "../../../machines/editor/index.js";
import { movingKeys } from "../moving.js";
import type { Binding } from "../screen.js";

type Send = (event: EditorEvent) => void;

/** A key that sends one plain event. */
const keyFor =
  (send: Send) =>
  (event: EditorEvent, keys: string[], help: string, word?: string, label?: string): Binding => ({
    keys,
    help,
    word,
    label,
    run: () => send(event),
  });

function typingKeys({ context }: EditorSnapshot, send: Send): Binding[] {
  const { glyphs, spellings, legend, hasTallies } = abilityOf(context.game, "workbench");
  const key = keyFor(send);
  const type = (pressed: string) => send({ type: "type", text: spellings[pressed] ?? pressed });
  const signs = [...glyphs, ...Object.keys(spellings)].filter((sign) => !/[?A-Z]/.test(sign));
  const tallies = { keys: [..."0123456789-"], label: "0-9 -", help: "a tally, or a hidden one", run: type };
  return [
    ...(hasTallies ? [tallies] : []),
    { keys: signs, label: "signs", help: legend, run: type },
    key({ type: "skip" }, ["space", ","], "pass over a cell, or end a tally that could go on", undefined, "space"),
    key({ type: "backspace" }, ["backspace"], "go back and erase"),
    key({ type: "give" }, ["g", "enter"], "give what a solution has here, or take the given away"),
    key({ type: "switch" }, ["tab"], "draw the answer, and let the clues follow", "draw"),
  ];
}

function drawingKeys(send: Send): Binding[] {
  const key = keyFor(send);
  return [
    key({ type: "draw" }, ["space", "x", "s", "#"], "draw in this cell, or rub it out", "draw"),
    key({ type: "give" }, ["g", "enter"], "give this cell or tally, or hide it", "give"),
    key({ type: "switch" }, ["tab"], "keep the clues, and type in more", "type"),
  ];
}

export function workingKeys(snapshot: EditorSnapshot, send: Send): Binding[] {
  const { game, editing } = snapshot.context;
  const quarry = abilityOf(game, "workbench").quarry.name;
  const key = keyFor(send);
  const cursor = { move: (_: unknown, down: number, across: number) => send({ type: "move", down, across }) };
  const isDrawing = snapshot.hasTag("drawing");
  return [
    ...movingKeys(cursor, sizeOfRows(editing.design.givens)),
    ...(isDrawing ? drawingKeys(send) : typingKeys(snapshot, send)),
    key({ type: "erase" }, ["delete"], "erase the given or the tally here"),
    key({ type: "save" }, ["ctrl-s", "S"], "save, in any format", "save", "S"),
    key({ type: "play" }, ["p"], "play it; q comes back here", "play"),
    key({ type: "hint" }, ["i"], "a hint: the first thing that a player could deduce", "hint"),
    key({ type: "undo" }, ["u"], "undo", "undo"),
    key({ type: "redo" }, ["r", "ctrl-r"], "redo"),
    key({ type: "accept" }, ["a"], "add or drop the given that is suggested"),
    key({ type: "ask", field: "size" }, ["z"], "change the size", "size"),
    key({ type: "ask", field: "quarry" }, [quarry[0]], `change the ${quarry}`, isDrawing ? undefined : quarry),
    key({ type: "ask", field: "name" }, ["n"], "change the name"),
    key({ type: "clear" }, ["X"], "clear the board"),
    key({ type: "cancel" }, ["escape"], "hide the hint", undefined, "esc"),
    key({ type: "quit" }, ["q"], "leave; it asks about edits that are not saved", "quit"),
  ];
}

export function answeringKeys(isNaming: boolean, send: Send): Binding[] {
  const key = keyFor(send);
  return [
    key({ type: "confirm" }, ["enter"], "go ahead", isNaming ? "save" : "set"),
    ...(isNaming ? [key({ type: "nextFormat" }, ["tab"], "the next format", "format")] : []),
    key({ type: "backspace" }, ["backspace"], "erase"),
    key({ type: "clear" }, ["ctrl-u"], "erase it all"),
    key({ type: "cancel" }, ["escape"], "go back", "back", "esc"),
  ];
}

export function replacingKeys(send: Send): Binding[] {
  const key = keyFor(send);
  return [
    key({ type: "confirm" }, ["y", "Y"], "write over the file", "replace"),
    key({ type: "cancel" }, ["n", "N", "escape"], "choose another name", "another name"),
  ];
}

export function leavingKeys(canKeep: boolean, send: Send): Binding[] {
  const key = keyFor(send);
  return [
    key({ type: "save" }, ["s", "S", "ctrl-s"], "save, and leave", "save"),
    ...(canKeep ? [key({ type: "keep" }, ["k", "q"], "leave, and go on with them next time", "keep")] : []),
    key({ type: "discard" }, ["d"], "throw the edits away", "discard"),
    key({ type: "cancel" }, ["escape"], "go on editing", undefined, "esc"),
  ];
}
