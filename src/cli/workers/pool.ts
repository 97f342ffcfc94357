import { join } from "node:path";
import type { Tinypool } from "tinypool";
import { Refusal } from "../../games/common/refusal.js";

/** More than any machine runs at once. Threads start only as they are needed. */
export const MOST_THREADS = 256;

/** What the `work` export of the command gives back. An error's own class would not survive the crossing. */
export type Answer = { readonly result: unknown } | { readonly refusal: Pick<Refusal, "message" | "line" | "example"> };

export interface Errand {
  /** Aborting ends the thread, wherever it has got to. */
  readonly signal?: AbortSignal;
  readonly report?: (message: never) => void;
}

let pool: Tinypool | undefined;

/** Runs a task on a thread of the one pool. Each thread loads the command itself, and so has all of its code. */
export async function onThread(task: object, { signal, report }: Errand = {}): Promise<unknown> {
  const { Tinypool } = await import("tinypool");
  pool ??= new Tinypool({
    filename: join(import.meta.dirname, "battlesweeper.cjs"),
    name: "work",
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: 10_000,
    // An idle thread that dies loses nothing, and is replaced.
  }).on("error", () => {});
  const channel = report && new (await import("node:worker_threads")).MessageChannel();
  channel?.port1.on("message", report as (message: unknown) => void);
  const answer: Answer = await pool
    .run({ ...task, port: channel?.port2 }, { signal, transferList: (channel && [channel.port2]) as never })
    .catch((error: Error) => ({
      refusal: new Refusal(`the thread that was working on this stopped: ${error.message}`),
    }))
    .finally(() => channel?.port1.close());
  if ("result" in answer) return answer.result;
  throw new Refusal(answer.refusal.message, answer.refusal.line).showing(answer.refusal.example);
}

/** The pool's own `destroy` throws, past any catch, if a thread dies while it waits for it. */
export async function closePool(): Promise<void> {
  await Promise.all(pool?.threads.map((thread) => thread.terminate()) ?? []);
}
