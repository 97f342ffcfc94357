import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, resolve } from "node:path";
import { shortId } from "../../../events/store/store.js";
import { safeName } from "../../../games/common/words.js";
import { dataFolder, idsIn, pathIn } from "../../storage/folder.js";
import { LOG_EXTENSION } from "../../storage/log-file.js";
import { shellWord } from "../../terminal/shell.js";

export const logFolder = (): string => dataFolder("logs");

export const logPath = (id: string): string => pathIn(logFolder(), id);

/** A file's id in the store: its name if it is in the data folder, and otherwise its whole path. */
export const idOfFile = (path: string): string =>
  resolve(path) === logPath(shortId(path)) ? shortId(path) : resolve(path);

/** How to name a log in a command. */
export const referenceTo = (id: string): string =>
  shellWord(isAbsolute(id) && dirname(id) === resolve() ? basename(id) : id);

export const logArgument = {
  type: "string",
  describe: "A path, an id from logs, or another program's replay; the latest that fits if left out",
  suggest: () => idsIn(logFolder()),
} as const;

/** The file that a path or a saved game's id stands for, if there is one. */
export const fileNamed = (argument: string): string | undefined =>
  [argument, join(logFolder(), argument + LOG_EXTENSION)].find((each) => existsSync(each));

export const nameOfFile = (path: string): string => safeName(parse(path).name);
