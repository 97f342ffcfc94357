import { availableParallelism } from "node:os";
import type { JobInput, JobName, JobOutput } from "../../app/jobs.js";
import { loadJob, runHere } from "../../app/jobs.js";
import type { Runner } from "../../app/ports.js";
import { threadGate } from "../../app/threads.js";
import { deadlineIn } from "../../machines/work.js";
import { now } from "../terminal/clock.js";
import { workThrough } from "./batch.js";
import { MOST_THREADS, onThread } from "./pool.js";

/** Work that ends within a frame is done on the spot, and so never pays for a thread. */
const QUICK_MS = 14;
const TOO_SLOW = Symbol("too slow for this thread");

const gate = threadGate();

/** Runs a job where it costs least: here if it is quick, and over again on a thread if not. */
export const runJob: Runner = async (name, input, errand = {}) => {
  if (errand.isBrief) return runHere(name, input, errand);
  const job = await loadJob(name);
  const end = now() + QUICK_MS;
  const interrupting = () => {
    if (now() > end) throw TOO_SLOW;
    return false;
  };
  try {
    errand.signal?.throwIfAborted();
    return job(input, { deadlineIn: () => interrupting, report: () => {} });
  } catch (error) {
    if (error !== TOO_SLOW) throw error;
    const [output] = await gate(errand.signal, (signal) => onThread(name, [input], { ...errand, signal }));
    return output as JobOutput<typeof name>;
  }
};

/** The job's result for each input, in order. A long batch is shared between threads. */
export async function* runBatch<Name extends JobName>(
  name: Name,
  inputs: Iterable<JobInput<Name>>,
  threads = availableParallelism(),
): AsyncGenerator<JobOutput<Name>> {
  const job = await loadJob(name);
  yield* workThrough(inputs, {
    here: (input) => job(input, { deadlineIn, report: () => {} }),
    elsewhere: (chunk) => onThread(name, chunk) as Promise<JobOutput<Name>[]>,
    helpers: Math.min(threads, MOST_THREADS) - 1,
  });
}
