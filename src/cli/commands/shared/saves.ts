import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { branch, type Log } from "../../../events/log.js";
import { Refusal } from "../../../games/refusal.js";
import { plural } from "../../../games/words.js";
import { causeOf, located, within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { type Listing, listLogs } from "../../storage/catalog.js";
import { idOf, LOG_EXTENSION, LogStore, loadLog, type SavedLog } from "../../storage/logs.js";
import { notice } from "../../terminal/output.js";

const logFolder = () =>
  resolve(process.env.BATTLESWEEPER_HOME || envPaths("battlesweeper", { suffix: "" }).data, "logs");

export const savedGames = (): Listing[] => listLogs(logFolder(), GAMES);

let hasSaidNotSaved = false;

export function openStore(log: Log, tell: (text: string) => void = notice): LogStore {
  return new LogStore(logFolder(), log, (trouble) => {
    if (trouble.type === "forked")
      return tell(`Another game has written to ${idOf(trouble.from)}, so this one goes on in a new log.`);
    if (!hasSaidNotSaved)
      tell(`This game is not being saved: ${trouble.error.path ?? logFolder()}: ${causeOf(trouble.error)}.`);
    hasSaidNotSaved = true;
  });
}

/** How to name a log in a command: by its id if it is in the data folder, and otherwise by its path. */
export function referenceTo(path: string): string {
  if (resolve(path) === join(logFolder(), idOf(path) + LOG_EXTENSION)) return idOf(path);
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

export interface Wanted {
  readonly kind: string;
  fits(summary: NonNullable<Listing["summary"]>): boolean;
}

export const ANY_GAME: Wanted = { kind: "saved", fits: () => true };
export const UNFINISHED: Wanted = { kind: "unfinished", fits: ({ status }) => status === "playing" };
export const FINISHED: Wanted = { kind: "finished", fits: ({ status }) => status !== "playing" };

function pathOf(argument: string | undefined, wanted: Wanted): string {
  if (argument === undefined) {
    // A damaged log is not passed over, or the player would be put in some older game without a word.
    const latest = savedGames().find(({ summary }) => summary && wanted.fits(summary));
    if (latest) return latest.path;
    throw new Refusal(`there is no ${wanted.kind} game; "battlesweeper play" starts one`);
  }
  const path = [argument, join(logFolder(), argument + LOG_EXTENSION)].find((each) => existsSync(each));
  if (path) return path;
  throw new Refusal(`${argument} is neither a file nor an id from "battlesweeper logs"`);
}

/** Reads a log. Damage is an error, unless `step` asks only for what comes before it. */
export function findLog(argument: string | undefined, wanted: Wanted, step?: number): SavedLog {
  const path = pathOf(argument, wanted);
  const log = within(path, () => loadLog(path, GAMES));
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

export const branchOf = (log: Log, path: string | undefined, step: number): Log =>
  branch(log, { id: path ? idOf(path) : "unsaved", step }, new Date());
