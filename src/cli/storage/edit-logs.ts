import { statSync } from "node:fs";
import { join } from "node:path";
import { isUnsaved } from "../../events/edit/editing.js";
import { type EditLog, parseEditLog } from "../../events/edit/log.js";
import type { Game } from "../../games/contract/game.js";
import { decodeText } from "../../games/reading/decode.js";
import { isUsersFault, located } from "../errors.js";
import { endingOf, LogFile } from "./log-file.js";
import { dataFolder, logNamesIn } from "./logs.js";
import { readBytes } from "./read.js";

export const editFolder = (): string => dataFolder("edits");

export interface SavedEditLog extends EditLog {
  readonly file: LogFile;
  readonly changedAt: number;
}

/** The editor's logs that hold edits which were never saved, the latest first. A damaged one is told of, and left alone. */
export function unfinishedEdits(games: readonly Game[], warn: (text: string) => void): SavedEditLog[] {
  const logs = logNamesIn(editFolder()).flatMap((name) => {
    const path = join(editFolder(), name);
    try {
      const bytes = readBytes(path);
      // An editor killed between making its file and writing to it had shown no edit.
      if (bytes.length === 0) return [];
      const log = parseEditLog(decodeText(bytes), games);
      return [{ ...log, file: new LogFile(path, endingOf(bytes, log.torn)), changedAt: statSync(path).mtimeMs }];
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      warn(`Warning: ${located(path, error).message}`);
      return [];
    }
  });
  return logs.filter(({ editing }) => isUnsaved(editing)).sort((a, b) => b.changedAt - a.changedAt);
}
