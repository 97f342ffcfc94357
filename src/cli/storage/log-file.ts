import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { isSystemError } from "../errors.js";
import { whileLocked } from "./lock.js";

/** The end of a file, as it was last seen. */
export interface Ending {
  /** The bytes of its whole lines. */
  readonly length: number;
  /** A last line that has no line end, and whether it is only part of an event. */
  readonly tail: Buffer;
  readonly torn: boolean;
}

const EMPTY: Ending = { length: 0, tail: Buffer.alloc(0), torn: false };

/** Appends lines to a file, for as long as nobody else has. */
export class LogFile {
  readonly path: string;
  #ending: Ending;
  #unsynced: number | undefined;

  constructor(path: string, { length, tail, torn }: Ending = EMPTY) {
    this.path = path;
    this.#ending = { length, tail, torn };
  }

  /** Claims the first free name of `stem`, `stem-2` and so on. */
  static create(stem: string, extension: string): LogFile {
    mkdirSync(dirname(stem), { recursive: true });
    for (let copy = 1; ; copy++) {
      const path = `${stem}${copy > 1 ? `-${copy}` : ""}${extension}`;
      try {
        closeSync(openSync(path, "wx"));
        return new LogFile(path);
      } catch (error) {
        if (!isSystemError(error) || error.code !== "EEXIST") throw error;
      }
    }
  }

  /**
   * Says whether the file was as it had been left, and so took the lines. It is opened afresh each time, because an
   * editor or a sync tool may have replaced it. `linesFor` is told if the file is empty, as it is after being deleted.
   */
  append(linesFor: (isEmpty: boolean) => string): boolean {
    const file = openSync(this.path, "a+");
    if (this.#unsynced !== undefined) closeSync(this.#unsynced);
    this.#unsynced = file;
    return whileLocked(realpathSync.native(this.path), () => {
      const { size } = fstatSync(file);
      if (size === 0) this.#ending = EMPTY;
      if (!this.#isUnchanged(file, size)) return false;
      if (this.#ending.torn) this.#cut(file, { ...EMPTY, length: this.#ending.length });
      const { length, tail } = this.#ending;
      const bytes = Buffer.from((tail.length > 0 ? "\n" : "") + linesFor(size === 0));
      try {
        writeFileSync(file, bytes);
      } catch (error) {
        this.#cut(file, this.#ending);
        throw error;
      }
      this.#ending = { ...EMPTY, length: length + tail.length + bytes.length };
      return true;
    });
  }

  sync(): void {
    const file = this.#unsynced;
    if (file === undefined) return;
    this.#unsynced = undefined;
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
  }

  /** The tail is compared too, since another game may have replaced a torn line with one as long. */
  #isUnchanged(file: number, size: number): boolean {
    const { length, tail } = this.#ending;
    const found = Buffer.alloc(tail.length);
    if (tail.length > 0) readSync(file, found, 0, tail.length, length);
    return size === length + tail.length && found.equals(tail);
  }

  #cut(file: number, ending: Ending): void {
    ftruncateSync(file, ending.length + ending.tail.length);
    this.#ending = ending;
  }
}
