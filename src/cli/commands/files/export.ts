import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../../games/common/refusal.js";
import { toSvg } from "../../../games/common/svg.js";
import { listOf } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Format } from "../../../games/contract/format.js";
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
  readonly holdsSeveral?: boolean;
}

interface Written {
  readonly puzzle: Puzzle;
  readonly content: Content;
}

/** A picture of a puzzle, or of its answer. */
async function svgOf(puzzle: Puzzle, to: Destination): Promise<string> {
  const { appraisalFor, illustratorOf, solutionOf } = await import("./appraising.js");
  const game = gameCalled(puzzle.game);
  const { drawPuzzle, drawAnswer } = await illustratorOf(game);
  const title = `${game.title}: ${puzzle.name}`;
  if (to.answers !== "only") return toSvg(drawPuzzle(puzzle, to.labels)[0], title);
  const solution = solutionOf(await appraisalFor(game, puzzle, to));
  return toSvg(drawAnswer(puzzle, solution, to.labels), `${title}, the answer`);
}

function writerFor(game: Game, to: Destination): Writer {
  const { format: name, site = "" } = to;
  const linkOf = (puzzle: Puzzle) => `${linkTo(gameCalled(puzzle.game), puzzle, site)}\n`;
  if (name === LINK) return { name, extension: "txt", write: linkOf, holdsSeveral: true };
  if (name === SVG) return { name, extension: SVG, write: (puzzle) => svgOf(puzzle, to) };
  const format = formatsOf(game).find((each) => each.name === name);
  if (format) return { ...format, holdsSeveral: "splitsAt" in format };
  const names = listOf(
    fileKindsOf(game).map((each) => each.name),
    { most: Infinity },
  );
  throw new Refusal(`the ${name} format cannot hold a ${game.title} puzzle, whose formats are ${names}`);
}

async function deliver(content: Content, out: string | undefined): Promise<void> {
  if (out !== undefined) return writeFile(out, [content]);
  if (typeof content !== "string" && process.stdout.isTTY)
    throw new UsageError("that format is not text; name a file with --out");
  print(content);
}

async function* written(writer: Writer, puzzles: Puzzles): AsyncGenerator<Written> {
  let hasWarned = false;
  for await (const puzzle of puzzles) {
    const content = await writer.write(puzzle);
    const omitted: string | undefined = hasWarned ? undefined : writer.omits?.(puzzle);
    if (omitted) notice(`Warning: the ${writer.name} format cannot hold ${omitted}, so that is left out.`);
    hasWarned ||= omitted !== undefined;
    yield { puzzle, content };
  }
}

/** Puzzles that take several lines get a blank one between them. */
async function* separated(all: AsyncIterable<Written>): AsyncGenerator<string> {
  let gap = "";
  for await (const { content } of all) {
    const text = content as string;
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
  const byGame = (number: number) => `${game.name}-${`${number}`.padStart(3, "0")}`;
  if (name === PDF) {
    checkPrintCount(count);
    const { bytes, warnings } = await (await import("./print.js")).bookletOf(puzzles, to);
    await (toFolder ? writeNew(out, byGame, PDF, bytes) : deliver(bytes, out));
    for (const warning of warnings) notice(`Warning: ${warning}.`);
    return;
  }
  const writer = writerFor(game, to);
  const all = written(writer, puzzles);
  if (!toFolder && writer.holdsSeveral)
    return out === undefined ? printAll(separated(all)) : writeFile(out, gathered(separated(all)));
  if (!toFolder && count === 1) {
    for await (const { content } of all) await deliver(content, out);
    return;
  }
  if (out === undefined || (!toFolder && out.toLowerCase().endsWith(`.${writer.extension}`)))
    throw new UsageError(
      `the ${name} format holds one puzzle a file; name a folder with --out${out ? ", ending in /" : ""}`,
    );
  let last = 0;
  for await (const { puzzle, content } of all)
    if (name === SVG) await writeNew(out, (number) => numbered(stemOf(puzzle), number), SVG, content);
    else last = await writeNew(out, byGame, writer.extension, content, last + 1);
}

/** Only a name's letters and digits reach the file system. */
function stemOf({ name, game }: Puzzle): string {
  const words = name.normalize().match(/[\p{L}\p{N}]+/gu) ?? [game];
  return [...words.join("-")].slice(0, LONGEST_STEM).join("");
}

/** Writes under the first number that is free, and returns it. So a second batch never overwrites the first. */
async function writeNew(
  folder: string,
  nameAt: (number: number) => string,
  extension: string,
  content: Content,
  from = 1,
) {
  const pathAt = (number: number) => join(folder, `${nameAt(number)}.${extension}`);
  let number = from;
  while (existsSync(pathAt(number))) number++;
  mkdirSync(folder, { recursive: true });
  await writeFile(pathAt(number), [content]);
  return number;
}
