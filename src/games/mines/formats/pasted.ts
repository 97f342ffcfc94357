import { sizeOfRows } from "../../common/grid.js";
import { rowLabel } from "../../common/labels.js";
import { type Line, refuse } from "../../common/lines.js";
import { range } from "../../common/lists.js";
import { plural } from "../../common/words.js";
import type { TextReader } from "../../contract/format.js";
import { hasBlanks, withBlanksAs } from "../../reading/sheet.js";
import { cellsOf, isProse, partsOf, shareOf, withoutRules } from "../../reading/text-grid.js";
import { cellName, parseCell } from "../rules/labels.js";
import { COVERED, EXPLODED, FLAG, MISSED, minesOf, startField, toLayout, WRONG_FLAG } from "../rules/puzzle.js";
import { readCells } from "./common.js";
import { boardOfSigns, unmetNumber } from "./signs.js";

const TOTAL_LINE =
  /^"?(?:total\s+)?(?:mines?|bombs?)(?:\s+count)?[\s:=,;"]*(\d+)[,;"]*$|^(\d+)\s+(?:mines?|bombs?)[,;]*$|^\d+x\d+\/(\d+)$/i;
const REMAINING_LINE =
  /^(?:remaining\s+mines|mines\s+(?:left|remaining))\s*[:=]?\s*(-?\d+)$|^(\d+)\s+mines?\s+(?:left|remaining)$/i;
const FLAGGED_LINE = /^flagged\s+mines/i;
const START_LINE = /^start\s*:\s*(.*)$/i;
const LABEL = /^([a-z]{1,2})\s*[\s|:,;]/i;
const LOST_GLYPHS = [EXPLODED, MISSED, WRONG_FLAG];

const isHeading = (text: string) =>
  [TOTAL_LINE, REMAINING_LINE, FLAGGED_LINE, START_LINE].some((line) => line.test(text));
const isScreenRow = (text: string) => /^A\s*\|/i.test(text);

function numberOn(lines: readonly Line[], pattern: RegExp): number | undefined {
  const digits = lines.map(({ text }) => pattern.exec(text)?.slice(1).find(Boolean)).find(Boolean);
  return digits === undefined ? undefined : Number(digits);
}

function isColumnNumbers(text: string): boolean {
  const parts = partsOf(text);
  return parts.length > 0 && `${parts}` === `${range(parts.length).map((column) => column + 1)}`;
}

/** Rows may be numbered too, which shows in their being one longer than the line of column numbers. */
const isNumbered = (rows: readonly Line[], width: number) =>
  rows.every(({ text }, row) => partsOf(text).length === width + 1 && partsOf(text)[0] === `${row + 1}`);

const signsOf = (text: string) => cellsOf(text.replaceAll('"', "").replace(LABEL, ""));

/** Whether a blank touches a covered cell. An empty cell would have opened that, so the blank is only padding. */
function hasBlankBesideCovered(table: readonly string[][]): boolean {
  const rows = table.map((fields) => signsOf(fields.join(" ")));
  const isCovered = (sign?: string) => sign !== undefined && /[^\d.F]/.test(sign);
  return rows.some((row, y) =>
    row.some((sign, x) => sign === "." && [row[x - 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].some(isCovered)),
  );
}

/** Puts a dot in each blank cell of a spreadsheet. If empty and covered cells both have a sign, blanks are only padding. */
function fillFields(lines: readonly Line[]): readonly Line[] {
  const hasCorner = lines.length > 0 && isColumnNumbers(lines[0].text) && /^["\s]*[,;]/.test(lines[0].text);
  const rows = lines.slice(Number(hasCorner));
  if (!hasBlanks(rows)) return lines;
  const bare = lines.map((line) => ({ ...line, text: line.text.replace(/^[\s,;]+/, "") })).filter(({ text }) => text);
  const signs = bare.slice(Number(hasCorner)).flatMap(({ text }) => signsOf(text));
  if (new Set(signs.filter((sign) => !/[1-9F]/.test(sign))).size > 1) return bare;
  return [...lines.slice(0, Number(hasCorner)), ...withBlanksAs(".", rows, hasBlankBesideCovered)];
}

const isColumnLetters = (text: string) => /^ABC/.test(cellsOf(text).join("")) && !/[\d?*]/.test(text);

/** The lines of cells, without the rows' labels and the columns' numbers if they have them. */
function rowLinesOf(lines: readonly Line[]): Line[] {
  const body = fillFields(lines.filter(({ text }) => !isHeading(text)));
  if (body.length > 0 && isColumnLetters(body[0].text))
    refuse("here rows have letters and columns numbers, as in B3; swap the labels, or leave them out", body[0]);
  // A screen of the typed game comes with prompts and messages, and only its rows have a bar after a letter.
  const isScreen = body.some(({ text }) => isScreenRow(text));
  const rows = withoutRules(
    isScreen ? body.filter(({ text }) => /^[^|]+\||^([a-z]{1,2}\s)?[\s\d*F]+$/i.test(text)) : body,
  );
  const labelled = rows.length > 1 && isColumnNumbers(rows[0].text) ? rows.slice(1) : rows;
  if (labelled !== rows && isNumbered(labelled, partsOf(rows[0].text).length))
    return labelled.map((line) => ({ ...line, text: partsOf(line.text).slice(1).join(" ") }));
  if (LABEL.exec(labelled[0]?.text ?? "")?.[1].toUpperCase() !== rowLabel(0)) return rows;
  return labelled.map((line, row) => {
    if (LABEL.exec(line.text)?.[1].toUpperCase() !== rowLabel(row))
      refuse(`row ${rowLabel(row)} is expected here`, line);
    return { ...line, text: line.text.replace(LABEL, "") };
  });
}

/** The signs of the mines, if these cells show them all: on a lost game's screen, or as a layout under its count. */
function mineSigns(cells: readonly string[], total: number | undefined, isScreen: boolean): string[] | undefined {
  const isStarred = cells.every((sign) => sign === COVERED || sign === ".") && cells.includes(".");
  if (isStarred && total !== undefined) return [COVERED];
  const shown = [EXPLODED, MISSED, FLAG];
  const isLost = cells.some((sign) => LOST_GLYPHS.includes(sign)) && cells.every((sign) => /[0-8*FXME]/.test(sign));
  const isCounted = cells.filter((sign) => shown.includes(sign)).length === total;
  return isLost && (cells.includes(COVERED) || (isScreen && isCounted)) ? shown : undefined;
}

function position(board: string[], total: number | undefined, lines: readonly Line[], rowLines: readonly Line[]) {
  const [size, cells] = [sizeOfRows(board), board.join("")];
  const remaining = numberOn(lines, REMAINING_LINE);
  const mines = total ?? (remaining === undefined ? undefined : remaining + cells.split(FLAG).length - 1);
  if (mines !== undefined) return { game: "mines", mines, board };
  // Without a count, only numbers that make sense tell a position from any other grid.
  if (!rowLines.some(({ text }) => /\d/.test(text))) refuse("a position needs an open number, or a count of mines");
  const unmet = unmetNumber(size, cells);
  if (unmet === undefined) return { game: "mines", board };
  const fault = `the ${cells[unmet]} at ${cellName(size, unmet)} has too few cells around it that could be mines`;
  return refuse(fault, rowLines[Math.floor(unmet / size.width)]);
}

function read(lines: readonly Line[]) {
  const rowLines = rowLinesOf(lines);
  const rows = readCells(rowLines, { heading: lines[0] });
  const [size, cells] = [{ width: rows[0].length, height: rows.length }, rows.flat()];
  const total = numberOn(lines, TOTAL_LINE);
  const startLine = lines.find(({ text }) => START_LINE.test(text));
  const isScreen = lines.some(({ text }) => isScreenRow(text));
  const signs = mineSigns(cells, total, isScreen) ?? (startLine && [FLAG]);
  if (!signs) return position(boardOfSigns(rows, rowLines), total, lines, rowLines);

  const layout = toLayout(size, (cell) => signs.includes(cells[cell]));
  const shown = minesOf(layout).length;
  if (total === undefined) refuse('a screen that shows the mines needs a line such as "Total Mines: 10"');
  if (shown !== total) refuse(`the board shows ${plural(shown, "mine")}, but the total is ${total}`);
  const start = startLine && parseCell(size, startLine.text.replace(START_LINE, "$1"));
  if (startLine && start === undefined) refuse("the start is not a cell of the board", startLine);
  return { game: "mines", layout, ...startField(size, start) };
}

/**
 * A file may hold several positions. If the first has its count of mines above its rows, or begins with a screen's column
 * numbers, the next such line begins the next position. Otherwise a count below the rows ends each one.
 */
function splitsAt(line: string, before: readonly Line[]): boolean {
  const [first, last] = [before[0].text, before[before.length - 1].text];
  if (isHeading(first)) return TOTAL_LINE.test(line) && before.some(({ text }) => TOTAL_LINE.test(text));
  if (first.startsWith("|") && isColumnNumbers(first))
    return (line.startsWith("|") && isColumnNumbers(line)) || /^Total Mines +:/.test(line);
  return TOTAL_LINE.test(last) && !isHeading(line) && before.slice(0, 9).some(({ text }) => !isProse(text));
}

function likeness(lines: readonly Line[]): number {
  if (lines.some(({ text }) => TOTAL_LINE.test(text) || REMAINING_LINE.test(text) || isScreenRow(text))) return 0.95;
  const hasNumbers = shareOf(lines, (text) => !isProse(text) && /\d/.test(text)) > 0;
  const isRow = (text: string) =>
    !isProse(text) && new Set(cellsOf(text).filter((sign) => /[^\dF.-]/.test(sign))).size <= 1;
  return shareOf(lines, isRow) * (hasNumbers ? 0.6 : 0.1);
}

/** A position as people type one, or a screen of the typed game. One that shows the mines is a layout. */
export const pasted: TextReader = {
  likeness,
  lookalike: {
    kind: "a Minesweeper position",
    remedy: 'add a line such as "Total Mines: 10"',
    example: ["Total Mines: 2", "0 1 ? ?", "0 1 ? ?"],
  },
  splitsAt,
  read,
};
