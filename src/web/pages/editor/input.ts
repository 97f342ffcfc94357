import { LEAP, LEAPS, STEPS } from "../../../app/pages/cursor.js";
import type { EditorPage } from "../../../app/pages/editor.js";
import { signsOf } from "../../../app/pages/editor.js";
import type { Design, Workbench } from "../../../games/contract/workbench.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { Place } from "../../../machines/editor/place.js";
import { placeOfCell, placeOfLine } from "../../../machines/editor/place.js";
import type { Hand, Touches } from "../../board/pointers.js";
import type { Send } from "./pad.js";
/** What a tap does while the answer is drawn. A hold, or the right button, does the other. */
export type DrawingTool = "draw" | "give";

export function touchesOf(design: Design, tool: DrawingTool, send: Send): Touches {
  const toolIn = (hand: Hand): DrawingTool => (hand === "first" ? tool : tool === "draw" ? "give" : "draw");
  function pressAt(place: Place, hand: Hand): void {
    send({ type: "point", place });
    if (design.answer) send({ type: toolIn(hand) });
  }
  const press = (cell: number, hand: Hand) => pressAt(placeOfCell(design, cell), hand);
  return {
    press,
    pressLine: (line) => design.lineClues.length > 0 && pressAt(placeOfLine(design, line), "first"),
    paints: (hand) => design.answer !== undefined && toolIn(hand) === "draw",
    beginDrag: press,
    dragTo: (cell) => send({ type: "drawTo", cell }),
  };
}

/** The event of one of the terminal's keys. Tab is the browser's, and a clue of two digits is entered on the pad. */
export function eventOfKey(key: string, page: EditorPage, workbench: Workbench): EditorEvent | undefined {
  const [step, times] = key in LEAPS ? [STEPS[LEAPS[key]], LEAP] : [STEPS[key], 1];
  if (step) return { type: "move", down: step[0] * times, across: step[1] * times };
  const action = page.actions.find(({ keys }) => key !== "tab" && keys.includes(key));
  if (action || page.isDrawing) return action?.event as EditorEvent | undefined;
  if (key === "space") return page.cursor.cell === undefined ? undefined : { type: "step", steps: 1 };
  if (workbench.lineClue && /^[\d-]$/.test(key))
    return { type: "enterClue", clue: key === "-" ? null : Number(key), steps: 1 };
  return signsOf(workbench)[key];
}
