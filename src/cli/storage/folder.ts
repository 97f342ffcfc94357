import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { isAbsolute, join, resolve, sep } from "node:path";
import envPaths from "env-paths";
import type { Shelf, Store } from "../../app/ports.js";
import { storeOf } from "../../app/ports.js";
import { Refusal } from "../../games/common/refusal.js";
import { causeOf, isSystemError, located, within } from "../errors.js";
import { holdFile, textOrNothing } from "./lock.js";
import { appendToFile, LOG_EXTENSION, logTextOf, wholeLength } from "./log-file.js";
import { readBytes } from "./read.js";
import { writeFile } from "./write.js";

/** Each kind of log has a folder of its own. */
export const dataFolder = (name: keyof Store): string =>
  resolve(process.env.BATTLESWEEPER_HOME || envPaths("battlesweeper", { suffix: "" }).data, name);

/** A log outside the folder has its whole path for an id. */
export const pathIn = (folder: string, id: string): string => (isAbsolute(id) ? id : folder + sep + id + LOG_EXTENSION);

export function idsIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) =>
      name.endsWith(LOG_EXTENSION) ? name.slice(0, -LOG_EXTENSION.length) : [],
    );
  } catch (error) {
    if (isSystemError(error) && ["ENOENT", "ENOTDIR"].includes(error.code ?? "")) return [];
    throw located(folder, error as NodeJS.ErrnoException);
  }
}

// Most runs never read a cache, and need not load zlib.
const crc32 = (text: string) => process.getBuiltinModule("node:zlib").crc32(text);

/** A shelf whose logs are the files of a folder. Reads and appends are synchronous, though they return promises. */
export function folderShelf(folder: string): Required<Shelf> {
  const pathOf = (id: string) => pathIn(folder, id);
  const cachePath = (name: string) => join(folder, `.${name}.json`);

  function stamped(id: string) {
    try {
      const { size, mtimeMs, ctimeMs } = statSync(pathOf(id));
      // A game killed between making its file and writing to it had shown no move.
      return size === 0 ? [] : { id, stamp: `${size} ${mtimeMs} ${ctimeMs}` };
    } catch {
      // Reading it will say what is wrong.
      return { id, stamp: "" };
    }
  }

  return {
    nameOf: pathOf,
    list: async () => idsIn(folder).flatMap(stamped),
    async read(id) {
      if (!existsSync(pathOf(id))) return undefined;
      const bytes = within(pathOf(id), () => readBytes(pathOf(id)));
      return { text: logTextOf(bytes), length: wholeLength(bytes) };
    },
    async append(id, lines, expectedLength) {
      try {
        if (!existsSync(folder) && !isAbsolute(id)) mkdirSync(folder, { recursive: true });
        return appendToFile(pathOf(id), lines, expectedLength);
      } catch (error) {
        throw isSystemError(error) ? new Refusal(`${error.path ?? folder}: ${causeOf(error)}`) : error;
      }
    },
    remove: async (id) => within(pathOf(id), () => rmSync(pathOf(id), { force: true })),
    // A cache's first line is a checksum of the rest, which is far quicker to check than every field.
    async recall(name) {
      const [checksum, text] = textOrNothing(cachePath(name)).split("\n");
      return text !== undefined && Number(checksum) === crc32(text) ? text : undefined;
    },
    remember: (name, text) => writeFile(cachePath(name), [`${crc32(text)}\n${text}`]).catch(() => {}),
    hold: async (id) => holdFile(pathOf(id)),
  };
}

export const folderStore = (): Store => storeOf((name) => folderShelf(dataFolder(name)));
