import { closeSync, openSync, rmSync } from "node:fs";

/** A lock is held for microseconds, so one that lasts this long was left by a process that was killed. */
const STALE_AFTER_MS = 500;
const WAIT_MS = 2;

/** Runs `work` while no other process does so for the same path. */
export function whileLocked<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`;
  for (let waited = 0; !claim(lock); waited += WAIT_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    if (waited < STALE_AFTER_MS) continue;
    rmSync(lock, { force: true });
    waited = 0;
  }
  try {
    return work();
  } finally {
    rmSync(lock, { force: true });
  }
}

function claim(lock: string): boolean {
  try {
    closeSync(openSync(lock, "wx"));
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
