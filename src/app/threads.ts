import { fromPromise } from "xstate";
import { attempt, Refusal } from "../games/common/refusal.js";
import { reportingTo } from "../machines/work.js";
import type { JobInput, JobName, JobOutput } from "./jobs.js";
import type { Runner } from "./ports.js";
/** What a thread gives back. An error's own class would not survive the crossing. */
export type Reply<Result = unknown> =
  { readonly result: Result } | { readonly refusal: Pick<Refusal, "message" | "line" | "example" | "code"> };

export function replyOf<Result>(work: () => Result): Reply<Result> {
  const result = attempt(work);
  return result instanceof Refusal ? { refusal: { ...result, message: result.message } } : { result };
}

export function resultOf<Result>(reply: Reply<Result>): Result {
  if (!("refusal" in reply)) return reply.result;
  const { message, line, example, code } = reply.refusal;
  throw new Refusal(message, line).showing(example).coded(code);
}

export const threadStopped = (cause: string): Refusal =>
  new Refusal(`the thread that was working on this stopped: ${cause}`);

/** A job as an actor, which leaving its state cancels. */
export const jobActor = <Name extends JobName>(runner: Runner, name: Name) =>
  fromPromise<JobOutput<Name>, JobInput<Name>>(({ input, signal, self }) =>
    runner(name, input, { signal, report: reportingTo(self) }),
  );

/** Stopping a thread throws away its compiled code, so work that is no longer wanted gets this long to end. */
const GRACE_MS = 250;
const MOST_AT_ONCE = 3;

/**
 * Lets only a few jobs onto threads at once. One that is cancelled while it waits never starts, so quick presses of a
 * key cannot pile up threads. `work` is given a signal on which to stop its thread.
 */
export function threadGate() {
  const running = new Set<Promise<unknown>>();
  return async <Result>(
    signal: AbortSignal | undefined,
    work: (stop: AbortSignal) => Promise<Result>,
  ): Promise<Result> => {
    while (running.size >= MOST_AT_ONCE && !signal?.aborted) await Promise.race(running);
    signal?.throwIfAborted();
    const stop = new AbortController();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const stopSoon = () => {
      grace = setTimeout(() => stop.abort(), GRACE_MS);
    };
    signal?.addEventListener("abort", stopSoon);
    const result = work(stop.signal);
    const ended = Promise.allSettled([result]).then(() => {
      running.delete(ended);
      signal?.removeEventListener("abort", stopSoon);
      clearTimeout(grace);
    });
    running.add(ended);
    return result;
  };
}
