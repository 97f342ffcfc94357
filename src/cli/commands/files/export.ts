import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../../games/common/refusal.js";
import { listOf } from "../../../games/common/words.js";
import { type Format, holdsSeveral } from "../../../games/contract/format.js";
import type { Game } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { linkTo } from "../../../games/reading/link.js";
import { formatsOf, numbered } from "../../../games/reading/read.js";
import { UsageError } from "../../errors.js";
import { kitOf } from "../../kits/index.js";
import { type Content, writeFile } from "../../storage/write.js";
import { gathered, notice, print, printAll } from "../../terminal/output.js";
import { type Destination, fileKindsOf, isFolder, LINK, PDF, SVG } from "./destination.js";

export type Puzzles = Iterable<Puzzle> | AsyncIterable<Puzzle>;

const LONGEST_STEM = 50;

type Writer = Pick<Format, "name" | "extension" | "write" | "omits">;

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

async function svgWriter(game: Game): Promise<Writer> {
  const [{ toSvg }, { drawPuzzle }] = await Promise.all([import("../../print/svg.js"), kitOf(game).illustrator()]);
  const write = (puzzle: Puzzle) => toSvg(drawPuzzle(puzzle)[0], `${game.title}: ${puzzle.name}`);
  return { name: SVG, extension: SVG, write };
}

const linkWriter = (game: Game, { site = "" }: Destination): Writer => ({
  name: LINK,
  extension: "txt",
  write: (puzzle) => `${linkTo(game, puzzle, site)}\n`,
});

async function deliver(content: Content, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFile(out, [content]);
  if (typeof content !== "string" && process.stdout.isTTY)
    throw new UsageError("that format is not text; name a file with --out");
  print(content);
}

async function* written(writer: Writer, puzzles: Puzzles, warn: (text: string) => void): AsyncGenerator<Content> {
  let hasWarned = false;
  for await (const puzzle of puzzles) {
    const content = writer.write(puzzle);
    const omitted: string | undefined = hasWarned ? undefined : writer.omits?.(puzzle);
    if (omitted) warn(`Warning: the ${writer.name} format cannot hold ${omitted}, so that is left out.`);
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
export async function exportPuzzles(game: Game, puzzles: Puzzles, count: number, to: Destination): Promise<void> {
  const { out, format: name, warn = notice } = to;
  const toFolder = out !== undefined && isFolder(out);
  if (name === PDF) {
    const { bookletOf, checkPrintCount } = await import("./print.js");
    checkPrintCount(count);
    const { bytes, warnings } = await bookletOf(game, puzzles, to);
    await (toFolder ? fillFolder(out, game.name, PDF, [bytes]) : deliver(bytes, out));
    for (const warning of warnings) warn(`Warning: ${warning}.`);
    return;
  }
  const format = formatsOf(game).find((each) => each.name === name);
  const writer = name === SVG ? await svgWriter(game) : name === LINK ? linkWriter(game, to) : format;
  if (!writer) {
    const names = fileKindsOf(game).map((each) => each.name);
    throw new Refusal(
      `the ${name} format cannot hold a ${game.title} puzzle, whose formats are ${listOf(names, { most: Infinity })}`,
    );
  }
  const contents = written(writer, puzzles, warn);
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
    await writeNew(folder, () => `${numbered(stem, ++number)}.${extension}`, write(puzzle));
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
