import { Backlog } from "../../app/inspector/backlog.js";
import type { ChartState } from "../../app/inspector/chart.js";
import type { Message, Moment } from "../../app/inspector/moment.js";

/** All that the inspector has been told. */
export interface Heard {
  readonly moments: readonly Moment[];
  readonly charts: readonly ChartState[];
}

/** A timer, since a tab in the background gets no animation frames. */
const FRAME_MS = 16;

/** Keeps the messages, and has them drawn at most once a frame. */
export function feedTo(draw: (heard: Heard) => void) {
  const backlog = new Backlog();
  let isDue = false;
  function redraw(): void {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      draw({ moments: [...backlog.moments], charts: backlog.machines.map(({ chart }) => chart) });
    }, FRAME_MS);
  }
  function hear(message: Message): void {
    backlog.add(message);
    redraw();
  }
  return { backlog, hear, redraw };
}
