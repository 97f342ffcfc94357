import type { AnyEventObject } from "xstate";
import type { JobName, JobOutput } from "../../app/jobs.js";
import type { Runner } from "../../app/ports.js";
import { type Reply, resultOf, threadGate, threadStopped } from "../../app/threads.js";

export interface Task {
  readonly name: JobName;
  readonly input: never;
}

/** A worker names the lock that it holds for life. To each task it gives any number of reports, and then a reply. */
export type Message = Reply | { readonly report: AnyEventObject } | { readonly lock: string };

/** A worker, and whoever waits for it. */
interface Thread {
  readonly worker: Worker;
  job?: { report?(event: AnyEventObject): void; resolve(reply: Reply): void; reject(error: Error): void };
}

/** Runs every job in a worker, so that the page never waits. Cancelling a long one ends its worker. */
export function workerRunner(script: string): { runner: Runner; warmUp(): void } {
  const gate = threadGate();
  const idle = new Set<Thread>();
  let hasStarted = false;

  function end(thread: Thread, cause: string): void {
    idle.delete(thread);
    thread.worker.terminate();
    thread.job?.reject(threadStopped(cause));
  }

  function start(): Thread {
    const thread: Thread = { worker: new Worker(script) };
    hasStarted = true;
    thread.worker.onerror = (event) => {
      event.preventDefault();
      end(thread, event.message || "its code could not be loaded");
    };
    thread.worker.onmessage = ({ data }: MessageEvent<Message>) => {
      // No event tells that the browser has ended a worker, but its lock then comes free.
      if ("lock" in data)
        navigator.locks?.request(data.lock, () => end(thread, "the browser ended it")).catch(() => {});
      else if ("report" in data) thread.job?.report?.(data.report);
      else thread.job?.resolve(data);
    };
    return thread;
  }

  const runner: Runner = (name, input, { signal, report } = {}) =>
    gate(signal, async (stop) => {
      const [thread = start()] = idle;
      idle.delete(thread);
      const reply = await new Promise<Reply>((resolve, reject) => {
        thread.job = { report, resolve, reject };
        stop.onabort = () => end(thread, "it was cancelled");
        thread.worker.postMessage({ name, input });
      });
      idle.add(thread);
      return resultOf(reply) as JobOutput<typeof name>;
    });

  return { runner, warmUp: () => void (hasStarted || idle.add(start())) };
}
