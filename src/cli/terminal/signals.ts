import { constants } from "node:os";

/** The signals after which a game is left, saved. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export function exitAfter(signal: NodeJS.Signals): void {
  process.exitCode = 128 + constants.signals[signal];
}

/** Stops the whole job, as Ctrl-Z does outside raw mode. It returns when the job is continued. */
export function suspendJob(): void {
  if (process.platform === "win32") return;
  const listeners = process.listeners("SIGTSTP");
  process.removeAllListeners("SIGTSTP");
  process.kill(0, "SIGTSTP");
  for (const listener of listeners) process.on("SIGTSTP", listener);
}

/** Runs `cleanUp` when `work` ends, however it ends: by returning, by throwing, or by a signal that stops the program. */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  const stop = (signal: NodeJS.Signals) => {
    // A game or an editor that listens too ends the program in its own way.
    if (process.listenerCount(signal) > 1) return;
    cleanUp();
    // A shell stops a loop or a script only if the signal itself ends the program.
    process.off(signal, stop).kill(process.pid, signal);
  };
  process.on("exit", cleanUp);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    return await work();
  } finally {
    // A signal that came during the work is heard only after a whole turn of the event loop, and would be lost.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    process.off("exit", cleanUp);
    cleanUp();
  }
}
