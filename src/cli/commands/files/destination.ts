import { existsSync, fstatSync, statSync } from "node:fs";
import { extname } from "node:path";
import { eitherOf, listOf, quoted } from "../../../games/common/words.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Game } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { formatsOf } from "../../../games/reading/read.js";
import type { FileKind } from "../../../machines/editor/context.js";
import { UsageError } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { json, number, oneOf, text } from "../arguments/options.js";
import { fileNamed } from "./saves.js";

export const PDF = "pdf";
export const SVG = "svg";
export const LINK = "link";
const MOST_PER_PAGE = 24;

/** A file with one of these endings would be opened as something that it is not. */
const FOREIGN_EXTENSIONS = /^(png|jpe?g|gif|webp|bmp|tiff?|svg|eps|ps|html?|docx?|odt|rtf|xlsx?|ods|zip|gz|pdf|mbf)$/;

/** Every format in which a game's puzzles are written. `board` comes early, as it is what `.txt` usually means. */
export function fileKindsOf(game: Game): FileKind[] {
  const formats = formatsOf(game).map(({ name, extension }) => ({ name, extension }));
  const isUsual = ({ name }: FileKind) => name === "json" || name === "board";
  const pictures = [SVG, PDF].map((name) => ({ name, extension: name }));
  return [...formats.filter(isUsual), ...formats.filter((format) => !isUsual(format)), ...pictures];
}

const formatNames = () => [...new Set(GAMES.flatMap((game) => fileKindsOf(game).map(({ name }) => name))), LINK];

export const writing = {
  format: {
    ...text(
      "json, board, link, pdf or svg; for ships list, puzzlink or boats; for mines grid, tatham, mbf, mine or discord",
    ),
    suggest: formatNames,
  },
  json,
  out: text("The file to write; a folder, for many puzzles in a format that holds one"),
  site: text("The address of the browser version, for a link (BATTLESWEEPER_SITE)"),
  paper: oneOf("The paper size of a PDF (a4)", ["a4", "letter"]),
  title: text("The title of a PDF (the game's name)"),
  "per-page": number(
    "per-page",
    "Puzzles on each page of a PDF (as many as leave room to write)",
    `a whole number from 1 to ${MOST_PER_PAGE}`,
    (value) => Number.isInteger(value) && value >= 1 && value <= MOST_PER_PAGE,
  ),
};

interface Writing {
  readonly format?: string;
  readonly json?: boolean;
  readonly out?: string;
  readonly site?: string;
  readonly paper?: string;
  readonly title?: string;
  readonly "per-page"?: number;
}

/** Where puzzles go, and in what form. With no `out`, it is standard output. */
export interface Destination {
  readonly format: string;
  readonly out?: string;
  readonly site?: string;
  readonly paper?: string;
  readonly title?: string;
  readonly perPage?: number;
  /** What is known of a puzzle already, and so need not be worked out to print it. */
  readonly appraisalOf?: (puzzle: Puzzle) => Appraisal | undefined;
  /** Takes the warnings, in place of standard error. */
  readonly warn?: (text: string) => void;
}

export const isFolder = (out: string): boolean =>
  /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());

/** The format that was asked for, or that the output file's extension can only mean. */
function formatName({ format, json, out = "" }: Writing): string | undefined {
  const [name, names] = [format?.toLowerCase() ?? (json ? "json" : undefined), formatNames()];
  if (json && name !== "json") throw new UsageError(`--json and --format ${format} contradict each other`);
  if (name !== undefined && !names.includes(name))
    throw new UsageError(`--format takes ${eitherOf(names)}, not "${format}"`);
  const extension = extname(out).slice(1).toLowerCase().replace("jsonl", "json");
  const chosen = name ?? (names.includes(extension) ? extension : undefined);
  if (chosen === extension || !FOREIGN_EXTENSIONS.test(extension) || isFolder(out)) return chosen;
  throw new UsageError(
    names.includes(extension)
      ? `${out} would not hold what its name says: the format is ${chosen}`
      : `a .${extension} file cannot be written; the formats are ${listOf(names, { most: Infinity })}`,
  );
}

function siteOf({ site = process.env.BATTLESWEEPER_SITE }: Writing): string {
  if (!site) throw new UsageError("say where the browser version is, with --site or BATTLESWEEPER_SITE");
  if (/^https?:\/\//i.test(site) && URL.canParse(site)) return new URL(site).href;
  throw new UsageError(`the site must be an address such as https://example.org/puzzles/, not ${quoted(site)}`);
}

export function destinationOf(argv: Writing, usualFormat?: string): Destination {
  const format = formatName(argv) ?? usualFormat;
  if (format === undefined) throw new UsageError("say which format to write, with --format");
  const stray = (["title", "per-page"] as const).find((name) => argv[name] !== undefined);
  if (stray && format !== PDF) throw new UsageError(`--${stray} applies only to a PDF; name one with --out`);
  const { out, paper, title, "per-page": perPage } = argv;
  const site = format === LINK ? siteOf(argv) : undefined;
  return { format, out: out === "-" ? undefined : out, site, paper, title, perPage };
}

/** Refuses to replace what is being read, by whatever name or by standard input. */
export function checkNotRead(source: string, { out }: Destination): void {
  const statOf = (path?: string) => (path !== undefined && existsSync(path) ? statSync(path) : undefined);
  const written = statOf(out);
  if (!written?.isFile()) return;
  const read = source === "-" ? fstatSync(0) : statOf(fileNamed(source));
  if (read?.dev === written.dev && read.ino === written.ino)
    throw new UsageError("--out names a file being read, and what the new format does not hold would be lost");
}
