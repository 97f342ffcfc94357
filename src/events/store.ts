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
import { basename, join } from "node:path";
import type { Game } from "../games/game.js";
import { isSystemError, readBytes } from "./files.js";
import { whileLocked } from "./lock.js";
import { branch, formatEvents, type Log, parseLog, type ReadLog } from "./log.js";
import { type GameEvent, isStep } from "./schema.js";

export const LOG_EXTENSION = ".jsonl";

export const idOf = (path: string): string => basename(path, LOG_EXTENSION);

/** A log as it was read, with what is needed to go on writing it. */
export interface SavedLog extends ReadLog {
  readonly path: string;
  /** The bytes of its whole lines, and those of a last line that has no end. */
  readonly length: number;
  readonly tail: Buffer;
}

export function loadLog(path: string, games: readonly Game[]): SavedLog {
  const bytes = readBytes(path);
  const length = Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r")) + 1;
  return {
    ...parseLog(new TextDecoder().decode(bytes), games),
    path,
    length,
    tail: Buffer.from(bytes.subarray(length)),
  };
}

export type Trouble =
  | { readonly type: "not-saved"; readonly error: NodeJS.ErrnoException }
  /** Another game wrote to the log first, so this one goes on in a log of its own. */
  | { readonly type: "forked"; readonly from: string };

/**
 * Keeps one game on disk. The file is made at the first step, and each event is written before it is shown.
 * Trouble never stops the game: it is reported, and what could not be written is tried again with the next event.
 */
export class LogStore {
  readonly #folder: string;
  readonly #report: (trouble: Trouble) => void;
  #header: Omit<Log, "events">;
  readonly #events: GameEvent[];
  #path: string | undefined;
  #file: number | undefined;
  /** How many events are in the file, and its bytes as this store last saw them. */
  #written = 0;
  #length = 0;
  #tail: Buffer = Buffer.alloc(0);
  #isTailWhole = false;
  #hasStep = false;
  #hasFailed = false;
  #sync: NodeJS.Immediate | undefined;

  constructor(folder: string, log: Log | SavedLog, report: (trouble: Trouble) => void) {
    this.#folder = folder;
    this.#report = report;
    this.#header = { game: log.game, started: log.started };
    this.#events = [...log.events];
    this.#hasStep = log.events.some(isStep);
    if (!("path" in log)) return;
    [this.#path, this.#written, this.#length, this.#tail] = [log.path, log.events.length, log.length, log.tail];
    this.#isTailWhole = log.tail.length > 0 && !log.torn;
  }

  /** Where the game is, if all of it is on disk. */
  get path(): string | undefined {
    return this.#written === this.#events.length ? this.#path : undefined;
  }

  get log(): Log {
    return { ...this.#header, events: this.#events };
  }

  append(events: readonly GameEvent[]): void {
    for (const event of events) this.#events.push(event);
    this.#hasStep ||= events.some(isStep);
    if (this.#hasStep || this.#path) this.#guard(() => this.#write());
  }

  close(): void {
    if (this.#file === undefined) return;
    this.#flush();
    closeSync(this.#file);
    this.#file = undefined;
  }

  #write(): void {
    const path = this.#path ?? this.#create();
    this.#file ??= openSync(path, "a+");
    const file = this.#file;
    if (whileLocked(realpathSync.native(path), () => this.#extend(file))) {
      // This runs once input has dried up, so a piped game pays for one fsync and not one a move.
      this.#sync ??= setImmediate(() => this.#flush());
      return;
    }
    this.close();
    const step = this.#events.slice(0, this.#written).filter(isStep).length;
    this.#header = branch({ ...this.#header, events: [] }, { id: idOf(path), step }, new Date());
    [this.#path, this.#written, this.#length, this.#tail, this.#isTailWhole] = [
      undefined,
      0,
      0,
      Buffer.alloc(0),
      false,
    ];
    this.#report({ type: "forked", from: path });
    this.#write();
  }

  /** Writes what is new, unless somebody else has changed the file. */
  #extend(file: number): boolean {
    const tail = Buffer.alloc(this.#tail.length);
    if (tail.length > 0) readSync(file, tail, 0, tail.length, this.#length);
    if (fstatSync(file).size !== this.#length + tail.length || !tail.equals(this.#tail)) return false;
    if (tail.length > 0 && !this.#isTailWhole) {
      ftruncateSync(file, this.#length);
      this.#tail = Buffer.alloc(0);
    }
    const size = this.#length + this.#tail.length;
    const lead = size === 0 ? formatEvents([this.#header.started]) : this.#tail.length > 0 ? "\n" : "";
    const bytes = Buffer.from(lead + formatEvents(this.#events.slice(this.#written)));
    try {
      writeFileSync(file, bytes);
    } catch (error) {
      ftruncateSync(file, size);
      throw error;
    }
    [this.#written, this.#length, this.#tail] = [this.#events.length, size + bytes.length, Buffer.alloc(0)];
    return true;
  }

  /** Names the log by its game and start, and never by text of the user's. */
  #create(): string {
    mkdirSync(this.#folder, { recursive: true });
    const { game, started } = this.#header;
    const stem = `${game.name}-${started.at.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;
    for (let copy = 1; ; copy++) {
      const path = join(this.#folder, `${stem}${copy > 1 ? `-${copy}` : ""}${LOG_EXTENSION}`);
      try {
        this.#file = openSync(path, "ax+");
        this.#path = path;
        return path;
      } catch (error) {
        if (!isSystemError(error) || error.code !== "EEXIST") throw error;
      }
    }
  }

  #flush(): void {
    clearImmediate(this.#sync);
    this.#sync = undefined;
    this.#guard(() => this.#file !== undefined && fsyncSync(this.#file));
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      if (!this.#hasFailed) this.#report({ type: "not-saved", error });
      this.#hasFailed = true;
    }
  }
}
