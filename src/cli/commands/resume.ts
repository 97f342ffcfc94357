import { playOf } from "../../events/log.js";
import { Refusal } from "../../games/refusal.js";
import type * as options from "./shared/options.js";
import { ANY_GAME, branchOf, findLog, referenceTo, UNFINISHED } from "./shared/saves.js";
import { playLog } from "./shared/views.js";

export async function resume(argv: options.Arguments<typeof options.resume>): Promise<void> {
  const { at } = argv;
  const saved = findLog(argv.log, at === undefined ? UNFINISHED : ANY_GAME, at);
  const log = at === undefined ? saved : branchOf(saved, saved.path, at);
  const { status, steps } = at === undefined ? saved.play : playOf(log);
  if (status !== "playing") {
    const before = status === "gave-up" ? steps : Math.max(steps - 1, 0);
    throw new Refusal(
      `that game is over; to go on from before its end: battlesweeper resume ${referenceTo(saved.path)} --at ${before}`,
    );
  }
  await playLog(log, argv);
}
