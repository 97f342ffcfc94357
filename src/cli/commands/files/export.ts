import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../../games/common/refusal.js";
import { listOf } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import { type Format, holdsSeveral } from "../../../games/contract/format.js";
import type { Game } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { fileKindsOf, PDF, SVG } from "../../../games/reading/file-kinds.js";
import { linkTo } from "../../../games/reading/link.js";
import { formatsOf, numbered } from "../../../games/reading/read.js";
import { UsageError } from "../../errors.js";
import { type Content, writeFile } from "../../storage/write.js";
import { gathered, notice, print, printAll } from "../../terminal/output.js";
import { type Destination, isFolder, LINK } from "./destination.js";

export type Puzzles = Iterable<Puzzle> | AsyncIterable<Puzzle>;

const LONGEST_STEM = 50;
const MOST_PRINTED = 5000;

interface Writer extends Pick<Format, "name" | "extension" | "omits"> {
  readonly write: (puzzle: Puzzle) => Content | Promise<Content>;
}

/** A name that has been met before is numbered, with a number that no other name has. */
export function withDistinctNames(puzzles: readonly Puzzle[]): Puzzle[] {
  const taken = new Set(puzzles.map(({ name }) => name));
  const lastNumbers = new Map<string, number>();
  return puzzles.map((puzzle) => {
    let number = (lastNumbers.get(puzzle.name) ?? 0) + 1;
    while (number > 1 && taken.has(numbered(puzzle.name, number))) number++;
    lastNumbers.set(puzzle.name, number);
    const name = numbered(puzzle.name, number);
    taken.add(name);
    return { ...puzzle, name };
  });
}

const svgWriter = (to: Destination): Writer => ({
  name: SVG,
  extension: SVG,
  write: async (puzzle) => (await import("./picture.js")).svgOf(puzzle, to),
});

const linkWriter = ({ site = "" }: Destination): Writer => ({
  name: LINK,
  extension: "txt",
  write: (puzzle) => `${linkTo(gameCalled(puzzle.game), puzzle, site)}\n`,
});

async function deliver(content: Content, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFile(out, [content]);
  if (typeof content !== "string" && process.stdout.isTTY)
    throw new UsageError("that format is not text; name a file with --out");
  print(content);
}

async function* written(writer: Writer, puzzles: Puzzles): AsyncGenerator<Content> {
  let hasWarned = false;
  for await (const puzzle of puzzles) {
    const content = await writer.write(puzzle);
    const omitted: string | undefined = hasWarned ? undefined : writer.omits?.(puzzle);
    if (omitted) notice(`Warning: the ${writer.name} format cannot hold ${omitted}, so that is left out.`);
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

/** A PDF is put together in memory. */
export function checkPrintCount(count: number): void {
  if (count > MOST_PRINTED) throw new Refusal(`the limit for one PDF is ${MOST_PRINTED} puzzles`);
}

/** Writes `count` puzzles to standard output, a file, or a folder. They are all of `game`, unless the format mixes games. */
export async function exportPuzzles(game: Game, puzzles: Puzzles, count: number, to: Destination): Promise<void> {
  const { out, format: name } = to;
  const toFolder = out !== undefined && isFolder(out);
  if (name === PDF) {
    checkPrintCount(count);
    const { bookletOf } = await import("./print.js");
    const { bytes, warnings } = await bookletOf(puzzles, to);
    await (toFolder ? fillFolder(out, game.name, PDF, [bytes]) : deliver(bytes, out));
    for (const warning of warnings) notice(`Warning: ${warning}.`);
    return;
  }
  const format = formatsOf(game).find((each) => each.name === name);
  const writer = name === SVG ? svgWriter(to) : name === LINK ? linkWriter(to) : format;
  if (!writer) {
    const names = fileKindsOf(game).map((each) => each.name);
    throw new Refusal(
      `the ${name} format cannot hold a ${game.title} puzzle, whose formats are ${listOf(names, { most: Infinity })}`,
    );
  }
  const contents = written(writer, puzzles);
  if (!toFolder && (format ? holdsSeveral(format) : name === LINK)) {
    const texts = separated(contents as AsyncIterable<string>);
    return out === undefined ? printAll(texts) : writeFile(out, gathered(texts));
  }
  if (!toFolder && count === 1) for await (const content of contents) await deliver(content, out);
  else if (out === undefined)
    throw new UsageError(`the ${name} format holds one puzzle a file; name a folder with --out`);
  else if (!toFolder && out.toLowerCase().endsWith(`.${writer.extension}`))
    throw new UsageError(`the ${name} format holds one puzzle a file; name a folder with --out, ending in /`);
  else if (name === SVG) await fillFolderByName(out, writer, puzzles);
  else await fillFolder(out, game.name, writer.extension, contents);
}

/** Numbering goes on past the files that are there, so a second batch never overwrites the first. */
async function fillFolder(
  folder: string,
  stem: string,
  extension: string,
  contents: Iterable<Content> | AsyncIterable<Content>,
) {
  let number = 0;
  for await (const content of contents)
    await writeNew(folder, () => `${stem}-${`${++number}`.padStart(3, "0")}.${extension}`, content);
}

/** Only a name's letters and digits reach the file system. */
async function fillFolderByName(folder: string, { write, extension }: Writer, puzzles: Puzzles) {
  for await (const puzzle of puzzles) {
    const words = puzzle.name.normalize().match(/[\p{L}\p{N}]+/gu) ?? [puzzle.game];
    const stem = [...words.join("-")].slice(0, LONGEST_STEM).join("");
    let number = 0;
    await writeNew(folder, () => `${numbered(stem, ++number)}.${extension}`, await write(puzzle));
  }
}

/** Writes under the first name that is free. */
async function writeNew(folder: string, nextName: () => string, content: Content) {
  mkdirSync(folder, { recursive: true });
  let path: string;
  do path = join(folder, nextName());
  while (existsSync(path));
  await writeFile(path, [content]);
}
