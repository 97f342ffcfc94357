import { branch, playOf } from "../../events/play/log.js";
import { Refusal } from "../../games/common/refusal.js";
import { installed } from "../installed.js";
import { defineCommand, viewing, whole } from "./arguments/options.js";
import { logArgument, referenceTo } from "./files/saves.js";
import { app } from "./hosting/app.js";
import { ANY_GAME, findLog, UNFINISHED } from "./hosting/saves.js";
import { playInView } from "./hosting/views.js";

export const command = defineCommand({
  positionals: { log: logArgument },
  options: { at: whole("at", "Start a new log from this step of any game", 0), ...viewing },
  examples: [
    ["$0 resume", "The latest unfinished game"],
    ["$0 resume --at 12", "The latest game, from step 12"],
  ],
  async run(argv) {
    const { at } = argv;
    const saved = await findLog(argv.log, at === undefined ? UNFINISHED : ANY_GAME, at);
    const { status, steps } = at === undefined ? saved.play : playOf(branch(saved, { id: "", step: at }, new Date()));
    if (status !== "playing") {
      const before = status === "gave-up" ? steps : Math.max(steps - 1, 0);
      throw new Refusal(
        `that game is over; to go on from before its end: ${installed.name} resume ${referenceTo(saved.stored?.id ?? `${argv.log}`)} --at ${before}`,
      );
    }
    const log = app.saved.open(saved);
    await playInView(at === undefined ? { type: "continue", log } : { type: "branch", log, step: at }, argv);
  },
});
