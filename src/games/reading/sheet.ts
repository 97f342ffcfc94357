import { cellsWhere } from "../common/grid.js";
import type { Line } from "../common/lines.js";
import { usualWidth } from "./text-grid.js";

// In a spreadsheet or a Markdown table, a cell may be left blank, and is then known only by its separators.

const TABBED_ROW = /^[^\s,;]{0,2}(?:\t[^\s,;]{0,2}){2,300}$/gm;
/** Its first row, which is left empty if the table has no heading, and the rule under that. */
const MARKDOWN_TABLE = /^( *\|.*\| *)(\r?\n) *\|(?: *:?-+:? *\|){2,300} *$/m;
const MARKDOWN_ROW = /^ *\|(.*)\| *$/gm;
const LONGEST_CELL = 2;
/** More than the widest board has. */
const MOST_FIELDS = 300;

const ROW_OF_CELLS = /^.*[,;\t].*$/gm;
/** A whole number with decimals, as a cell of its own. Where commas do not set the cells apart, the point may be one. */
const WITH_POINT = /(?<=(?:^|,) ?"?)(\d+)\.0+(?="? *(?:,|$))/g;
const WITH_POINT_OR_COMMA = /(?<=(?:^|[;\t]) ?"?)(\d+)[.,]0+(?="? *(?:[;\t]|$))/g;

function outOfMarkdown(text: string): string {
  if (!MARKDOWN_TABLE.test(text)) return text;
  const rows = text.replace(MARKDOWN_TABLE, (_, top: string, end: string) => (/[^| ]/.test(top) ? top : "") + end);
  return rows.replace(MARKDOWN_ROW, (_, row: string) => row.replaceAll("|", ","));
}

/** The same lines, with 2 for a table's 2.0, and with commas between its cells, since trimming would lose blank ones. */
export function withPlainCells(written: string): string {
  const text = outOfMarkdown(written).replace(ROW_OF_CELLS, (row) =>
    row.replace(/[;\t]/.test(row) ? WITH_POINT_OR_COMMA : WITH_POINT, "$1"),
  );
  const hasBlanks = text.includes("\t\t") && text.match(TABBED_ROW)?.some((row) => row.trim() !== "");
  return hasBlanks ? text.replace(TABBED_ROW, (row) => row.replaceAll("\t", ",")) : text;
}

export const fieldsOf = (text: string): string[] =>
  text.split(/[,;]/, MOST_FIELDS).map((field) => field.replaceAll('"', "").trim());

type Table = ReadonlyMap<Line, string[]>;

/** The lines that are a table's rows, with their fields. There are none unless a cell is blank. */
function rowsWithBlanks(lines: readonly Line[]): Table {
  const short = lines
    .map((line) => [line, fieldsOf(line.text)] as const)
    .filter(
      ([, fields]) =>
        fields.length > 2 && fields.length < MOST_FIELDS && fields.every((field) => field.length <= LONGEST_CELL),
    );
  const width = usualWidth(short.map(([, fields]) => fields));
  const rows = short.filter(([, fields]) => fields.length === width);
  // A comma at the end of every line is no column of blanks.
  const hasBlanks =
    rows.some(([, fields]) => fields.slice(0, -1).includes("")) ||
    new Set(rows.map(([, fields]) => fields.at(-1) === "")).size > 1;
  return new Map(hasBlanks ? rows : []);
}

export const hasBlanks = (lines: readonly Line[]): boolean => rowsWithBlanks(lines).size > 0;

/** Blank columns before the first cell are kept, since a row's label or tally may be all that is missing there. */
function withoutMargins(table: Table): Table {
  const used = new Set([...table.values()].flatMap((fields) => cellsWhere(fields, Boolean)));
  const first = Math.min(...used);
  const isKept = (_: string, column: number) => column < first || used.has(column);
  return new Map([...table].flatMap(([line, fields]) => (fields.some(Boolean) ? [[line, fields.filter(isKept)]] : [])));
}

/** What a kind of board makes of a table's blanks. */
export interface Blanks {
  /** The rows, with a sign in each blank cell. */
  readonly fill: (rows: string[][]) => string[][];
  /** Whether wholly blank rows and columns are only padding, given the filled rows with them and without. */
  readonly arePadding?: (whole: string[][], trimmed: string[][]) => boolean;
}

/** The same lines, with those that are a table's rows written out in full. */
export function withBlanksFilled(lines: readonly Line[], { fill, arePadding }: Blanks): Line[] {
  const whole = rowsWithBlanks(lines);
  const trimmed = withoutMargins(whole);
  const filled = (table: Table) => fill([...table.values()]);
  const table = arePadding?.(filled(whole), filled(trimmed)) ? trimmed : whole;
  const rows = filled(table).values();
  return lines.flatMap((line) => {
    if (table.has(line)) return { ...line, text: rows.next().value?.join(" ") ?? "" };
    return whole.has(line) ? [] : line;
  });
}

/** The lines, with one sign in every blank cell. */
export const withBlanksAs = (sign: string, lines: readonly Line[], arePadding?: Blanks["arePadding"]): Line[] =>
  withBlanksFilled(lines, { fill: (rows) => rows.map((fields) => fields.map((field) => field || sign)), arePadding });
