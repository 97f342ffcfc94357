import { statSync } from "node:fs";
import { join } from "node:path";
import { type EditLog, parseEditLog } from "../../events/edit-log.js";
import { isUnsaved } from "../../events/editing.js";
import type { Game } from "../../games/game.js";
import { isUsersFault } from "../errors.js";
import { LogFile } from "./log-file.js";
import { dataFolder, logNamesIn } from "./logs.js";
import { readBytes } from "./read.js";

export const editFolder = (): string => dataFolder("edits");

export interface SavedEditLog extends EditLog {
  readonly file: LogFile;
  readonly changedAt: number;
}

/** A log that cannot be read is left alone. Of one that is damaged further on, the next edit cuts off the rest. */
function load(path: string, games: readonly Game[]): SavedEditLog[] {
  try {
    const bytes = readBytes(path);
    const { soundLines, ...log } = parseEditLog(new TextDecoder().decode(bytes), games);
    let length = 0;
    for (let line = 0; line < soundLines; line++) length = bytes.indexOf("\n", length) + 1;
    const file = new LogFile(path, { length, tail: bytes.subarray(length), torn: length < bytes.length });
    return [{ ...log, file, changedAt: statSync(path).mtimeMs }];
  } catch (error) {
    if (isUsersFault(error)) return [];
    throw error;
  }
}

/** The editor's logs that hold edits which were never saved, the latest first. */
export const unfinishedEdits = (games: readonly Game[]): SavedEditLog[] =>
  logNamesIn(editFolder())
    .flatMap((name) => load(join(editFolder(), name), games))
    .filter(({ editing }) => isUnsaved(editing))
    .sort((a, b) => b.changedAt - a.changedAt);
