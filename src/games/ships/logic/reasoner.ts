import { lowestBit } from "../../bits.js";
import { toCells } from "../../grid.js";
import type { Clues } from "../puzzle.js";
import { Chart } from "./chart.js";
import {
  COLUMNS,
  type Deduction,
  diagonal,
  fleetCount,
  fullLength,
  hiddenTallies,
  mustGrow,
  noFit,
  onlyPlace,
  ROWS,
  shape,
  tally,
} from "./deductions.js";
import { Fleet } from "./fleet.js";

/** One deduction, applied to one subject. */
export interface Inference {
  readonly deduction: Deduction;
  readonly subject: number;
}

/** Applies the deductions to a chart until they have nothing to add. Each method says whether the chart held. */
export class Reasoner {
  readonly chart: Chart;
  readonly fleet: Fleet;
  /** While this is set, every inference that changes the chart is added to it. */
  trail: Inference[] | undefined;
  readonly #hasHiddenTallies: boolean;

  /** Starts with the tallies and the fleet alone. */
  constructor(clues: Omit<Clues, "givens">) {
    this.chart = new Chart(clues);
    this.fleet = new Fleet(this.chart, clues.fleet);
    this.#hasHiddenTallies = clues.rows.includes(null) || clues.columns.includes(null);
  }

  /** Starts with the givens, or with a player's cells, and deduces nothing yet. */
  static of(clues: Clues, cells: readonly string[] = toCells(clues.givens)): Reasoner {
    const reasoner = new Reasoner(clues);
    for (let cell = 0; cell < cells.length; cell++) reasoner.chart.enter(cell, cells[cell]);
    return reasoner;
  }

  /** Draws the conclusions that only new clues can give. Call it before the other methods. */
  readClues(): boolean {
    const { chart } = this;
    for (let piece = 0; piece < chart.pieces.length && !chart.broken; piece++) this.#infer(shape, piece);
    for (let axis = ROWS; axis <= COLUMNS && !chart.broken; axis++) this.#infer(hiddenTallies, axis);
    return !chart.broken;
  }

  /** Tallies, diagonals and shapes: the cheap rules, which look only at lines that have changed. */
  settleLines(): boolean {
    const { chart, fleet } = this;
    while (!chart.broken && (chart.staleRows | chart.staleColumns) !== 0) {
      const rows = chart.staleRows;
      chart.staleRows = 0;
      for (let rest = rows; rest !== 0 && !chart.broken; rest &= rest - 1) {
        const row = lowestBit(rest);
        let version = chart.version;
        diagonal(chart, fleet, row);
        version = this.#note(diagonal, row, version);
        tally(chart, fleet, row);
        this.#note(tally, row, version);
      }
      const columns = chart.staleColumns;
      chart.staleColumns = 0;
      for (let rest = columns; rest !== 0 && !chart.broken; rest &= rest - 1) {
        const [line, version] = [chart.columnLine(lowestBit(rest)), chart.version];
        tally(chart, fleet, line);
        this.#note(tally, line, version);
      }
      for (let piece = 0; piece < chart.pieces.length; piece++) {
        if (chart.pieces[piece].glyph === "+") this.#infer(shape, piece);
      }
      if (this.#hasHiddenTallies) this.#infer(hiddenTallies, ROWS) || this.#infer(hiddenTallies, COLUMNS);
    }
    return !chart.broken;
  }

  /** The rules of an easy puzzle. */
  settleEasy(): boolean {
    while (this.settleLines() && (this.#infer(fleetCount, 0) || this.#closeShip()));
    return !this.chart.broken;
  }

  /** Every rule that needs no supposition. */
  settle(): boolean {
    while (this.settleEasy() && this.#placeShips());
    return !this.chart.broken;
  }

  /** Whether supposing a cell to be ship, or water, breaks the chart. The chart is left as it was. */
  refutes(cell: number, isShip: boolean): boolean {
    this.chart.save();
    this.chart.mark(cell, isShip);
    const held = this.settle();
    this.chart.restore();
    return !held;
  }

  /**
   * Every rule, and single suppositions. A known solution halves the work and changes nothing else, since
   * supposing what a solution has can never break the chart.
   */
  settleWhatIfs(solution?: readonly boolean[]): boolean {
    const { chart } = this;
    const cells = chart.width * chart.height;
    if (!this.settle()) return false;
    for (let cell = 0, fruitless = 0; fruitless < cells; cell = (cell + 1) % cells, fruitless++) {
      if ((chart.unknown[chart.rowOf(cell)] & (1 << chart.columnOf(cell))) === 0) continue;
      if (solution?.[cell] !== true && this.refutes(cell, true)) chart.mark(cell, false);
      else if (solution?.[cell] !== false && this.refutes(cell, false)) chart.mark(cell, true);
      else continue;
      if (!this.settle()) return false;
      fruitless = 0;
    }
    return true;
  }

  #closeShip(): boolean {
    const { chart } = this;
    for (let line = 1; line < chart.lines; line++) {
      if (chart.ship[line] !== 0 && chart.unknown[line] !== 0 && this.#infer(fullLength, line)) return true;
    }
    return false;
  }

  #placeShips(): boolean {
    const { chart, fleet } = this;
    for (const length of fleet.lengths) if (this.#infer(onlyPlace, length)) return true;
    for (let row = 1; row <= chart.height; row++) {
      for (let rest = fleet.unfinishedIn(row); rest !== 0; rest &= rest - 1) {
        if (this.#infer(mustGrow, (row - 1) * chart.width + lowestBit(rest) - 1)) return true;
      }
    }
    for (let row = 1; row <= chart.height; row++) {
      if (chart.unknown[row] & ~fleet.covered[row] && this.#infer(noFit, row)) return true;
    }
    return false;
  }

  /** Says whether the deduction changed the chart. */
  #infer(deduction: Deduction, subject: number): boolean {
    const { version } = this.chart;
    deduction(this.chart, this.fleet, subject);
    return this.#note(deduction, subject, version) !== version;
  }

  #note(deduction: Deduction, subject: number, versionBefore: number): number {
    const { version } = this.chart;
    if (this.trail !== undefined && version !== versionBefore) this.trail.push({ deduction, subject });
    return version;
  }
}
