import { playOf } from "../../events/play/log.js";
import { Refusal } from "../../games/common/refusal.js";
import { defineCommand, viewing, whole } from "./arguments/options.js";
import { ANY_GAME, branchOf, findLog, logArgument, referenceTo, UNFINISHED } from "./files/saves.js";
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
    const saved = findLog(argv.log, at === undefined ? UNFINISHED : ANY_GAME, at);
    const log = at === undefined ? saved : branchOf(saved, saved.file.id, at);
    const { status, steps } = at === undefined ? saved.play : playOf(log);
    if (status !== "playing") {
      const before = status === "gave-up" ? steps : Math.max(steps - 1, 0);
      throw new Refusal(
        `that game is over; to go on from before its end: battlesweeper resume ${referenceTo(saved.file.path)} --at ${before}`,
      );
    }
    await playInView({ log }, argv);
  },
});
