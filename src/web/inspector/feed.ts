import { Backlog } from "../../app/inspector/backlog.js";
import type { Message } from "../../app/inspector/moment.js";

/** A timer, since a tab in the background gets no animation frames. */
const FRAME_MS = 16;

/** Keeps the messages, and has them drawn at most once a frame. */
export function feedTo(draw: () => void) {
  const backlog = new Backlog();
  let isDue = false;
  function redraw(): void {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      draw();
    }, FRAME_MS);
  }
  function hear(message: Message): void {
    backlog.add(message);
    redraw();
  }
  return { backlog, hear, redraw };
}
