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

/** The same lines, with commas between the cells of a table, since trimming and splitting would lose its blanks. */
export function withCommas(text: string): string {
  if (MARKDOWN_TABLE.test(text)) {
    const rows = text.replace(MARKDOWN_TABLE, (_, top: string, end: string) => (/[^| ]/.test(top) ? top : "") + end);
    return rows.replace(MARKDOWN_ROW, (_, row: string) => row.replaceAll("|", ","));
  }
  const hasBlanks = text.includes("\t\t") && text.match(TABBED_ROW)?.some((row) => row.trim() !== "");
  return hasBlanks ? text.replace(TABBED_ROW, (row) => row.replaceAll("\t", ",")) : text;
}

export const fieldsOf = (text: string): string[] =>
  text.split(/[,;]/, MOST_FIELDS).map((field) => field.replaceAll('"', "").trim());

/** The lines that are a table's rows, with their fields. There are none unless a cell is blank. */
export function rowsWithBlanks(lines: readonly Line[]): Map<Line, string[]> {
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

/** A table without its blank rows, and the blank columns past its first cell. Only its reader can tell if they are padding. */
export function withoutPadding(lines: readonly Line[]): Line[] {
  const rows = rowsWithBlanks(lines);
  const used = new Set([...rows.values()].flatMap((fields) => cellsWhere(fields, Boolean)));
  const first = Math.min(...used);
  const isKept = (_: string, column: number) => column < first || used.has(column);
  return lines.flatMap((line) => {
    const fields = rows.get(line);
    return !fields ? line : fields.some(Boolean) ? { ...line, text: fields.filter(isKept).join(",") } : [];
  });
}

/** The lines, with a sign in each blank cell. */
export function withBlanksAs(sign: string, lines: readonly Line[]): Line[] {
  const rows = rowsWithBlanks(lines);
  const filled = (fields: readonly string[]) => fields.map((field) => field || sign).join(" ");
  return lines.map((line) => (rows.has(line) ? { ...line, text: filled(rows.get(line) ?? []) } : line));
}
