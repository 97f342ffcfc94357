import { existsSync, statSync } from "node:fs";
import { Roster } from "../../events/projections/roster.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { textPieces } from "../../games/reading/decode.js";
import { causeOf, isUsersFault, within } from "../errors.js";
import { notice } from "../terminal/output.js";
import { readBytes } from "./read.js";
import { refuseReadOnly, writeFile } from "./write.js";

export const readPlayersFile = (path: string): Roster => within(path, () => Roster.parse(textPieces(readBytes(path))));

/** If writing would destroy anything, the old file is first kept under a fresh name. A failure is only a notice. */
export async function writePlayersFile(path: string, roster: Roster): Promise<void> {
  try {
    if (existsSync(path)) await keepIfNeeded(path, roster);
    await writeFile(path, [roster.format()]);
  } catch (error) {
    if (!isUsersFault(error)) throw error;
    const cause = error instanceof Refusal ? error.message : `${path}: ${causeOf(error)}`;
    notice(`The history was not saved: ${cause}. "battlesweeper stats --players" lists the wins in the logs.`);
  }
}

async function keepIfNeeded(path: string, roster: Roster): Promise<void> {
  if (!statSync(path).isFile()) throw new Refusal(`${path} is not an ordinary file`);
  refuseReadOnly(path);
  const old = attempt(() => readPlayersFile(path));
  if (old instanceof Roster && roster.covers(old)) return;
  let backup = `${path}.bak`;
  for (let copy = 2; existsSync(backup); copy++) backup = `${path}.${copy}.bak`;
  await writeFile(backup, [within(path, () => readBytes(path))], statSync(path));
  notice(`${path} held something that this run does not have, so it is kept as ${backup}.`);
}
