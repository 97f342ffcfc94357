import { pathToFileURL } from "node:url";
import type { MessagePort } from "node:worker_threads";
import type { JobName } from "../../app/jobs.js";
import { loadJob } from "../../app/jobs.js";
import type { Reply } from "../../app/threads.js";
import { replyOf } from "../../app/threads.js";
import { deadlineIn } from "../../machines/work.js";

interface Task {
  readonly name: JobName;
  readonly inputs: readonly never[];
  /** A script to import, which defines games that this thread does not have yet. */
  readonly script?: string;
  readonly port?: MessagePort;
}

/** What a thread does with a task. */
export async function work({ name, inputs, script, port }: Task): Promise<Reply> {
  if (script) await import(pathToFileURL(script).href);
  const job = await loadJob(name);
  return replyOf(() => inputs.map((input) => job(input, { deadlineIn, report: (event) => port?.postMessage(event) })));
}
