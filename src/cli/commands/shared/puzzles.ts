import { existsSync } from "node:fs";
import { parse } from "node:path";
import { type Log, newLog } from "../../../events/log.js";
import type { AnyGame } from "../../../games/game.js";
import { type Entry, isInline, readPuzzles, safeName } from "../../../games/read.js";
import { attempt, Refusal } from "../../../games/refusal.js";
import { located, within } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { readBytes } from "../../storage/read.js";
import { notice } from "../../terminal/output.js";
import { thinker } from "./jobs.js";

const STANDARD_INPUT = "-";

export interface Found extends Entry {
  /** What to call its file in a message. */
  readonly source: string;
}

export const nameOfFile = (path: string): string => safeName(parse(path).name);

const isIdOrUrl = (argument: string) => isInline(argument, GAMES) && !existsSync(argument);

export const namesPuzzle = (argument: string): boolean =>
  argument === STANDARD_INPUT || existsSync(argument) || isIdOrUrl(argument);

/** A bad puzzle comes as an error in its place, already located. */
function* puzzlesFrom(source: string, name: string, read: () => Uint8Array): Generator<Found | Refusal> {
  const bytes = attempt(() => within(source, read));
  if (bytes instanceof Refusal) return yield bytes;
  if (/^.{0,3}\{"type":"started"/.test(Buffer.from(bytes.subarray(0, 24)).toString())) {
    return yield new Refusal(`${source} is a game log; open it with "battlesweeper replay" or "resume"`);
  }
  for (const entry of readPuzzles(bytes, name, GAMES))
    yield entry instanceof Refusal ? located(source, entry) : { ...entry, source };
}

export const puzzlesInFile = (path: string) => puzzlesFrom(path, nameOfFile(path), () => readBytes(path));

/** The puzzles that a command's argument stands for. */
export function puzzlesIn(argument: string): Generator<Found | Refusal> {
  if (argument === STANDARD_INPUT) return puzzlesFrom("standard input", "puzzle", () => readBytes(0));
  return isIdOrUrl(argument) ? puzzlesFrom("the ID", "puzzle", () => Buffer.from(argument)) : puzzlesInFile(argument);
}

/** Runs `work` on a puzzle, and puts the puzzle's file and line on any fault that it finds. */
export function about<T>({ source, line }: Found, work: () => T): T {
  const result = attempt(work);
  if (result instanceof Refusal) throw located(source, new Refusal(result.message, line));
  return result;
}

/** Makes a puzzle ready to play, refusing one of any other game than `wanted`. */
export async function playable(found: Found | Refusal, wanted?: AnyGame, signal?: AbortSignal): Promise<Found> {
  if (found instanceof Refusal) throw found;
  const { game, puzzle, source, line } = found;
  try {
    if (wanted && game !== wanted)
      throw new Refusal(`this is a ${game.title} puzzle; open it with "battlesweeper play"`);
    return { ...found, puzzle: await thinker.think("prepare", { game, puzzle }, { signal }) };
  } catch (error) {
    throw error instanceof Refusal ? located(source, new Refusal(error.message, line)) : error;
  }
}

/** A new log of the first of the puzzles. */
export async function firstLog([first, second]: Iterable<Found | Refusal>, wanted?: AnyGame): Promise<Log> {
  const { game, puzzle } = await playable(first, wanted);
  if (second) notice("The file holds several puzzles; this is the first.");
  return newLog(game, puzzle, new Date());
}
