import { checkRow, checkSize, type Line, refuse } from "../../common/lines.js";
import { range, sum } from "../../common/lists.js";
import { quoted } from "../../common/words.js";
import type { TextReader } from "../../contract/format.js";
import type { Blanks } from "../../reading/sheet.js";
import { fieldsOf, withBlanksFilled } from "../../reading/sheet.js";
import { checkNotProse, isProse, isRule, partsOf, plainSigns, shareOf } from "../../reading/text-grid.js";
import { lineLabel } from "../rules/labels.js";
import { GIVEN_GLYPHS, LARGEST_SIDE, type Tally, UNKNOWN, usualFleet } from "../rules/puzzle.js";
import { normalGlyphs } from "../rules/schema.js";
import { parseFleet } from "../setter/setter.js";

const FLEET_LINE = /^fleet\s*:?(.*)$/i;
/** What comes along when a screen is pasted. */
const PROMPT_LINE = /^(Row,column or|Quitter\.|Congratulations!)/;
const TALLY_ON_RIGHT = /^(?<cells>\D+?)(?<tally>\d+|-)$/;
const TALLY_ON_LEFT = /^(?:[a-z]{1,2} )?(?<tally>\d+|-):?(?<cells>\D+?)(?: \k<tally>)?$/i;
const FRAMED = /(?<=\|)[^|]+(?=\|)/;
const BAR_ON_LEFT = /^(?<left>\d+|-) *[|│](?<cells>[^|│\d-]*)$/;
const BAR_ON_RIGHT = /^(?<cells>[^|│\d-]*)[|│] *(?<right>\d{1,2}|-)$/;
const TALLY = /^(\d+|-)$/;

const spaced = (text: string) => partsOf(text).join(" ");

/** A row with no given and no sign for an unknown cell: a tally beside a bar, or at one end of a spreadsheet's row. */
function isBlankRow(text: string): boolean {
  const fields = fieldsOf(text);
  if (fields.length <= 2) return /^((\d+|-) *[|│]|[|│] *(\d{1,2}|-))$/.test(text);
  return TALLY.test(fields.filter(Boolean).join(" ")) && !fields.slice(1, -1).some(Boolean);
}

const isTallyLine = (text: string) =>
  !FRAMED.exec(text)?.[0].includes("   ") && !isBlankRow(text) && /^((\d+|-) )+$/.test(`${spaced(text)} `);
const parseTally = (text: string): Tally => (text === "-" ? null : Number(text));

function splitRow(text: string) {
  const row = spaced(plainSigns(text).replace(FRAMED, (cells) => cells.trim() || UNKNOWN));
  return (TALLY_ON_RIGHT.exec(row) ?? TALLY_ON_LEFT.exec(row))?.groups;
}

const isLikeRow = (text: string) =>
  !isRule(text) && !isProse(text) && (isBlankRow(text) || splitRow(text) !== undefined);
const isRow = (text: string) => isLikeRow(text) && !isTallyLine(text);

const leavesBlanks = (lines: readonly Line[]) => !lines.some(({ text }) => normalGlyphs(text).includes(UNKNOWN));

/** In a spreadsheet, a blank is an unknown cell, a hidden tally, or the corner between the two lines of tallies. */
const SHEET: Blanks = {
  fill(table) {
    const top = table.find((fields) => isTallyLine(fields.join(",")));
    if (!top) return table;
    const isOnLeft = table.some((fields) => fields !== top && TALLY.test(fields[0]));
    const side = isOnLeft ? 0 : top.length - 1;
    return table.map((fields) =>
      fields === top
        ? top.toSpliced(side, 1).map((field) => field || "-")
        : fields.map((field, index) => field || (index === side ? "-" : UNKNOWN)),
    );
  },
  // A line of blanks is part of the board only if the tallies leave ship cells for it.
  arePadding(_, trimmed) {
    const top = trimmed.find((fields) => isTallyLine(fields.join(",")));
    const total = (rows: string[][]) => sum(rows.flat().map((field) => (TALLY.test(field) ? Number(field) : 0)));
    return top !== undefined && total([top]) === total(trimmed.filter((fields) => fields !== top));
  },
};

/** Gives a row with only one bar its other bar, and the blanks that trimming took. The column tallies show how wide it was. */
function withBothBars(text: string, width: number, top: Line): string {
  const { left, right, cells = "" } = (BAR_ON_LEFT.exec(text) ?? BAR_ON_RIGHT.exec(text))?.groups ?? {};
  if (!(left ?? right) || partsOf(cells).join("").length >= width) return text;
  const length = width * Math.round(top.text.replaceAll("|", "").trim().length / width + 0.25);
  return left ? `${left}|${cells.padEnd(length)}|` : `|${cells.padStart(length)}|${right}`;
}

/** Between two bars, unknown cells may be left blank. A given is then known by how far along it stands. */
function fillBlanks(text: string, width: number): string {
  return plainSigns(text).replace(FRAMED, (cells) => {
    const pitch = Math.round(cells.length / width);
    if (pitch === 0 || Math.abs(cells.length - pitch * width) > Math.min(pitch - 1, 1)) return cells;
    return range(width)
      .map((column) => cells.slice(column * pitch, column === width - 1 ? undefined : (column + 1) * pitch))
      .map((cell) => cell.trim() || UNKNOWN)
      .join("");
  });
}

function readRow(line: Line, row: number, width: number): { givens: string; tally: Tally } {
  const parts = isProse(line.text) && !/^[sov\W\d]+$/i.test(line.text) ? undefined : splitRow(line.text);
  if (!parts) checkNotProse(line);
  if (!parts) refuse("a row is its cells (? if unknown, . for water) with its tally (- if hidden) at one end", line);
  const [glyphs, label] = [normalGlyphs(parts.cells), normalGlyphs(lineLabel(row))];
  const isLabelled = glyphs.startsWith(label) && (glyphs.length > width || !GIVEN_GLYPHS.includes(label));
  const givens = isLabelled ? glyphs.slice(label.length) : glyphs;
  checkRow(`row ${lineLabel(row)}`, givens, width, GIVEN_GLYPHS, line);
  return { givens, tally: parseTally(parts.tally) };
}

/** The lines of cells: all but rules, prompts and the columns' letters. */
function rowLinesOf(lines: readonly Line[], width: number, top: Line): Line[] {
  const body = lines.filter(({ text }) => !isRule(text) && !PROMPT_LINE.test(text));
  const letters = range(width).map((column) => lineLabel(body.length - 1 + column));
  const rows = body.filter(({ text }) => partsOf(text.toLowerCase()).join("") !== letters.join(""));
  if (!leavesBlanks(rows)) return rows;
  return rows.map((line) => ({ ...line, text: fillBlanks(withBothBars(line.text, width, top), width) }));
}

/** A line that is nearly all numbers was meant for the column tallies. */
function refuseTallies(lines: readonly Line[]): never {
  for (const line of lines.filter(({ text }) => !FLEET_LINE.test(text))) {
    const parts = partsOf(line.text);
    const strays = parts.filter((part) => !TALLY.test(part));
    if (strays.length > 0 && strays.length < parts.length / 2)
      refuse(`the column tally ${quoted(strays[0])} is not a number, or - for a hidden one`, line);
  }
  return refuse("the line of column tallies is missing");
}

function read(written: readonly Line[]) {
  const lines = leavesBlanks(written) ? withBlanksFilled(written, SHEET) : written;
  const top = lines.find(({ text }) => isTallyLine(text)) ?? refuseTallies(lines);
  // No tally has three digits, so a run of them is one tally a digit.
  const tallies = spaced(top.text);
  const columns = tallies.split(/^\d{3,}$/.test(tallies) ? "" : " ").map(parseTally);
  const fleetLine = lines.find(({ text }) => FLEET_LINE.test(text));
  const others = lines.filter((line) => line !== top && line !== fleetLine);
  const rowLines = rowLinesOf(others, columns.length, top);
  if (rowLines.length === 0) refuse("no rows come with these tallies", top);
  const rows = rowLines.slice(0, LARGEST_SIDE).map((line, row) => readRow(line, row, columns.length));
  const size = { width: columns.length, height: rowLines.length };
  checkSize(size, LARGEST_SIDE, top);
  const fleet = fleetLine
    ? parseFleet(spaced(fleetLine.text.replace(FLEET_LINE, "$1")), fleetLine.number)
    : usualFleet(size);
  if (!fleet) refuse('a board with a side under 4 has no usual fleet; add a line such as "fleet: 2 1"', top);
  return {
    game: "ships",
    fleet,
    columns,
    rows: rows.map(({ tally }) => tally),
    givens: rows.map(({ givens }) => givens),
  };
}

/** All the boards of a file have their column tallies on the same side. So the next begins with the same kind of line. */
function splitsAt(line: string, before: readonly Line[]): boolean {
  if (before.length > 3 * LARGEST_SIDE) return false;
  const first = before.find(({ text }) => isTallyLine(text) || isRow(text));
  if (!first) return false;
  const [begins, completes] = isTallyLine(first.text) ? [isTallyLine, isRow] : [isRow, isTallyLine];
  return begins(line) && before.some(({ text }) => completes(text));
}

function likeness(lines: readonly Line[]): number {
  if (lines.some(({ text }) => FLEET_LINE.test(text))) return 0.9;
  const others = lines.slice(0, LARGEST_SIDE).filter(({ text }) => !isRule(text));
  const top = others.find(({ text }) => isTallyLine(text));
  const rows = shareOf(
    others.filter((line) => line !== top),
    isLikeRow,
  );
  return 0.8 * rows + (top ? 0.1 : 0);
}

/** A puzzle as a magazine prints it, or as the typed game does: tallies above or below, and on either side. */
export const magazine: TextReader = {
  likeness,
  lookalike: {
    kind: "a Battleships board",
    remedy: 'add a line such as "fleet: 3 2 2 1 1 1"',
    example: ["1 1 0 1", "< ? ? ? 3", "fleet: 2 1"],
  },
  splitsAt,
  read,
};
