import { type Line, refuse } from "../../common/lines.js";
import { miscounted } from "../../common/words.js";
import { CERTAIN, type TextReader } from "../../contract/format.js";
import { partsOf } from "../../reading/text-grid.js";
import { UNKNOWN, WATER } from "../rules/puzzle.js";
import { magazine } from "./magazine.js";

const LIST = /^[{[(] *((?:\d+|-)(?:[, ]+(?:\d+|-))+) *[}\])],?$/;
const PUZZLE_NUMBER = /^\d+[).:]$/;

const isList = ({ text }: Line) => LIST.test(text);

/** It is read by moving each row's tally up beside it. */
function read(lines: readonly Line[]) {
  const [ofRows, ofColumns] = lines.filter(isList).map((line) => ({ ...line, text: line.text.replace(LIST, "$1") }));
  if (!ofColumns) refuse("the list of column tallies is missing", ofRows ?? lines[0]);
  const others = lines.filter((line) => !isList(line) && !PUZZLE_NUMBER.test(line.text));
  const rows = others.filter(({ text }) => !/^fleet/i.test(text));
  const tallies = partsOf(ofRows.text);
  if (tallies.length !== rows.length)
    refuse(`the first list has ${miscounted(tallies.length, rows.length, "row tally", "row tallies")}`, ofRows);
  const blank = rows.some(({ text }) => text.includes(UNKNOWN)) ? UNKNOWN : WATER;
  const tallied = rows.map((row, index) => ({
    ...row,
    text: `${row.text.replaceAll(blank, UNKNOWN)} ${tallies[index]}`,
  }));
  return magazine.read([ofColumns, ...tallied, ...others.filter((line) => !rows.includes(line))]);
}

/** A grid, and under it the row tallies and then the column tallies in brackets. With no ?, a dot is an unknown cell. */
export const tallyLists: TextReader = {
  likeness: (lines) => (lines.filter(isList).length >= 2 && lines.some(({ text }) => /^\D+$/.test(text)) ? CERTAIN : 0),
  splitsAt: (line, before) => !/^fleet/i.test(line) && before.filter(isList).length === 2,
  read,
};
