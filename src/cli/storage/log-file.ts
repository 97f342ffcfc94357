import fs from "node:fs";
import { basename, join } from "node:path";
import type { LogStore, StoredLog } from "../../events/store/store.js";
import { isSystemError } from "../errors.js";
import { whileLocked } from "./lock.js";

export const LOG_EXTENSION = ".jsonl";

export const idOf = (path: string): string => basename(path, LOG_EXTENSION);

/** The end of a file, as it was last seen. */
export interface Ending {
  /** The bytes of its whole lines. */
  readonly length: number;
  /** A last line that has no line end, and whether it is only part of an event. */
  readonly tail: Buffer;
  readonly torn: boolean;
}

const endingAt = (length: number): Ending => ({ length, tail: Buffer.alloc(0), torn: false });

export function endingOf(bytes: Buffer, torn: boolean): Ending {
  const length = Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r")) + 1;
  return { length, tail: Buffer.from(bytes.subarray(length)), torn };
}

/** Windows will not cut a file that is open for appending, so writes name their place instead. */
const READ_AND_WRITE = fs.constants.O_RDWR | fs.constants.O_CREAT;

/** A log on disk. Lines are written at once, and synced as soon as input dries up. */
export class LogFile implements StoredLog {
  readonly path: string;
  readonly id: string;
  #ending: Ending;
  #realPath: string | undefined;
  #unsynced: number | undefined;
  #sync: NodeJS.Immediate | undefined;
  /** Why the last sync failed. Nobody waits for a sync, so the next write reports it. */
  #failure: unknown;

  constructor(path: string, { length, tail, torn }: Ending = endingAt(0)) {
    this.path = path;
    this.id = idOf(path);
    this.#ending = { length, tail, torn };
  }

  /** The file is opened afresh each time, because an editor or a sync tool may have replaced it. */
  append(linesFor: (isEmpty: boolean) => string, tolerates: (foreign: string) => boolean = () => false): boolean {
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
    const file = fs.openSync(this.path, READ_AND_WRITE);
    if (this.#unsynced !== undefined) fs.closeSync(this.#unsynced);
    this.#unsynced = file;
    // A piped game pays for one sync, and not one a move.
    this.#sync ??= setImmediate(() => this.sync());
    this.#realPath ??= fs.realpathSync.native(this.path);
    return whileLocked(this.#realPath, () => {
      const { size } = fs.fstatSync(file);
      if (size === 0) this.#ending = endingAt(0);
      if (!this.#catchUp(file, size, tolerates)) return false;
      if (this.#ending.torn) this.#cut(file, endingAt(this.#ending.length));
      const { length, tail } = this.#ending;
      this.#write(file, Buffer.from((tail.length > 0 ? "\n" : "") + linesFor(size === 0)), length + tail.length);
      return true;
    });
  }

  sync(): void {
    const file = this.#unsynced;
    clearImmediate(this.#sync);
    this.#sync = this.#unsynced = undefined;
    if (file === undefined) return;
    try {
      fs.fsyncSync(file);
    } catch (error) {
      this.#failure = error;
    } finally {
      fs.closeSync(file);
    }
  }

  /** The tail is compared too, since another game may have replaced a torn line with one as long. */
  #catchUp(file: number, size: number, tolerates: (foreign: string) => boolean): boolean {
    const { length, tail, torn } = this.#ending;
    if (size < length) return false;
    const found = Buffer.alloc(size - length);
    if (found.length > 0) fs.readSync(file, found, 0, found.length, length);
    if (found.equals(tail)) return true;
    const foreign = found.subarray(torn ? 0 : tail.length).toString();
    if (!foreign.endsWith("\n") || !tolerates(foreign)) return false;
    this.#ending = endingAt(size);
    return true;
  }

  #write(file: number, bytes: Buffer, at: number): void {
    try {
      for (let done = 0; done < bytes.length; ) done += fs.writeSync(file, bytes, done, bytes.length - done, at + done);
    } catch (error) {
      this.#cut(file, this.#ending);
      throw error;
    }
    this.#ending = endingAt(at + bytes.length);
  }

  #cut(file: number, ending: Ending): void {
    fs.ftruncateSync(file, ending.length + ending.tail.length);
    this.#ending = ending;
  }
}

/** A new log claims the first free name of `stem`, `stem-2` and so on. */
export const folderStore = (folder: string): LogStore<LogFile> => ({
  create(stem) {
    fs.mkdirSync(folder, { recursive: true });
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}${LOG_EXTENSION}`);
      try {
        fs.closeSync(fs.openSync(path, "wx"));
        return new LogFile(path);
      } catch (error) {
        if (!isSystemError(error) || error.code !== "EEXIST") throw error;
      }
    }
  },
});
