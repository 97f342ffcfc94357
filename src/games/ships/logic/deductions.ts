import { beside, countBits, firstRun, highestBit, lowestBit, span } from "../../bits.js";
import { type Chart, HIDDEN } from "./chart.js";
import { Fleet } from "./fleet.js";

/**
 * Each deduction looks at one subject (a line, a given, a length or a cell) and marks what follows from it,
 * or breaks the chart. None builds a sentence, so the generator and the search can afford them all.
 */
export type Deduction = (chart: Chart, fleet: Fleet, subject: number) => void;

/** A line that has its ship cells is otherwise water, and one with no room to spare is otherwise ship. */
export const tally: Deduction = (chart, _fleet, line) => {
  if (chart.tally[line] === HIDDEN) return;
  const unknown = chart.unknown[line];
  const need = chart.need(line);
  if (need === 0) return chart.markWater(line, unknown);
  const spare = countBits(unknown) - need;
  if (need < 0 || spare < 0) chart.fail();
  else if (spare === 0) chart.markShip(line, unknown);
};

/** Ships neither bend nor touch, so what is diagonal to a ship cell is water. */
export const diagonal: Deduction = (chart, _fleet, row) => {
  const corners = beside(chart.ship[row]);
  chart.markWater(row - 1, corners);
  chart.markWater(row + 1, corners);
};

/** A given shows on which sides its ship goes on. A middle does so once one side is known. */
export const shape: Deduction = (chart, _fleet, piece) => {
  const { row, column, glyph } = chart.pieces[piece];
  const line = chart.columnLine(column);
  const [across, down] = [beside(1 << column), beside(1 << row)];
  if (glyph === "+") {
    if (across & ~chart.room(row) || down & chart.ship[line]) chart.markShip(line, down);
    if (down & ~chart.room(line) || across & chart.ship[row]) chart.markShip(row, across);
    return;
  }
  const onwardAcross = glyph === "<" ? 2 << column : glyph === ">" ? 1 << (column - 1) : 0;
  const onwardDown = glyph === "^" ? 2 << row : glyph === "v" ? 1 << (row - 1) : 0;
  chart.markShip(row, onwardAcross);
  chart.markShip(line, onwardDown);
  chart.markWater(row, across ^ onwardAcross);
  chart.markWater(line, down ^ onwardDown);
};

export const ROWS = 0;
export const COLUMNS = 1;

/** The rows or the columns whose tallies are hidden, and how many ship cells the others leave for them. */
export function hiddenLines(chart: Chart, fleet: Fleet, axis: number): { lines: number[]; total: number } {
  const [first, last] = axis === ROWS ? [1, chart.height] : [chart.columnLine(1), chart.lines - 1];
  const lines: number[] = [];
  let total = fleet.cells;
  for (let line = first; line <= last; line++) {
    if (chart.tally[line] === HIDDEN) lines.push(line);
    else total -= chart.tally[line];
  }
  return { lines, total };
}

/** The lines with hidden tallies act as one line, whose tally is what the others leave of the fleet. */
export const hiddenTallies: Deduction = (chart, fleet, axis) => {
  const { lines, total } = hiddenLines(chart, fleet, axis);
  let need = total;
  let unknown = 0;
  for (const line of lines) {
    need -= countBits(chart.ship[line]);
    unknown += countBits(chart.unknown[line]);
  }
  if (need < 0 || need > unknown) chart.fail();
  else if (need === 0) for (const line of lines) chart.markWater(line, chart.unknown[line]);
  else if (need === unknown) for (const line of lines) chart.markShip(line, chart.unknown[line]);
};

/** No length has more finished ships than the fleet lists. */
export const fleetCount: Deduction = (chart, fleet) => {
  fleet.countFinished();
  if (fleet.surplus !== 0) chart.fail();
};

/** The first run of ship cells in a line that could still grow, but is as long as any ship left. */
export function fullGrownRun(chart: Chart, fleet: Fleet, line: number): number {
  const open = beside(chart.unknown[line]);
  if ((chart.ship[line] & open) === 0) return 0;
  fleet.countFinished();
  for (let rest = chart.ship[line]; rest !== 0; ) {
    const run = firstRun(rest);
    rest ^= run;
    if (run & open && countBits(run) >= fleet.longest) return run;
  }
  return 0;
}

/** A run as long as the longest ship left ends there. */
export const fullLength: Deduction = (chart, fleet, line) => {
  const run = fullGrownRun(chart, fleet, line);
  if (run === 0) return;
  if (countBits(run) > Math.max(fleet.longest, 1)) chart.fail();
  else chart.markWater(line, beside(run) & ~run);
};

/** How many ships of a length fit along a line at once. */
export function capacity(chart: Chart, fleet: Fleet, length: number, line: number): number {
  let count = 0;
  for (let rest = fleet.starts[fleet.slot(length, line)]; rest !== 0; count++) {
    rest &= ~span(lowestBit(rest), length + 1);
  }
  return count < 2 ? count : Math.min(count, ((chart.tally[line] - countBits(fleet.finished[line])) / length) | 0);
}

/** When the ships of a length need every place that they have, a cell that they cover either way is ship. */
export const onlyPlace: Deduction = (chart, fleet, length) => {
  fleet.findPlaces();
  const left = fleet.left[length];
  if (left <= 0) return;
  let places = 0;
  for (let line = 1; line < chart.lines && places <= left; line++) places += capacity(chart, fleet, length, line);
  if (places < left) chart.fail();
  if (places !== left) return;
  for (let line = 1; line < chart.lines; line++) {
    const starts = fleet.starts[fleet.slot(length, line)];
    if (starts !== 0) markOverlaps(chart, line, length, starts, capacity(chart, fleet, length, line));
  }
};

/** Pushes `count` ships as far as they go each way along a line, and marks what each covers both times. */
function markOverlaps(chart: Chart, line: number, length: number, starts: number, count: number): void {
  for (let ship = 0, early = starts; ship < count; ship++) {
    let late = starts;
    for (let after = ship + 1; after < count; after++) late &= ~Fleet.reaching(highestBit(late), length + 1);
    const [first, last] = [lowestBit(early), highestBit(late)];
    const overlap = span(first, length) & span(last, length);
    chart.markShip(line, overlap);
    if (first === last) chart.markWater(line, beside(overlap) & ~overlap);
    early &= ~span(first, length + 1);
  }
}

/** A ship cell that can belong to a ship along one line only: what all such ships cover is ship. */
export const mustGrow: Deduction = (chart, fleet, cell) => {
  fleet.findPlaces();
  const [row, column] = [chart.rowOf(cell), chart.columnOf(cell)];
  if ((fleet.unfinishedIn(row) & (1 << column)) === 0) return;
  const across = fleet.covered[row] & (1 << column);
  const down = fleet.covered[chart.columnLine(column)] & (1 << row);
  if (across && down) return;
  if (!across && !down) return chart.fail();
  const [line, position] = across ? [row, column] : [chart.columnLine(column), row];
  let common = -1;
  for (let length = 1; length <= fleet.longest; length++) {
    const starts = fleet.starts[fleet.slot(length, line)] & Fleet.reaching(position, length);
    if (starts !== 0) common &= span(lowestBit(starts), length) & span(highestBit(starts), length);
  }
  chart.markShip(line, common);
};

/** A cell that no ship left can cover is water. */
export const noFit: Deduction = (chart, fleet, row) => {
  fleet.findPlaces();
  let bare = chart.unknown[row] & ~fleet.covered[row];
  for (let rest = bare; rest !== 0; rest &= rest - 1) {
    if (fleet.covered[chart.columnLine(lowestBit(rest))] & (1 << row)) bare ^= rest & -rest;
  }
  chart.markWater(row, bare);
};
