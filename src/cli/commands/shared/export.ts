import { existsSync, mkdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Format, holdsSeveral } from "../../../games/format.js";
import type { Game } from "../../../games/game.js";
import { formatsOf } from "../../../games/read.js";
import { Refusal } from "../../../games/refusal.js";
import type { Puzzle } from "../../../games/types.js";
import { eitherOf, listOf } from "../../../games/words.js";
import { causeOf, isUsersFault, UsageError } from "../../errors.js";
import { KITS, kitOf } from "../../kits/index.js";
import { notice, print, printAll } from "../../terminal/output.js";
import { deadlineIn } from "../../terminal/time.js";

const PDF = "pdf";
/** A PDF is put together in memory. */
const MOST_PRINTED = 5000;

export interface Destination {
  readonly format?: string;
  readonly json?: boolean;
  readonly out?: string;
  readonly paper?: string;
}

const namesFor = (game: Game) => [...formatsOf(game).map(({ name }) => name), ...(kitOf(game).print ? [PDF] : [])];

export const FORMAT_NAMES = [...new Set(KITS.flatMap(({ game }) => namesFor(game)))];

/** The format that was asked for, or that the output file's extension can only mean. */
export function formatName({ format, json, out = "" }: Destination): string | undefined {
  const name = format?.toLowerCase() ?? (json ? "json" : undefined);
  if (json && name !== "json") throw new UsageError(`--json and --format ${format} contradict each other`);
  if (name !== undefined && !FORMAT_NAMES.includes(name))
    throw new UsageError(`--format takes ${eitherOf(FORMAT_NAMES)}, not "${format}"`);
  const extension = extname(out).slice(1).toLowerCase().replace("jsonl", "json");
  return name ?? (FORMAT_NAMES.includes(extension) ? extension : undefined);
}

/** The old file stays whole until the new one is, and a device or a pipe is written as it is. */
async function writeFile(path: string, content: string | Uint8Array): Promise<void> {
  const isSpecial = existsSync(path) && !statSync(path).isFile();
  const { writeFileSync } = await (isSpecial ? import("node:fs") : import("atomically"));
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw isUsersFault(error) ? new Refusal(`${path} cannot be written: ${causeOf(error)}`) : error;
  }
}

async function deliver(content: string | Uint8Array, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFile(out, content);
  if (typeof content !== "string" && process.stdout.isTTY)
    throw new UsageError("that format is not text; name a file with --out");
  print(content);
}

function* written(format: Format, puzzles: Iterable<Puzzle>): Generator<string | Uint8Array> {
  let hasWarned = false;
  for (const puzzle of puzzles) {
    const content = format.write(puzzle);
    const omitted: string | undefined = hasWarned ? undefined : format.omits?.(puzzle);
    if (omitted) notice(`Warning: the ${format.name} format cannot hold ${omitted}, so that is left out.`);
    hasWarned ||= omitted !== undefined;
    yield content;
  }
}

/** Puzzles that take several lines get a blank one between them. */
function* separated(texts: Iterable<string>): Generator<string> {
  let gap = "";
  for (const text of texts) {
    yield gap + text;
    gap = text.indexOf("\n") < text.length - 1 ? "\n" : "";
  }
}

/** Writes `count` puzzles of one game to standard output, a file, or a folder of files. */
export async function exportPuzzles(
  game: Game,
  puzzles: Iterable<Puzzle>,
  count: number,
  name: string,
  to: Destination,
): Promise<void> {
  const out = to.out === "-" ? undefined : to.out;
  const kit = kitOf(game);
  if (name === PDF && kit.print) {
    if (count > MOST_PRINTED) throw new Refusal(`the limit for one PDF is ${MOST_PRINTED} puzzles`);
    return deliver(await kit.print([...puzzles], to.paper ?? "a4", deadlineIn), out);
  }
  const format = formatsOf(game).find((each) => each.name === name);
  if (!format)
    throw new Refusal(
      `the ${name} format cannot hold a ${game.title} puzzle, whose formats are ${listOf(namesFor(game))}`,
    );
  const contents = written(format, puzzles);
  const isFolder = out !== undefined && (/[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory()));
  if (!isFolder && holdsSeveral(format)) {
    const texts = separated(contents as Iterable<string>);
    return out === undefined ? printAll(texts) : writeFile(out, [...texts].join(""));
  }
  if (!isFolder && count === 1) return deliver([...contents][0], out);
  if (out === undefined) throw new UsageError(`the ${name} format holds one puzzle a file; name a folder with --out`);
  let number = 0;
  for (const content of contents) {
    mkdirSync(out, { recursive: true });
    let path: string;
    // Numbering goes on past the files that are there, so a second batch never overwrites the first.
    do path = join(out, `${game.name}-${`${++number}`.padStart(3, "0")}.${format.extension}`);
    while (existsSync(path));
    await writeFile(path, content);
  }
}
