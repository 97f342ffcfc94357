import { beside, span } from "../../../common/bits.js";
import { type Berth, lengthOf, lineOf, startOf } from "../board/berth.js";
import { type Bitboard, HIDDEN } from "../board/bitboard.js";
import type { Fleet } from "../board/fleet.js";
import { includes, supposing } from "../board/known.js";
import type { Solution } from "../board/solution.js";
import { solutionWith } from "../board/solution.js";
import type { Meter } from "./meter.js";
import type { Term } from "./sat/constraints.js";
import { Formula } from "./sat/formula.js";
import { SatSolver } from "./sat/solver.js";
import { type Literal, literalOf, not, TRUE, variableOf } from "./sat/trail.js";

const WORK_PER_BERTH = 8;

/** The berths of one length along one line, and the most ships that could lie there at once. */
interface Lane {
  readonly length: number;
  readonly line: number;
  readonly berths: readonly Berth[];
  readonly most: number;
}

const weighing = (weight: number, literals: readonly Literal[]): Term[] =>
  literals.map((literal) => ({ literal, weight }));

/**
 * The board as a formula for clause learning, which finds every solution in the end and can show that there are
 * no more. There is a variable for each cell, for each berth, and for each number of ships in a lane. The last kind
 * lets it learn that a line cannot hold some mix of lengths, wherever along it they lie.
 */
export class Learner {
  readonly #board: Bitboard;
  readonly #formula: Formula;
  readonly #solver: SatSolver;
  readonly #open: number[];
  #variables: number;
  /** By cell: the berths that cover it. */
  readonly #covering: Literal[][];

  /** Needs a settled board. */
  constructor(board: Bitboard, fleet: Fleet, meter: Meter) {
    const lanes = lanesOf(board, fleet);
    const cells = board.width * board.height;
    this.#board = board;
    this.#formula = new Formula(lanes.reduce((total, { berths, most }) => total + berths.length + most, cells));
    this.#open = board.unknownCells();
    this.#variables = cells;
    this.#covering = Array.from({ length: cells }, () => []);

    const choices = [...this.#open];
    const shipsByLength: Term[][] = fleet.count.map(() => []);
    const shipsByLine: Term[][] = Array.from({ length: board.lines }, () => []);
    for (const { length, line, berths, most } of lanes) {
      const taken = berths.map((berth) => this.#addBerth(berth));
      const ships = this.#addCounter(taken, most);
      shipsByLength[length].push(...weighing(1, ships));
      shipsByLine[line].push(...weighing(length, ships));
      choices.push(...ships.map(variableOf));
      meter.spend(WORK_PER_BERTH * berths.length);
    }
    for (const length of fleet.lengths) this.#exactly(shipsByLength[length], fleet.left[length]);
    for (let line = 1; line < board.lines; line++) {
      if (board.tally[line] === HIDDEN) continue;
      this.#exactly(weighing(1, this.#openAt(line, -1)), board.need(line));
      this.#formula.atMost(shipsByLine[line], board.tally[line]);
    }
    for (let row = 1; row <= board.height; row++) this.#addRow(row, fleet.unfinishedIn(row));
    this.#solver = new SatSolver(this.#formula, choices, cells);
  }

  /** Whether every solution has been excluded. */
  get isDone(): boolean {
    return this.#formula.isRefuted;
  }

  /** A solution that is not excluded, if one is found within the turn. */
  next(meter: Meter): Solution | undefined {
    if (!this.#solver.solve(meter)) return undefined;
    const board = this.#board;
    return supposing(board, () => {
      for (const cell of this.#open) board.mark(cell, this.#formula.trail.value[literalOf(cell)] === TRUE);
      return solutionWith(board, []);
    });
  }

  /** All solutions have as many ship cells, so any other lacks one of these. */
  exclude(solution: Solution): void {
    const ships = this.#open.filter((cell) => includes(this.#board, solution, { cell, isShip: true }));
    this.#solver.exclude(ships.map(literalOf));
  }

  /** That the unknown cells at these positions of a line are ship. */
  #openAt(line: number, mask: number): Literal[] {
    return this.#board.cellsAt(line, mask & this.#board.unknown[line]).map(literalOf);
  }

  #exactly(terms: readonly Term[], total: number): void {
    this.#formula.atMost(terms, total);
    this.#formula.atLeast(terms, total);
  }

  /** A ship in a berth makes its cells ship, and those around them water. */
  #addBerth(berth: Berth): Literal {
    const taken = literalOf(this.#variables++);
    const line = lineOf(berth);
    const hull = span(startOf(berth), lengthOf(berth));
    const wake = hull | beside(hull);
    for (const cell of this.#board.cellsAt(line, hull)) this.#covering[cell].push(taken);
    for (const ship of this.#openAt(line, hull)) this.#formula.implies(taken, ship);
    for (let near = line - 1; near <= line + 1; near++) {
      for (const ship of this.#openAt(near, near === line ? wake ^ hull : wake))
        this.#formula.implies(taken, not(ship));
    }
    return taken;
  }

  /** Returns literals which say that at least 1, 2 and so on of the berths are taken. */
  #addCounter(taken: readonly Literal[], most: number): Literal[] {
    const formula = this.#formula;
    const atLeast = Array.from({ length: most }, () => literalOf(this.#variables++));
    const terms = weighing(1, taken);
    for (const berth of taken) formula.implies(berth, atLeast[0]);
    formula.anyOf([not(atLeast[0]), ...taken]);
    for (let fewer = 1; fewer < most; fewer++) {
      const isShort = not(atLeast[fewer]);
      formula.implies(atLeast[fewer], atLeast[fewer - 1]);
      formula.atMost([...terms, { literal: isShort, weight: most - fewer }], most);
      formula.atLeast([...terms, { literal: isShort, weight: fewer + 1 }], fewer + 1);
    }
    if (most === 1) formula.atMost(terms, 1);
    return atLeast;
  }

  /** A ship cell lies in some berth, and has water at its corners. */
  #addRow(row: number, unfinished: number): void {
    const board = this.#board;
    for (const cell of board.cellsAt(row, unfinished)) this.#formula.anyOf(this.#covering[cell]);
    for (const cell of board.cellsAt(row, board.unknown[row])) {
      this.#formula.anyOf([not(literalOf(cell)), ...this.#covering[cell]]);
      const corners = this.#openAt(row + 1, beside(1 << board.columnOf(cell)));
      for (const ship of corners) this.#formula.implies(literalOf(cell), not(ship));
    }
  }
}

function lanesOf(board: Bitboard, fleet: Fleet): Lane[] {
  fleet.countFinished();
  const lanes: Lane[] = [];
  for (const length of fleet.lengths.filter((each) => fleet.left[each] > 0)) {
    const byLine: Berth[][] = Array.from({ length: board.lines }, () => []);
    for (const berth of fleet.listBerths(length)) byLine[lineOf(berth)].push(berth);
    for (const [line, berths] of byLine.entries()) {
      const most = Math.min(fleet.left[length], berths.length, (board.tally[line] / length) | 0);
      if (most > 0) lanes.push({ length, line, berths, most });
    }
  }
  return lanes;
}
