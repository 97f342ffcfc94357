import { existsSync, mkdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { type Format, holdsSeveral } from "../../../games/format.js";
import type { Game } from "../../../games/game.js";
import { formatsOf } from "../../../games/read.js";
import { Refusal } from "../../../games/refusal.js";
import type { Puzzle } from "../../../games/types.js";
import { eitherOf, listOf } from "../../../games/words.js";
import { deadlineIn } from "../../../machines/work.js";
import { UsageError } from "../../errors.js";
import { KITS, kitOf } from "../../kits/index.js";
import { type Content, writeFile } from "../../storage/write.js";
import { gathered, notice, print, printAll } from "../../terminal/output.js";
import { json, oneOf, text } from "./options.js";

const PDF = "pdf";
/** A PDF is put together in memory. */
const MOST_PRINTED = 5000;

/** A file with one of these endings would be opened as something that it is not. */
const FOREIGN_EXTENSIONS = /^(png|jpe?g|gif|webp|bmp|tiff?|svg|eps|ps|html?|docx?|odt|rtf|xlsx?|ods|zip|gz|pdf|mbf)$/;

type Puzzles = Iterable<Puzzle> | AsyncIterable<Puzzle>;

export const writing = {
  format: {
    ...text("json or board; for ships list, puzzlink, boats or pdf; for mines grid, tatham, mbf, mine or discord"),
    suggest: () => FORMAT_NAMES,
  },
  json,
  out: text("The file to write; a folder, for many puzzles in a format that holds one"),
  paper: oneOf("The paper size of a PDF (a4)", ["a4", "letter"]),
};

export interface Destination {
  readonly format?: string;
  readonly json?: boolean;
  readonly out?: string;
  readonly paper?: string;
}

const namesFor = (game: Game) => [...formatsOf(game).map(({ name }) => name), ...(kitOf(game).print ? [PDF] : [])];

export const FORMAT_NAMES = [...new Set(KITS.flatMap(({ game }) => namesFor(game)))];

const isFolder = (out: string) => /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());

/** The format that was asked for, or that the output file's extension can only mean. */
export function formatName({ format, json, out = "" }: Destination): string | undefined {
  const name = format?.toLowerCase() ?? (json ? "json" : undefined);
  if (json && name !== "json") throw new UsageError(`--json and --format ${format} contradict each other`);
  if (name !== undefined && !FORMAT_NAMES.includes(name))
    throw new UsageError(`--format takes ${eitherOf(FORMAT_NAMES)}, not "${format}"`);
  const extension = extname(out).slice(1).toLowerCase().replace("jsonl", "json");
  const chosen = name ?? (FORMAT_NAMES.includes(extension) ? extension : undefined);
  if (chosen === extension || !FOREIGN_EXTENSIONS.test(extension) || isFolder(out)) return chosen;
  throw new UsageError(
    FORMAT_NAMES.includes(extension)
      ? `${out} would not hold what its name says: the format is ${chosen}`
      : `a .${extension} file cannot be written; the formats are ${listOf(FORMAT_NAMES, { most: Infinity })}`,
  );
}

async function deliver(content: string | Uint8Array, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFile(out, [content]);
  if (typeof content !== "string" && process.stdout.isTTY)
    throw new UsageError("that format is not text; name a file with --out");
  print(content);
}

async function* written(format: Format, puzzles: Puzzles): AsyncGenerator<Content> {
  let hasWarned = false;
  for await (const puzzle of puzzles) {
    const content = format.write(puzzle);
    const omitted: string | undefined = hasWarned ? undefined : format.omits?.(puzzle);
    if (omitted) notice(`Warning: the ${format.name} format cannot hold ${omitted}, so that is left out.`);
    hasWarned ||= omitted !== undefined;
    yield content;
  }
}

/** Puzzles that take several lines get a blank one between them. */
async function* separated(texts: AsyncIterable<string>): AsyncGenerator<string> {
  let gap = "";
  for await (const text of texts) {
    yield gap + text;
    gap = text.indexOf("\n") < text.length - 1 ? "\n" : "";
  }
}

/** Writes `count` puzzles of one game to standard output, a file, or a folder of files. */
export async function exportPuzzles(
  game: Game,
  puzzles: Puzzles,
  count: number,
  name: string,
  to: Destination,
): Promise<void> {
  const out = to.out === "-" ? undefined : to.out;
  const kit = kitOf(game);
  const toFolder = out !== undefined && isFolder(out);
  if (name === PDF && kit.print) {
    if (count > MOST_PRINTED) throw new Refusal(`the limit for one PDF is ${MOST_PRINTED} puzzles`);
    const all: Puzzle[] = [];
    for await (const puzzle of puzzles) all.push(puzzle);
    const pdf = await kit.print(all, to.paper ?? "a4", deadlineIn);
    return toFolder ? fillFolder(out, game.name, PDF, [pdf]) : deliver(pdf, out);
  }
  const format = formatsOf(game).find((each) => each.name === name);
  if (!format)
    throw new Refusal(
      `the ${name} format cannot hold a ${game.title} puzzle, whose formats are ${listOf(namesFor(game))}`,
    );
  const contents = written(format, puzzles);
  if (!toFolder && holdsSeveral(format)) {
    const texts = separated(contents as AsyncIterable<string>);
    return out === undefined ? printAll(texts) : writeFile(out, gathered(texts));
  }
  if (!toFolder && count === 1) for await (const content of contents) await deliver(content, out);
  else if (out === undefined)
    throw new UsageError(`the ${name} format holds one puzzle a file; name a folder with --out`);
  else await fillFolder(out, game.name, format.extension, contents);
}

/** Numbering goes on past the files that are there, so a second batch never overwrites the first. */
async function fillFolder(
  folder: string,
  stem: string,
  extension: string,
  contents: Iterable<Content> | AsyncIterable<Content>,
) {
  let number = 0;
  for await (const content of contents) {
    mkdirSync(folder, { recursive: true });
    let path: string;
    do path = join(folder, `${stem}-${`${++number}`.padStart(3, "0")}.${extension}`);
    while (existsSync(path));
    await writeFile(path, [content]);
  }
}
