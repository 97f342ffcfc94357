import { accessSync, constants, copyFileSync, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Roster } from "../../events/roster.js";
import { decodeText } from "../../games/input.js";
import { attempt, Refusal } from "../../games/refusal.js";
import { causeOf, isUsersFault, within } from "../errors.js";
import { notice } from "../terminal/output.js";
import { readBytes } from "./read.js";

const readRoster = (path: string) => Roster.parse(decodeText(readBytes(path)));

export const readHistory = (path: string): Roster => within(path, () => readRoster(path));

/** Writes the file atomically. If that would destroy anything, the old file is first kept under a fresh name. */
export async function writeHistory(path: string, roster: Roster): Promise<void> {
  const { writeFileSync } = await import("atomically");
  try {
    if (existsSync(path)) keepIfNeeded(path, roster);
    else if (!statSync(dirname(path)).isDirectory()) throw new Refusal("part of the path is not a folder");
    writeFileSync(path, roster.format());
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    notice(
      `The history was not saved: ${path}: ${causeOf(error)}. "battlesweeper stats --players" lists the wins in the logs.`,
    );
  }
}

function keepIfNeeded(path: string, roster: Roster): void {
  if (!statSync(path).isFile()) throw new Refusal("it is not an ordinary file");
  accessSync(path, constants.W_OK);
  const old = attempt(() => readRoster(path));
  if (old instanceof Roster && roster.covers(old)) return;
  let backup = `${path}.bak`;
  for (let copy = 2; existsSync(backup); copy++) backup = `${path}.${copy}.bak`;
  copyFileSync(path, backup, constants.COPYFILE_EXCL);
  notice(`${path} held something that this run does not have, so it is kept as ${backup}.`);
}
