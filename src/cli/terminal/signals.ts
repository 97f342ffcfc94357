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
