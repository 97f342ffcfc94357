import type { TextReader } from "../../format.js";
import { checkRow, checkSize, type Line, refuse } from "../../input.js";
import { range } from "../../lists.js";
import { checkNotProse, isProse, isRule, partsOf, plainSigns, shareOf } from "../../text-grid.js";
import { quoted } from "../../words.js";
import { lineLabel } from "../labels.js";
import { GIVEN_GLYPHS, LARGEST_SIDE, type Tally, UNKNOWN, usualFleet } from "../puzzle.js";
import { normalGlyphs } from "../schema.js";
import { parseFleet } from "../setter.js";

const FLEET_LINE = /^fleet\s*:?(.*)$/i;
/** What comes along when a screen is pasted. */
const PROMPT_LINE = /^(Row,column or|Quitter\.|Congratulations!)/;
const TALLY_ON_RIGHT = /^(?<cells>\D+?)(?<tally>\d+|-)$/;
const TALLY_ON_LEFT = /^(?:[a-z]{1,2} )?(?<tally>\d+|-):?(?<cells>\D+?)(?: \k<tally>)?$/i;
const FRAMED = /(?<=\|)[^|]+(?=\|)/;
/** A spreadsheet's row with no given. */
const TALLY_AND_COMMAS = /^(\d+[,;]{2,}|[,;]{2,}\d+)$/;

const spaced = (text: string) => partsOf(text).join(" ");
const isTallyLine = (text: string) =>
  !FRAMED.exec(text)?.[0].includes("   ") && !TALLY_AND_COMMAS.test(text) && /^((\d+|-) )+$/.test(`${spaced(text)} `);
const parseTally = (text: string): Tally => (text === "-" ? null : Number(text));

function splitRow(text: string) {
  const row = spaced(plainSigns(text).replace(FRAMED, (cells) => cells.trim() || UNKNOWN));
  return (TALLY_ON_RIGHT.exec(row) ?? TALLY_ON_LEFT.exec(row))?.groups;
}

const isLikeRow = (text: string) =>
  !isRule(text) && !isProse(text) && (TALLY_AND_COMMAS.test(text) || splitRow(text) !== undefined);
const isRow = (text: string) => isLikeRow(text) && !isTallyLine(text);

/** Unknown cells may be left blank in a spreadsheet, or between two bars, where a given is known by how far along it stands. */
function fillBlanks(text: string, width: number): string {
  const fields = text.split(/[,;]/);
  if (fields.length === width + 1) return fields.map((field) => field.trim() || UNKNOWN).join(" ");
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
function rowLinesOf(lines: readonly Line[], width: number): Line[] {
  const body = lines.filter(({ text }) => !isRule(text) && !PROMPT_LINE.test(text));
  const letters = range(width).map((column) => lineLabel(body.length - 1 + column));
  const rows = body.filter(({ text }) => partsOf(text.toLowerCase()).join("") !== letters.join(""));
  const leavesBlanks = !rows.some(({ text }) => normalGlyphs(text).includes(UNKNOWN));
  return leavesBlanks ? rows.map((line) => ({ ...line, text: fillBlanks(line.text, width) })) : rows;
}

/** A line that is nearly all numbers was meant for the column tallies. */
function refuseTallies(lines: readonly Line[]): never {
  for (const line of lines.filter(({ text }) => !FLEET_LINE.test(text))) {
    const parts = partsOf(line.text);
    const strays = parts.filter((part) => !/^(\d+|-)$/.test(part));
    if (strays.length > 0 && strays.length < parts.length / 2)
      refuse(`the column tally ${quoted(strays[0])} is not a number, or - for a hidden one`, line);
  }
  return refuse("the line of column tallies is missing");
}

function read(lines: readonly Line[]) {
  const top = lines.find(({ text }) => isTallyLine(text)) ?? refuseTallies(lines);
  // No tally has three digits, so a run of them is one tally a digit.
  const tallies = spaced(top.text);
  const columns = tallies.split(/^\d{3,}$/.test(tallies) ? "" : " ").map(parseTally);
  const fleetLine = lines.find(({ text }) => FLEET_LINE.test(text));
  const others = lines.filter((line) => line !== top && line !== fleetLine);
  const rowLines = rowLinesOf(others, columns.length);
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

/** The next board begins as this one did, with its tallies or with a row, once this one has both. */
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
