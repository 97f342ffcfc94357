import { existsSync, fstatSync, statSync } from "node:fs";
import { extname } from "node:path";
import type { InferredOptionTypes } from "yargs";
import { eitherOf, quoted } from "../../../games/common/words.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { fileKindsOf, PDF, SVG } from "../../../games/reading/file-kinds.js";
import { formatsOf } from "../../../games/reading/read.js";
import { UsageError } from "../../errors.js";
import { GAMES } from "../../installed.js";
import type { Choices } from "../../print/edition.js";
import { ANSWER_PLACES, PAPERS } from "../../print/edition.js";
import { flag, json, number, oneOf, text } from "../arguments/options.js";
import { fileNamed } from "./saves.js";

export const LINK = "link";
const MOST_PER_PAGE = 24;

/** The formats that are the same for every game, and so can hold several games at once. */
export const MIXED_FORMATS = ["json", LINK, SVG, PDF];

const formatNames = () => [...new Set(GAMES.flatMap((game) => fileKindsOf(game).map(({ name }) => name))), LINK];

const booklet = {
  title: text("The title of a PDF (the game's name)"),
  subtitle: text("The line under the title (the count and the sizes)"),
  author: text("Who made the booklet"),
  book: flag("Make a PDF to fold or bind: a cover, mirrored margins, and pages in fours"),
  "per-page": number(
    "per-page",
    "Puzzles on each page of a PDF (as many as leave room to write)",
    `a whole number from 1 to ${MOST_PER_PAGE}`,
    (value) => Number.isInteger(value) && value >= 1 && value <= MOST_PER_PAGE,
  ),
  "keep-order": flag("Print the puzzles in the order given, and not by level"),
  words: text("A JSON file of every word that a PDF prints; translate docs/words.json"),
  font: text("A TrueType or OpenType file for the words of a PDF (DejaVu Sans)"),
};

const pictures = {
  answers: oneOf("Where a PDF's answers go (end); only also gives an SVG of the answer", ANSWER_PLACES),
  labels: flag("Letter the rows and columns of a PDF or an SVG, as hints do"),
};

export const writing = {
  format: {
    ...text(
      "json, board, link, pdf or svg; for ships list, puzzlink or boats; for mines grid, tatham, mbf, mine or discord",
    ),
    suggest: formatNames,
  },
  json,
  out: text("The file to write; a folder, for many puzzles in a format that holds one"),
  site: text("The address of the browser version, for a link or a PDF's QR codes (BATTLESWEEPER_SITE)"),
  paper: oneOf("The paper size of a PDF (a4)", Object.keys(PAPERS)),
  ...booklet,
  ...pictures,
};

type Writing = Partial<InferredOptionTypes<typeof writing>>;

/** Where puzzles go, and in what form. With no `out`, it is standard output. */
export interface Destination extends Choices {
  readonly format: string;
  readonly out?: string;
  /** The files of a booklet's words and font. */
  readonly words?: string;
  readonly font?: string;
  /** What is known of a puzzle already, and so need not be worked out to print it. */
  readonly appraisalOf?: (puzzle: Puzzle) => Appraisal | undefined;
}

export const isFolder = (out: string): boolean =>
  /[/\\]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());

/** The endings that a file of this format may have, if it has any. */
function extensionsOf(format: string): string[] {
  const own = GAMES.flatMap(fileKindsOf).flatMap(({ name, extension }) => (name === format ? extension : []));
  const isText = format === LINK || GAMES.flatMap(formatsOf).some((each) => each.name === format && "read" in each);
  return [...own, ...(format === "json" ? ["jsonl"] : []), ...(isText ? ["txt"] : [])];
}

/** The format that was asked for, or that the output file's extension can only mean. */
function formatName({ format, json, out = "" }: Writing): string | undefined {
  const [name, names] = [format?.toLowerCase() ?? (json ? "json" : undefined), formatNames()];
  if (json && name !== "json") throw new UsageError(`--json and --format ${format} contradict each other`);
  if (name !== undefined && !names.includes(name))
    throw new UsageError(`--format takes ${eitherOf(names)}, not "${format}"`);
  const extension = isFolder(out) ? "" : extname(out).slice(1).toLowerCase();
  const allowed = [...new Set((name ? [name] : names).flatMap(extensionsOf))];
  if (extension !== "" && !allowed.includes(extension)) {
    const endings = eitherOf(allowed.map((each) => `.${each}`));
    throw new UsageError(
      `a .${extension} file cannot be written${name ? ` as ${name}` : ""}; end its name in ${endings}`,
    );
  }
  return name ?? names.find((each) => each === extension.replace("jsonl", "json"));
}

function siteOf({ site = process.env.BATTLESWEEPER_SITE }: Writing, format: string): string | undefined {
  if (format === LINK && !site)
    throw new UsageError("say where the browser version is, with --site or BATTLESWEEPER_SITE");
  if (!site || (format !== LINK && format !== PDF)) return undefined;
  if (/^https?:\/\//i.test(site) && URL.canParse(site)) return new URL(site).href;
  throw new UsageError(`the site must be an address such as https://example.org/puzzles/, not ${quoted(site)}`);
}

/** Refuses an option that would do nothing. */
function checkOptionsApply(argv: Writing, format: string): void {
  const check = (options: object, formats: readonly string[]) => {
    const stray = Object.keys(options).find((name) => argv[name as keyof Writing] !== undefined);
    if (stray && !formats.includes(format))
      throw new UsageError(`--${stray} applies only to ${eitherOf(formats)}; choose that with --format or --out`);
  };
  check(booklet, [PDF]);
  check(pictures, [PDF, SVG]);
  check({ site: writing.site }, [LINK, PDF]);
  if (format === SVG && argv.answers === "end")
    throw new UsageError("an SVG holds a puzzle or its answer, so --answers takes none or only");
}

export function destinationOf(argv: Writing, usualFormat?: string): Destination {
  const format = formatName(argv) ?? usualFormat;
  if (format === undefined) throw new UsageError("say which format to write, with --format");
  checkOptionsApply(argv, format);
  // Yargs gives each option under its name in camel case too, and has checked those that have choices.
  return { ...(argv as Choices), format, out: argv.out === "-" ? undefined : argv.out, site: siteOf(argv, format) };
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
