import { loadJob } from "../app/jobs.js";
import { replyOf } from "../app/threads.js";
import type { AnyGame } from "../games/contract/game.js";
import { deadlineIn } from "../machines/work.js";
import type { Message, Task } from "./platform/workers.js";
/** Takes the page's jobs. It is given the games only so that they are defined. */
export function serveJobs(_games: readonly AnyGame[]): void {
  const send = (message: Message) => self.postMessage(message);
  self.onmessage = ({ data: { name, input } }: MessageEvent<Task>) =>
    loadJob(name)
      .then((job) => send(replyOf(() => job(input, { deadlineIn, report: (report) => send({ report }) }))))
      // As an uncaught error, it reaches the page.
      .catch(reportError);
}

/** A package's own script is bundled with this in place of the terminal's `runCli`. */
export const runCli = ({ games }: { games: readonly AnyGame[] }): void => serveJobs(games);
