import { loadJob } from "../app/jobs.js";
import { replyOf } from "../app/threads.js";
import type { AnyGame } from "../games/contract/game.js";
import { deadlineIn } from "../machines/work.js";
import { holdInBrowser } from "./platform/locks.js";
import type { Message, Task } from "./platform/workers.js";

/**
 * Takes the page's jobs. A package's own script is bundled with this in place of the terminal's `runCli`. It is given
 * the games only so that they are defined.
 */
export function runCli(_options: { games: readonly AnyGame[] }): void {
  const send = (message: Message) => self.postMessage(message);
  const lock = `worker ${Math.random()}`;
  // A job waits for this, since a busy worker could not take the lock.
  const isLocked = holdInBrowser(lock).then(() => send({ lock }));
  self.onmessage = ({ data: { name, input } }: MessageEvent<Task>) =>
    Promise.all([loadJob(name), isLocked])
      .then(([job]) => send(replyOf(() => job(input, { deadlineIn, report: (report) => send({ report }) }))))
      // As an uncaught error, it reaches the page.
      .catch(reportError);
}
