import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import type { Technique } from "../../contract/technique.js";
import { WATER } from "../rules/puzzle.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import { HIDDEN } from "../solver/board/bitboard.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { tally } from "../techniques/easy.js";
import { stepProving } from "./assess.js";

/** The most that picking any unknown cell, and calling it ship or calling it water, may pass. */
const MOST_LUCK = 1 / 3;

/** A way to rank a cell by its row and column with no reasoning. It calls the highest ship, and the lowest water. */
type Hunch = (board: Bitboard, row: number, column: number) => number;

/** A hidden tally is taken to be a middling one. */
const shown = (count: number) => (count > HIDDEN / 2 ? 2 : count);
const densityOf = (board: Bitboard, line: number) => shown(board.need(line)) / countBits(board.unknown[line]);

const byTallies: Hunch = ({ tally }, row, column) => shown(tally[row]) + shown(tally[column]);
const byDensity: Hunch = (board, row, column) => densityOf(board, row) * densityOf(board, column);

/** Whether a drill of a technique could be passed by a hunch, or too often by luck. */
export function yieldsToHunch(
  reasoner: Reasoner,
  solution: readonly string[],
  technique: Technique,
  deadline: Deadline,
): boolean {
  const { board } = reasoner;
  const unknown = board.unknownCells();
  const passes = (isShip: boolean) => (cell: number) =>
    (solution[cell] !== WATER) === isShip &&
    stepProving(reasoner, { cell, isShip }, technique.level, deadline) !== undefined;
  const finds = (hunch: Hunch) => {
    const ranks = unknown.map((cell) => hunch(board, board.rowOf(cell), board.columnLine(board.columnOf(cell))));
    const ranked = (rank: number) => unknown.filter((_, index) => ranks[index] === rank);
    return ranked(Math.min(...ranks)).some(passes(false)) || ranked(Math.max(...ranks)).some(passes(true));
  };
  // To weigh what a line needs against its unknown cells is the very technique of counting it.
  const hunches = technique === tally ? [byTallies] : [byTallies, byDensity];
  return (
    hunches.some(finds) ||
    [false, true].some((isShip) => unknown.filter(passes(isShip)).length > MOST_LUCK * unknown.length)
  );
}
