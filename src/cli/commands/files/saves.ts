import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { branch, type Log } from "../../../events/play/log.js";
import type { Summary } from "../../../events/projections/summary.js";
import { Refusal } from "../../../games/common/refusal.js";
import { plural } from "../../../games/common/words.js";
import { readReplay } from "../../../games/mines/formats/replays/index.js";
import { located, within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { type Listing, listLogs } from "../../storage/catalog.js";
import { folderStore, idOf, LOG_EXTENSION, LogFile } from "../../storage/log-file.js";
import { dataFolder, loadLog, type SavedLog } from "../../storage/logs.js";
import { readBytes } from "../../storage/read.js";
import { notice } from "../../terminal/output.js";
import { shellWord } from "../../terminal/shell.js";
import { logOfReplay } from "./replays.js";

export const logFolder = (): string => dataFolder("logs");

export const gameStore = () => folderStore(logFolder());

export const savedGames = (): Listing[] => listLogs(logFolder(), GAMES);

export type Whole = Listing & { readonly summary: Summary };

export const wholeGames = (): Whole[] =>
  savedGames().filter((each): each is Whole => !each.error && each.summary !== undefined);

/** For a command that counts or lists the games, and so must not pass over a damaged one without a word. */
export function savedGamesWithWarnings(): Listing[] {
  const listings = savedGames();
  for (const { path, error } of listings) if (error) notice(`Warning: ${located(path, error).message}`);
  return listings;
}

/** How to name a log in a command: by its id if it is in the data folder, and otherwise by its path. */
export const referenceTo = (path: string): string =>
  shellWord(resolve(path) === join(logFolder(), idOf(path) + LOG_EXTENSION) ? idOf(path) : path);

export const logArgument = {
  type: "string",
  describe: "A path, an id from logs, or another program's replay; the latest that fits if left out",
  suggest: () => savedGames().map(({ id }) => id),
} as const;

export interface Wanted {
  readonly kind: string;
  fits(summary: Summary): boolean;
}

export const ANY_GAME: Wanted = { kind: "saved", fits: () => true };
export const UNFINISHED: Wanted = { kind: "unfinished", fits: ({ status }) => status === "playing" };
export const FINISHED: Wanted = { kind: "finished", fits: ({ status }) => status !== "playing" };

/** The file that a path or a saved game's id stands for, if there is one. */
export const fileNamed = (argument: string): string | undefined =>
  [argument, join(logFolder(), argument + LOG_EXTENSION)].find((each) => existsSync(each));

/** A replay's game is always over, so nothing is ever added to its file. */
function loadGame(path: string): SavedLog {
  const bytes = readBytes(path);
  const recording = readReplay(bytes, path);
  if (!recording) return loadLog(path, GAMES, bytes);
  return { ...logOfReplay(recording, path), file: new LogFile(path) };
}

function pathOf(argument: string | undefined, wanted: Wanted): string {
  if (argument === undefined) {
    // A damaged log is not passed over, or the player would be put in some older game without a word.
    const latest = savedGames().find(({ summary }) => summary && wanted.fits(summary));
    if (latest) return latest.path;
    throw new Refusal(`there is no ${wanted.kind} game; "battlesweeper play" starts one`);
  }
  const path = fileNamed(argument);
  if (path) return path;
  throw new Refusal(`${argument} is neither a file nor an id from "battlesweeper logs"`);
}

/** Reads a log, or another program's replay. Damage is an error, unless `step` asks only for what comes before it. */
export function findLog(argument: string | undefined, wanted: Wanted, step?: number): SavedLog {
  const path = pathOf(argument, wanted);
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

export const branchOf = (log: Log, id: string | undefined, step: number): Log =>
  branch(log, { id: id ?? "unsaved", step }, new Date());
