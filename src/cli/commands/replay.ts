import { waitFor } from "xstate";
import { eventsThrough, type Log, playOf } from "../../events/log.js";
import { type Play, viewOf } from "../../events/play.js";
import { Timeline } from "../../events/timeline.js";
import { glyphRows } from "../../games/grid.js";
import { jsonLine } from "../../games/json.js";
import { replayMachine } from "../../machines/replay.js";
import { drained, print } from "../terminal/output.js";
import { clockText } from "../terminal/time.js";
import { showScreen } from "../typed/dialogue.js";
import { boardText, endingOf } from "../typed/session.js";
import * as options from "./shared/options.js";
import { ANY_GAME, findLog } from "./shared/saves.js";
import { usesFullScreen } from "./shared/views.js";
import { withActor } from "./shared/watch.js";

function toJson(play: Play) {
  const { game, started, status, steps, ms } = play;
  return { game: game.name, name: started.puzzle.name, status, steps, ms, board: glyphRows(viewOf(play)) };
}

/** Runs the log through the machines: at the recorded pace if somebody is watching them, and otherwise flat out. */
async function runThrough(
  log: Log,
  inspect: boolean | undefined,
  showStep: (timeline: Timeline, step: number) => void,
): Promise<void> {
  const timeline = new Timeline(log);
  const machine = replayMachine.provide({ actions: { showStep: (_, { step }) => showStep(timeline, step) } });
  await withActor(machine, { input: { timeline, paused: !inspect }, inspect, waitsForTab: true }, async (actor) => {
    await waitFor(actor.start(), (snapshot) => snapshot.matches({ showing: "paused" }));
    while (actor.getSnapshot().can({ type: "next" })) {
      actor.send({ type: "next" });
      await drained();
    }
    actor.send({ type: "close" });
  });
}

function showStep(timeline: Timeline, step: number): void {
  const caption = `Step ${step} of ${timeline.length}, ${clockText(timeline.timeOf(step))}: ${timeline.describe(step)}`;
  showScreen(`${caption}\n\n${boardText(timeline.at(step))}`);
}

export async function replay(argv: options.Arguments<typeof options.replay>): Promise<void> {
  const { to, inspect } = argv;
  const saved = findLog(argv.log, ANY_GAME, to);
  const isJson = options.wantsJson(argv);
  if (!isJson && usesFullScreen(argv))
    return (await import("../screen/index.js")).runFullScreen({ watch: saved, step: to }, argv);

  const log = to === undefined ? saved : { ...saved, events: eventsThrough(saved.events, to) };
  const play = to === undefined ? saved.play : playOf(log);
  if (inspect || !isJson) await runThrough(log, inspect, isJson ? () => {} : showStep);
  if (isJson) print(jsonLine(toJson(play)));
  else if (play.status !== "playing") showScreen(`${endingOf(play)}\n`);
}
