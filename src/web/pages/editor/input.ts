import type { Design } from "../../../games/contract/workbench.js";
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
