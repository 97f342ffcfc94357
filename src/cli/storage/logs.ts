import { basename, join } from "node:path";
import { branch, formatEvents, type Log, parseLog, type ReadLog } from "../../events/log.js";
import { type GameEvent, isStep } from "../../events/schema.js";
import type { Game } from "../../games/game.js";
import { isSystemError } from "../errors.js";
import { type Ending, LogFile } from "./log-file.js";
import { readBytes } from "./read.js";

export const LOG_EXTENSION = ".jsonl";

export const idOf = (path: string): string => basename(path, LOG_EXTENSION);

/** A log as it was read, with what is needed to go on writing it. */
export interface SavedLog extends ReadLog, Ending {
  readonly path: string;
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

const isWorthSaving = (event: GameEvent) => isStep(event) || event.type === "signed";

/**
 * Keeps one game on disk. The file is made at the first step, and each event is written before it is shown.
 * Trouble never stops the game: it is reported, and what could not be written is tried again with the next event.
 */
export class LogStore {
  readonly #folder: string;
  readonly #report: (trouble: Trouble) => void;
  #header: Omit<Log, "events">;
  readonly #events: GameEvent[];
  #file: LogFile | undefined;
  /** How many of the events are in the file. */
  #written = 0;
  #isWorthSaving: boolean;
  #hasFailed = false;
  #sync: NodeJS.Immediate | undefined;

  constructor(folder: string, log: Log | SavedLog, report: (trouble: Trouble) => void) {
    this.#folder = folder;
    this.#report = report;
    this.#header = { game: log.game, started: log.started };
    this.#events = [...log.events];
    this.#isWorthSaving = "path" in log || log.events.some(isWorthSaving);
    if ("path" in log) [this.#file, this.#written] = [new LogFile(log.path, log), log.events.length];
  }

  /** Where the game is, if all of it is on disk. */
  get path(): string | undefined {
    return this.#written === this.#events.length ? this.#file?.path : undefined;
  }

  get log(): Log {
    return { ...this.#header, events: this.#events };
  }

  append(events: readonly GameEvent[]): void {
    for (const event of events) this.#events.push(event);
    this.#isWorthSaving ||= events.some(isWorthSaving);
    if (!this.#isWorthSaving) return;
    this.#guard(() => this.#write());
    // This runs once input has dried up, so a piped game pays for one fsync and not one a move.
    this.#sync ??= setImmediate(() => this.close());
  }

  /** Syncs the file and lets go of it. A later event opens it again. */
  close(): void {
    clearImmediate(this.#sync);
    this.#sync = undefined;
    this.#guard(() => this.#file?.sync());
  }

  #write(): void {
    const { game, started } = this.#header;
    // A log is named by its game and its start, and never by text of the user's.
    const name = `${game.name}-${started.at.slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}`;
    this.#file ??= LogFile.create(join(this.#folder, name), LOG_EXTENSION);
    const { path } = this.#file;
    if (
      this.#file.append((isEmpty) =>
        formatEvents(isEmpty ? [started, ...this.#events] : this.#events.slice(this.#written)),
      )
    ) {
      this.#written = this.#events.length;
      return;
    }
    this.close();
    const step = this.#events.slice(0, this.#written).filter(isStep).length;
    this.#header = branch({ game, started, events: [] }, { id: idOf(path), step }, new Date());
    [this.#file, this.#written] = [undefined, 0];
    this.#report({ type: "forked", from: path });
    this.#write();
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
