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

/** Runs every job in a worker, so that the page never waits. Cancelling a long one ends its worker. */
export function workerRunner(script: string): { runner: Runner; warmUp(): void } {
  const gate = threadGate();
  const idle = new Set<Worker>();
  let hasStarted = false;

  function start(): Worker {
    const worker = new Worker(script);
    hasStarted = true;
    worker.addEventListener("error", () => idle.delete(worker));
    // No event tells that the browser has ended a worker, but its lock then comes free.
    const tellOfEnd = () => worker.dispatchEvent(new ErrorEvent("error", { message: "the browser ended it" }));
    worker.addEventListener("message", ({ data }) => data.lock && navigator.locks?.request(data.lock, tellOfEnd));
    return worker;
  }

  const runner: Runner = (name, input, { signal, report } = {}) =>
    gate(signal, async (stop) => {
      const [worker = start()] = idle;
      idle.delete(worker);
      const reply = await new Promise<Reply>((resolve, reject) => {
        const fail = (cause: string) => {
          worker.terminate();
          reject(threadStopped(cause));
        };
        stop.onabort = () => fail("it was cancelled");
        worker.onerror = (event) => {
          event.preventDefault();
          fail(event.message || "its code could not be loaded");
        };
        worker.onmessage = ({ data }: MessageEvent<Message>) => {
          if ("report" in data) report?.(data.report);
          else if (!("lock" in data)) resolve(data);
        };
        worker.postMessage({ name, input });
      });
      idle.add(worker);
      return resultOf(reply) as JobOutput<typeof name>;
    });

  return { runner, warmUp: () => void (hasStarted || idle.add(start())) };
}
