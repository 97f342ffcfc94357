import { neighbours, type Size } from "../../common/grid.js";
import { type Line, refuse } from "../../common/lines.js";
import { listOf, quoted } from "../../common/words.js";
import { COVERED, FLAG, isOpen } from "../rules/puzzle.js";

/** Besides 0, people write these for an empty cell. Either may also be their sign for a covered one. */
const BLANKS = [".", "-"];
const FLAGS = [FLAG, "🚩", "⚑"];

/** The first number that has fewer cells around it that could be mines than it says. */
export function unmetNumber(size: Size, cells: string): number | undefined {
  const couldBeMine = [...cells].map(
    (glyph, cell) => !isOpen(glyph) && neighbours(size, cell).every((other) => cells[other] !== "0"),
  );
  const cell = [...cells].findIndex(
    (glyph, cell) =>
      isOpen(glyph) && Number(glyph) > neighbours(size, cell).filter((other) => couldBeMine[other]).length,
  );
  return cell < 0 ? undefined : cell;
}

function checkOneSign(signs: readonly string[], rows: readonly string[][], lines: readonly Line[]): void {
  const lineWith = (sign: string) => lines[rows.findIndex((row) => row.includes(sign))];
  if (signs.includes("9")) refuse("no cell has 9 mines around it", lineWith("9"));
  if (signs.length < 2) return;
  const found = listOf(signs.map(quoted));
  refuse(`the rows have ${found}, but one sign must stand for every covered cell`, lineWith(signs[1]));
}

/** The board of a position, from rows with whichever signs their writer chose. */
export function boardOfSigns(rows: readonly string[][], lines: readonly Line[]): string[] {
  const used = new Set(rows.flat());
  const signs = [...used].filter((sign) => !isOpen(sign) && !FLAGS.includes(sign) && !BLANKS.includes(sign));
  checkOneSign(signs, rows, lines);
  const glyphOf = (sign: string, covered: string | undefined) => {
    if (FLAGS.includes(sign)) return FLAG;
    return sign === covered ? COVERED : isOpen(sign) ? sign : "0";
  };
  const boardWith = (covered?: string) => rows.map((row) => row.map((sign) => glyphOf(sign, covered)).join(""));

  const blanks = BLANKS.filter((sign) => used.has(sign));
  if (signs.length === 1 || blanks.length === 0) return boardWith(signs[0]);
  // Only one of . and - is used. It must mean covered if 0 means empty, or if no flags could be the numbers' mines.
  if (blanks.length === 1 && (used.has("0") || !FLAGS.some((flag) => used.has(flag)))) return boardWith(blanks[0]);
  const size = { width: rows[0].length, height: rows.length };
  const fitting = [blanks[0], blanks[1]].filter((sign) => unmetNumber(size, boardWith(sign).join("")) === undefined);
  if (fitting.length === 1) return boardWith(fitting[0]);
  const readings = blanks[1] ? 'with "." covered and "-" empty' : `with "${blanks[0]}" covered`;
  const others = blanks[1] ? 'with "-" covered and "." empty' : `with "${blanks[0]}" empty`;
  const verdict = fitting.length === 0 ? `fit neither ${readings} nor ${others}` : `fit both ${readings} and ${others}`;
  return refuse(`the numbers ${verdict}; write ? for a covered cell and 0 for an empty one`, lines[0]);
}
