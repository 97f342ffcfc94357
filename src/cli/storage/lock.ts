import { closeSync, openSync, readFileSync, rmSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { isSystemError } from "../errors.js";

/** A lock is held for microseconds, so one that lasts this long was left by a process that was killed. */
const STALE_AFTER_MS = 500;
const WAIT_MS = 2;

/** Runs `work` while no other process does so for the same path. */
export function whileLocked<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`;
  for (let waited = 0; !claim(lock); waited += WAIT_MS) {
    // The wait counts too, in case the file's clock is ahead of ours.
    const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.max(age, waited) < STALE_AFTER_MS) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    else {
      release(lock);
      waited = 0;
    }
  }
  try {
    return work();
  } finally {
    release(lock);
  }
}

/** Someone who found the lock stale may have removed it already. */
function release(lock: string): void {
  try {
    unlinkSync(lock);
  } catch (error) {
    if (!isSystemError(error) || error.code !== "ENOENT") throw error;
  }
}

function claim(lock: string): boolean {
  try {
    closeSync(openSync(lock, "wx"));
    return true;
  } catch (error) {
    if (isSystemError(error) && error.code === "EEXIST") return false;
    throw error;
  }
}

export function textOrNothing(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/**
 * Claims a file until this process ends. Returns nothing if another live process has it. On a read-only disk it always
 * succeeds.
 */
export function holdFile(path: string): { release(): void } | undefined {
  const claim = `${path}.held`;
  try {
    return whileLocked(path, () => {
      const holder = Number(textOrNothing(claim));
      if (holder > 0 && holder !== process.pid && isRunning(holder)) return undefined;
      writeFileSync(claim, `${process.pid}`);
      return { release: () => rmSync(claim, { force: true }) };
    });
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return { release() {} };
  }
}
