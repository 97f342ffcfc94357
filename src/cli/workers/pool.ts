import type { Tinypool } from "tinypool";
import type { JobName } from "../../app/jobs.js";
import type { Errand } from "../../app/ports.js";
import type { Reply } from "../../app/threads.js";
import { resultOf, threadStopped } from "../../app/threads.js";
import { installed } from "../installed.js";

/** More than any machine runs at once. Threads start only as they are needed. */
export const MOST_THREADS = 256;

let pool: Tinypool | undefined;

/** Runs a job for each input on a thread of the one pool. Each thread loads the command itself, and so has all of its code. */
export async function onThread(
  name: JobName,
  inputs: readonly unknown[],
  { signal, report }: Errand = {},
): Promise<unknown[]> {
  const { Tinypool } = await import("tinypool");
  pool ??= new Tinypool({
    filename: installed.thread.filename,
    name: "work",
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: 10_000,
    // An idle thread that dies loses nothing, and is replaced.
  }).on("error", () => {});
  const channel = report && new (await import("node:worker_threads")).MessageChannel();
  channel?.port1.on("message", report as (message: unknown) => void);
  const reply: Reply<unknown[]> = await pool
    .run(
      { name, inputs, script: installed.thread.script, port: channel?.port2 },
      { signal, transferList: (channel && [channel.port2]) as never },
    )
    .catch((error: Error) => ({
      refusal: threadStopped(error.message),
    }))
    .finally(() => channel?.port1.close());
  return resultOf(reply);
}

/** Stops the threads directly, since the pool's own `destroy` throws an uncatchable error if one dies meanwhile. */
export async function closePool(): Promise<void> {
  await Promise.all(pool?.threads.map((thread) => thread.terminate()) ?? []);
}
