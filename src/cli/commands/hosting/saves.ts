import { statSync } from "node:fs";
import type { Listing, SavedLog } from "../../../app/saving/saved-games.js";
import type { ReadLog } from "../../../events/play/parse.js";
import { parseLog } from "../../../events/play/parse.js";
import type { Summary } from "../../../events/projections/summary.js";
import { Refusal } from "../../../games/common/refusal.js";
import { plural } from "../../../games/common/words.js";
import { readReplay } from "../../../games/mines/formats/replays/index.js";
import { logOfRecording } from "../../../machines/imported.js";
import { located, within } from "../../errors.js";
import { installed, namesOfGames } from "../../installed.js";
import { logTextOf, wholeLength } from "../../storage/log-file.js";
import { readBytes } from "../../storage/read.js";
import { notice } from "../../terminal/output.js";
import { fileNamed, idOfFile, logPath, nameOfFile } from "../files/saves.js";

/** The saved games, latest played first. The application is loaded only by those who ask for these. */
const savedGames = async (): Promise<Listing[]> => (await import("./app.js")).app.saved.list();

/** For a command that counts or lists the games, and so must not pass over a damaged one without a word. */
export async function savedGamesWithWarnings(): Promise<Listing[]> {
  const listings = await savedGames();
  for (const { fault } of listings) if (fault && fault.code !== "not-installed") notice(`Warning: ${fault.message}`);
  return listings;
}

export interface Wanted {
  readonly kind: string;
  fits(summary: Summary): boolean;
}

export const ANY_GAME: Wanted = { kind: "saved", fits: () => true };
export const UNFINISHED: Wanted = { kind: "unfinished", fits: ({ status }) => status === "playing" };
export const FINISHED: Wanted = { kind: "finished", fits: ({ status }) => status !== "playing" };

export type FoundLog = ReadLog & SavedLog;

/** A replay is dated by its file unless it has a date. Its game is over, so it needs no place in the store. */
function loadGame(path: string): FoundLog {
  const bytes = readBytes(path);
  const recording = readReplay(bytes, path);
  if (recording) return logOfRecording(recording, nameOfFile(path), statSync(path).mtime);
  const log = parseLog(logTextOf(bytes), namesOfGames());
  return Object.assign(log, { stored: { id: idOfFile(path), length: wholeLength(bytes) } });
}

async function pathOf(argument: string | undefined, wanted: Wanted): Promise<string> {
  if (argument === undefined) {
    // A damaged log is not passed over, or the player would be put in some older game without a word.
    const latest = (await savedGames()).find(({ summary }) => summary && wanted.fits(summary));
    if (latest) return logPath(latest.id);
    throw new Refusal(`there is no ${wanted.kind} game; "${installed.name} play" starts one`);
  }
  const path = fileNamed(argument);
  if (path) return path;
  throw new Refusal(`${argument} is neither a file nor an id from "${installed.name} logs"`);
}

/** Reads a log, or another program's replay. Damage is an error, unless `step` asks only for what comes before it. */
export async function findLog(argument: string | undefined, wanted: Wanted, step?: number): Promise<FoundLog> {
  const path = await pathOf(argument, wanted);
  const log = within(path, () => loadGame(path));
  const { steps } = log.play;
  if (log.damage && (step === undefined || step > steps)) {
    const { message } = located(path, log.damage);
    throw new Refusal(
      `${message.replace(/\.$/, "")}. The steps before it are intact: use "replay --to ${steps}" or "resume --at ${steps}"`,
    );
  }
  if (step !== undefined && step > steps)
    throw new Refusal(`there is no step ${step}: the game has ${plural(steps, "step")}`);
  if (log.damage) notice(`Warning: ${located(path, log.damage).message}`);
  return log;
}
