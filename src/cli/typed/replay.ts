import { viewOf } from "../../events/play/play.js";
import type { ReplayActor } from "../../machines/replay.js";
import { clockText } from "../terminal/time.js";
import { showScreen } from "./dialogue.js";
import { boardText, type TypedKit } from "./session.js";

/** Prints the board of the replay's session each time that it reaches a new step. */
export function showSteps(replay: ReplayActor, kit: TypedKit): void {
  let shown = -1;
  replay.subscribe(({ context: { timeline, step }, children: { session } }) => {
    if (!session || step === shown) return;
    shown = step;
    const caption = `Step ${step} of ${timeline.length}, ${clockText(timeline.timeOf(step))}: ${timeline.describe(step)}`;
    showScreen(`${caption}\n\n${boardText(kit, viewOf(session.getSnapshot().context.play))}`);
  });
}
