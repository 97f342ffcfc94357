import { clockText } from "../../app/pages/time.js";
import { viewOf } from "../../events/play/play.js";
import { timelineOf } from "../../events/play/timeline.js";
import { gameOf } from "../../games/contract/define.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import { showScreen } from "./dialogue.js";
import { boardText } from "./session.js";

/** Prints the board of the replay's session each time that it reaches a new step. */
export function showSteps(replay: ReplayActor): void {
  let shown = -1;
  replay.subscribe(({ context: { log, step }, children: { session } }) => {
    if (!session || step === shown) return;
    shown = step;
    const timeline = timelineOf(log);
    const caption = `Step ${step} of ${timeline.length}, ${clockText(timeline.timeOf(step))}: ${timeline.describe(step)}`;
    showScreen(`${caption}\n\n${boardText(gameOf(log), viewOf(session.getSnapshot().context.play))}`);
  });
}
