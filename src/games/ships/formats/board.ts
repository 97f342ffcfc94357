import { type BoardStyle, PLAIN_STYLE } from "../../board-style.js";
import type { TextFormat } from "../../format.js";
import { range, toRows } from "../../grid.js";
import { type Line, reject, rowFault, sizeFault } from "../../input.js";
import { Refusal } from "../../refusal.js";
import { lineLabel, lineLabels } from "../labels.js";
import {
  GIVEN_GLYPHS,
  isStandard,
  LARGEST_SIDE,
  type ShipsPuzzle,
  type ShipsView,
  type Tally,
  talliesOf,
  usualFleet,
  viewOf,
} from "../puzzle.js";
import { normalGlyphs } from "../schema.js";
import { parseFleet } from "../setter.js";
import { omitsSolution } from "../solve.js";

export const tallyText = (tally: Tally): string => `${tally ?? "-"}`;

/** The board as the typed game prints it. */
export function drawBoard(view: ShipsView, styles: BoardStyle = PLAIN_STYLE): string {
  const labels = lineLabels(view);
  const tallies = talliesOf(view).map(tallyText);
  const cellWidth = Math.max(...[...labels, ...tallies].map((text) => text.length));
  const labelWidth = labels[view.height - 1].length;
  const line = (label: string, cells: string[], style: (padded: string, text: string) => string) =>
    `${styles.label(label.padEnd(labelWidth))}   ${cells.map((text) => style(text.padStart(cellWidth), text)).join(" ")}`;
  const rows = toRows(view.cells, view.width).map(
    (cells, row) => `${line(labels[row], cells, styles.cell)}   ${styles.count(tallies[row].padStart(cellWidth))}`,
  );
  const blocks = [
    line("", tallies.slice(view.height), styles.count),
    rows.join("\n"),
    line("", labels.slice(view.height), styles.label),
    ...(isStandard(view) ? [] : [`fleet: ${view.fleet.join(" ")}`]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** People set cells apart with commas and bars as well as spaces. */
const partsOf = (text: string) => text.split(/[\s,;|]+/).filter(Boolean);
const isTallyLine = (text: string) =>
  /^[\d\s,;|-]+$/.test(text) && /[\d-]/.test(text) && partsOf(text).every((part) => /^(\d+|-)$/.test(part));
const LAYOUT =
  "a board is a line of column tallies, then each row's cells (? if empty, . for water) and its tally (- if hidden)";
const FLEET_LINE = /^fleet\s*:?(.*)$/i;
const ROW_LINE = /^(\D*?)(\d+|-)$/;
/** What comes along when a screen is pasted. */
const PROMPT_LINE = /^(Row,column or|Quitter\.|Congratulations!)/;

const parseTally = (text: string): Tally => (text === "-" ? null : Number(text));

function readRow(line: Line, row: number, width: number): { givens: string; tally: Tally } {
  const [, body, tally] = ROW_LINE.exec(partsOf(line.text).join(" ")) ?? [];
  if (!tally) throw new Refusal(`this is not a row: ${LAYOUT}`, line.number);
  const [glyphs, label] = [normalGlyphs(body), normalGlyphs(lineLabel(row))];
  const isLabelled = glyphs.startsWith(label) && (glyphs.length > width || !GIVEN_GLYPHS.includes(label));
  const givens = isLabelled ? glyphs.slice(label.length) : glyphs;
  const fault = rowFault(givens, width, GIVEN_GLYPHS);
  reject(fault && `row ${lineLabel(row)} ${fault}`, line);
  return { givens, tally: parseTally(tally) };
}

function read(lines: readonly Line[]) {
  const top = lines.find(({ text }) => isTallyLine(text));
  if (!top) throw new Refusal(`the column tallies are missing: ${LAYOUT}`);
  // No tally has three digits, so a run of them is one tally a digit.
  const columns = (/^\d{3,}$/.test(top.text) ? [...top.text] : partsOf(top.text)).map(parseTally);
  const fleetLine = lines.find(({ text }) => FLEET_LINE.test(text));
  const body = lines.filter((line) => line !== top && line !== fleetLine && !PROMPT_LINE.test(line.text));
  const labelsAfter = (rows: number) =>
    range(columns.length)
      .map((column) => lineLabel(rows + column))
      .join("");
  const rowLines = body.filter(({ text }) => partsOf(text.toLowerCase()).join("") !== labelsAfter(body.length - 1));
  if (rowLines.length === 0) reject(`no rows follow these tallies: ${LAYOUT}`, top);
  const rows = rowLines.slice(0, LARGEST_SIDE).map((line, row) => readRow(line, row, columns.length));
  const size = { width: columns.length, height: rowLines.length };
  reject(sizeFault(size.width, size.height, LARGEST_SIDE), top);
  const fleet = fleetLine ? parseFleet(fleetLine.text.replace(FLEET_LINE, "$1"), fleetLine.number) : usualFleet(size);
  if (!fleet) reject('a board with a side under 4 has no usual fleet; add a line such as "fleet: 2 1"', top);
  return {
    game: "ships",
    fleet,
    columns,
    rows: rows.map(({ tally }) => tally),
    givens: rows.map(({ givens }) => givens),
  };
}

export const board: TextFormat<ShipsPuzzle> = {
  name: "board",
  extension: "txt",
  recognises: (line) => isTallyLine(line) || FLEET_LINE.test(line) || /^(a\s)?[\s?.so<>^v+]+(\d+|-)$/i.test(line),
  splitsAt: (line, before) =>
    isTallyLine(line) && before.some(({ text }) => isTallyLine(text)) && before.some(({ text }) => !isTallyLine(text)),
  read,
  write: (puzzle) => drawBoard(viewOf(puzzle)),
  omits: omitsSolution,
};
