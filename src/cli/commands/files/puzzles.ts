import { existsSync } from "node:fs";
import { parseLog } from "../../../events/play/parse.js";
import type { Play } from "../../../events/play/play.js";
import { refuse } from "../../../games/common/lines.js";
import { attempt, Refusal } from "../../../games/common/refusal.js";
import { gameOf } from "../../../games/contract/define.js";
import type { AnyGame, Game } from "../../../games/contract/game.js";
import { readReplay } from "../../../games/mines/formats/replays/index.js";
import { decodeText, textPieces } from "../../../games/reading/decode.js";
import { UNNAMED } from "../../../games/reading/link.js";
import { type Entry, isInline, ONLY_THE_FIRST, readPuzzles } from "../../../games/reading/read.js";
import { logOfRecording } from "../../../machines/imported.js";
import type { GameRequest } from "../../../machines/lobby/requests.js";
import { attemptIn, located, report } from "../../errors.js";
import { GAMES, installed, namesOfGames } from "../../installed.js";
import { readBytes } from "../../storage/read.js";
import { notice } from "../../terminal/output.js";
import { runJob } from "../../workers/runner.js";
import { fileNamed, nameOfFile } from "./saves.js";

const STANDARD_INPUT = "-";

export interface Found extends Entry {
  /** What to call its file in a message. */
  readonly source: string;
}

interface Taking {
  /**
   * Whether a log is read as its puzzle. A command that plays or solves refuses one, as it is more likely a mistake.
   */
  readonly takesLogs?: boolean;
  /** The games of which a picture of an answer may stand for a puzzle. */
  readonly picturesOf?: readonly Game[];
}

const isText = (argument: string) => isInline(argument, GAMES) && !existsSync(argument);

/** What to call the puzzle in a file or a text, if it has no name of its own. */
export const nameOf = (argument: string): string => (isText(argument) ? UNNAMED : nameOfFile(argument));

export const namesPuzzle = (argument: string): boolean =>
  argument === STANDARD_INPUT || fileNamed(argument) !== undefined || isText(argument);

/** The puzzle of a game. Of an unfinished one, only what its player has seen is given. */
function puzzleOf(play: Play): Entry {
  const [game, { started, board, status }] = [gameOf(play), play];
  const puzzle = game.rules[status === "playing" ? "cluesOf" : "puzzleOf"](board, started.puzzle);
  return { game, puzzle: puzzle ?? refuse("that game has no puzzle yet: its first move makes it"), line: 1 };
}

/** A picture of a fleet has no signature, so a file is taken for one only if it holds no puzzle. */
function pictureIn(bytes: Buffer, name: string, picturesOf: readonly Game[]): Entry | Refusal | undefined {
  const [text = ""] = textPieces(bytes);
  for (const game of GAMES) {
    const puzzle = attempt(() => game.workbench?.readAnswer?.(text, name));
    if (puzzle && picturesOf.includes(game)) return puzzle instanceof Refusal ? puzzle : { game, puzzle, line: 1 };
    if (puzzle && !(puzzle instanceof Refusal))
      return new Refusal('this is a picture of a fleet; make it a puzzle with "generate ships --from" or "edit"');
  }
  return undefined;
}

function* puzzlesOrPicture(bytes: Buffer, name: string, picturesOf: readonly Game[]): Generator<Entry | Refusal> {
  const entries = readPuzzles(bytes, name, GAMES);
  const first = entries.next().value;
  const picture = first instanceof Refusal && pictureIn(bytes, name, picturesOf);
  yield picture || first;
  if (!picture) yield* entries;
}

function entriesOf(
  bytes: Buffer,
  source: string,
  name: string,
  { takesLogs, picturesOf = [] }: Taking,
): Iterable<Entry | Refusal> {
  if (decodeText(bytes.subarray(0, 40)).startsWith('{"type":"started"')) {
    if (!takesLogs)
      refuse(
        `this is a game log; open it with "${installed.name} replay" or "resume", or take its puzzle with "convert"`,
      );
    return [puzzleOf(parseLog(textPieces(bytes), namesOfGames()).play)];
  }
  const recording = readReplay(bytes, source);
  // RAWVF is also a way to pass on a board that has not been played.
  if (!recording || recording.events.length === 0) return puzzlesOrPicture(bytes, name, picturesOf);
  return [puzzleOf(logOfRecording(recording, name, new Date()).play)];
}

/** A bad puzzle comes as an error in its place, already located. */
function* puzzlesFrom(source: string, name: string, read: () => Buffer, taking: Taking): Generator<Found | Refusal> {
  const entries = attemptIn(source, () => entriesOf(read(), source, name, taking));
  if (entries instanceof Refusal) return yield entries;
  for (const entry of entries) yield entry instanceof Refusal ? located(source, entry) : { ...entry, source };
}

/** The puzzles of a file, of a saved game by its id, or of a text such as an ID or a link. */
export function puzzlesNamed(argument: string, taking: Taking = {}): Generator<Found | Refusal> {
  if (isText(argument))
    return puzzlesFrom(argument.includes("\n") ? "the text" : "the ID", UNNAMED, () => Buffer.from(argument), taking);
  return puzzlesFrom(argument, nameOfFile(argument), () => readBytes(fileNamed(argument) ?? argument), taking);
}

/** The puzzles that a command's argument stands for. */
export const puzzlesIn = (argument: string, taking: Taking = {}): Generator<Found | Refusal> =>
  argument === STANDARD_INPUT
    ? puzzlesFrom("standard input", UNNAMED, () => readBytes(0), taking)
    : puzzlesNamed(argument, taking);

/** The puzzles that could be read. The others are reported. */
export function* readable(all: Iterable<Found | Refusal>): Generator<Found> {
  for (const found of all)
    if (found instanceof Refusal) report(found);
    else yield found;
}

/** Says where the puzzle is that a fault was found in. */
export const refusalAt = ({ source, line }: Found, { message }: { message: string }): Refusal =>
  located(source, new Refusal(message, line));

/** Whether a puzzle passes a check. If not, that is reported with its file and line. */
export function passes(found: Found, check: () => unknown): boolean {
  const result = attempt(check);
  if (result instanceof Refusal) report(refusalAt(found, result));
  return !(result instanceof Refusal);
}

/** Makes a puzzle ready to play, refusing one of any other game than `wanted`. */
export async function playable(found: Found | Refusal, wanted?: AnyGame, signal?: AbortSignal): Promise<Found> {
  if (found instanceof Refusal) throw found;
  const { game, puzzle } = found;
  try {
    if (wanted && game !== wanted)
      throw new Refusal(`this is a ${game.title} puzzle; open it with "${installed.name} play"`);
    return { ...found, puzzle: await runJob("prepare", puzzle, { signal }) };
  } catch (error) {
    throw error instanceof Refusal ? refusalAt(found, error) : error;
  }
}

/** The request to play the first of the puzzles. */
export async function firstRequest([first, second]: Iterable<Found | Refusal>, wanted?: AnyGame): Promise<GameRequest> {
  const { puzzle } = await playable(first, wanted);
  if (second) notice(ONLY_THE_FIRST);
  return { type: "puzzle", puzzle };
}
