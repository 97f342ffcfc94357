import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { parseLog, type ReadLog } from "../../events/play/parse.js";
import type { Game } from "../../games/contract/game.js";
import { isSystemError } from "../errors.js";
import { endingOf, LOG_EXTENSION, LogFile } from "./log-file.js";
import { readBytes } from "./read.js";

/** Each kind of log has a folder of its own. Games are in `logs`. */
export const dataFolder = (name: string): string =>
  resolve(process.env.BATTLESWEEPER_HOME || envPaths("battlesweeper", { suffix: "" }).data, name);

export function logNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name.endsWith(LOG_EXTENSION));
  } catch (error) {
    if (isSystemError(error) && ["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return [];
    throw error;
  }
}

/** A log as it was read, with the file in which to go on writing it. */
export interface SavedLog extends ReadLog {
  readonly file: LogFile;
}

const PIECE_BYTES = 2 ** 16;

/** A piece at a time, so that a long log is never in memory twice. */
function* textOf(bytes: Buffer): Generator<string> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf("\n", start + PIECE_BYTES) + 1 || bytes.length;
    yield bytes.toString("utf8", start, end);
    start = end;
  }
}

export function loadLog(path: string, games: readonly Game[], bytes = readBytes(path)): SavedLog {
  const log = parseLog({ [Symbol.iterator]: () => textOf(bytes) }, games);
  return Object.assign(log, { file: new LogFile(path, endingOf(bytes, log.torn)) });
}
