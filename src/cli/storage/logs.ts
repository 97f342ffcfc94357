import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import envPaths from "env-paths";
import { parseLog, type ReadLog } from "../../events/log.js";
import type { Game } from "../../games/game.js";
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

export function loadLog(path: string, games: readonly Game[], bytes = readBytes(path)): SavedLog {
  const log = parseLog(new TextDecoder().decode(bytes), games);
  return { ...log, file: new LogFile(path, endingOf(bytes, log.torn)) };
}
