import * as fs from "node:fs";
import { jsonIn } from "../../events/store/lines.js";
import { whileLocked } from "./lock.js";

export const LOG_EXTENSION = ".jsonl";

const LINE_ENDS = [10, 13];
const isWhole = (tail: Buffer) => jsonIn({ number: 0, text: tail.toString() }) !== undefined;

/** A log's length leaves out a last line that a crash has torn. The next write goes over that. */
export function wholeLength(bytes: Buffer): number {
  const lines = Math.max(...LINE_ENDS.map((end) => bytes.lastIndexOf(end))) + 1;
  return lines < bytes.length && !isWhole(bytes.subarray(lines)) ? lines : bytes.length;
}

const PIECE_BYTES = 2 ** 16;

/** A piece at a time, so that a long log is never in memory twice. */
export const logTextOf = (bytes: Buffer): Iterable<string> => ({
  *[Symbol.iterator]() {
    for (let start = 0; start < bytes.length; ) {
      const end = bytes.indexOf("\n", start + PIECE_BYTES) + 1 || bytes.length;
      yield bytes.toString("utf8", start, end);
      start = end;
    }
  },
});

/** Windows will not cut a file that is open for appending, so writes name their place instead. */
const READ_AND_WRITE = fs.constants.O_RDWR | fs.constants.O_CREAT;

/** By path: the open file that is waiting for its sync, and the error of a sync that failed. */
const unsynced = new Map<string, number>();
const failures = new Map<string, unknown>();

/** Nobody waits for a sync, so the next write reports its failure. */
function syncAll(): void {
  for (const [path, file] of unsynced) {
    try {
      fs.fsyncSync(file);
    } catch (error) {
      failures.set(path, error);
    } finally {
      fs.closeSync(file);
    }
  }
  unsynced.clear();
}

/** The file is opened afresh each time, because an editor or a sync tool may have replaced it. */
function openToWrite(path: string): number {
  const failure = failures.get(path);
  if (failures.delete(path)) throw failure;
  const [file, last] = [fs.openSync(path, READ_AND_WRITE), unsynced.get(path)];
  // Syncing later lets a piped game pay for one sync in all, instead of one for each move.
  if (unsynced.size === 0) setImmediate(syncAll);
  if (last !== undefined) fs.closeSync(last);
  unsynced.set(path, file);
  return file;
}

/** Appends as `LogStore.append` does. The lines are written at once, and synced when the event loop is next idle. */
export function appendToFile(path: string, lines: string, expectedLength: number): number | undefined {
  const file = openToWrite(path);
  return whileLocked(fs.realpathSync.native(path), () => {
    const { size } = fs.fstatSync(file);
    if (size < expectedLength) return undefined;
    // Only a torn line may follow what the caller has read. The byte before that shows whether a line end is missing.
    const from = Math.max(expectedLength - 1, 0);
    const end = Buffer.alloc(size - from);
    fs.readSync(file, end, 0, end.length, from);
    if (wholeLength(end.subarray(expectedLength - from)) > 0) return undefined;
    const bytes = Buffer.from((expectedLength === 0 || LINE_ENDS.includes(end[0]) ? "" : "\n") + lines);
    try {
      if (size > expectedLength) fs.ftruncateSync(file, expectedLength);
      for (let done = 0; done < bytes.length; )
        done += fs.writeSync(file, bytes, done, bytes.length - done, expectedLength + done);
    } catch (error) {
      fs.ftruncateSync(file, expectedLength);
      throw error;
    }
    return expectedLength + bytes.length;
  });
}
