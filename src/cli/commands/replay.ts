import { waitFor } from "xstate";
import { eventsThrough, type Log, playOf } from "../../events/play/log.js";
import { type Play, viewOf } from "../../events/play/play.js";
import { glyphRows } from "../../games/common/grid.js";
import { jsonLine } from "../../games/reading/json.js";
import { replayMachine } from "../../machines/replay/replay.js";
import { drained, print } from "../terminal/output.js";
import { showScreen } from "../typed/dialogue.js";
import { showSteps } from "../typed/replay.js";
import { endingOf } from "../typed/session.js";
import { defineCommand, reporting, viewing, wantsJson, whole } from "./arguments/options.js";
import { logArgument } from "./files/saves.js";
import { ANY_GAME, findLog } from "./hosting/saves.js";
import { usesFullScreen } from "./hosting/views.js";
import { withActor } from "./hosting/watch.js";

function toJson(play: Play) {
  const { started, status, steps, ms } = play;
  return { game: started.puzzle.game, name: started.puzzle.name, status, steps, ms, board: glyphRows(viewOf(play)) };
}

/** Runs the log through the machines: at the recorded pace if somebody is watching them, and otherwise flat out. */
async function runThrough(log: Log, inspect: boolean | undefined, isShown: boolean): Promise<void> {
  await withActor(
    replayMachine,
    { input: { log: { started: log.started, events: log.events }, paused: !inspect }, inspect, waitsForTab: true },
    async (actor) => {
      if (isShown) showSteps(actor);
      await waitFor(actor.start(), (snapshot) => snapshot.matches({ showing: "paused" }));
      while (actor.getSnapshot().can({ type: "next" })) {
        actor.send({ type: "next" });
        await drained();
      }
      actor.send({ type: "close" });
    },
  );
}

export const command = defineCommand({
  positionals: { log: logArgument },
  options: { to: whole("to", "Stop at this step", 0), ...reporting, ...viewing },
  examples: [
    ["$0 replay", "The latest game"],
    ["$0 replay game.jsonl --to 5 --json", "The board after step 5"],
  ],
  async run(argv) {
    const { to, inspect } = argv;
    const saved = await findLog(argv.log, ANY_GAME, to);
    const isJson = wantsJson(argv);
    if (!isJson && usesFullScreen(argv)) {
      const [{ app }, { runLobby }] = [await import("./hosting/app.js"), await import("./hosting/screens.js")];
      return runLobby({ type: "watch", log: app.saved.open(saved, { isFresh: true }), step: to }, argv);
    }

    const log = to === undefined ? saved : { ...saved, events: eventsThrough(saved.events, to) };
    const play = to === undefined ? saved.play : playOf(log);
    if (inspect || !isJson) await runThrough(log, inspect, !isJson);
    if (isJson) print(jsonLine(toJson(play)));
    else if (play.status !== "playing") showScreen(`${endingOf(play)}\n`);
  },
});
