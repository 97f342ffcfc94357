import { countBits } from "../../common/bits.js";
import type { Deadline } from "../../common/deadline.js";
import { groupBy } from "../../common/lists.js";
import { WATER } from "../rules/puzzle.js";
import { type Bitboard, HIDDEN } from "../solver/board/bitboard.js";
import { type Claim, settles } from "../solver/board/known.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import { tally } from "../techniques/easy.js";
import { nextStep, rungOf, SHORT_RUNGS } from "../techniques/index.js";
import type { Step } from "../techniques/technique.js";

/** The most that picking any unknown cell, and calling it ship or calling it water, may pass. */
const MOST_LUCK = 1 / 3;

/** A way to rank a cell by its row and column with no reasoning. It calls the highest ship, and the lowest water. */
type Hunch = (board: Bitboard, row: number, column: number) => number;

/** A hidden tally is taken to be a middling one. */
const shown = (count: number) => (count > HIDDEN / 2 ? 2 : count);
const densityOf = (board: Bitboard, line: number) => shown(board.need(line)) / countBits(board.unknown[line]);

const byTallies: Hunch = ({ tally }, row, column) => shown(tally[row]) + shown(tally[column]);
const byDensity: Hunch = (board, row, column) => densityOf(board, row) * densityOf(board, column);

/** The true answer for each unknown cell. */
const answersOn = (board: Bitboard, solution: readonly string[]): Claim[] =>
  board.unknownCells().map((cell) => ({ cell, isShip: solution[cell] !== WATER }));

/** Whether an answer would pass a drill of this step. It is the easiest step, so the rungs below it need no look. */
function passes(reasoner: Reasoner, { technique }: Step, claim: Claim, deadline: Deadline): boolean {
  const rungs = SHORT_RUNGS.slice(rungOf(technique)).filter(([{ level }]) => level === technique.level);
  return nextStep({ reasoner, deadline, claim }, rungs) !== undefined;
}

/** An answer that a hunch gives, and that would pass a drill of this step. */
export function rightHunch(reasoner: Reasoner, solution: readonly string[], step: Step, deadline: Deadline) {
  const { board } = reasoner;
  const answers = answersOn(board, solution);
  // To weigh what a line needs against its unknown cells is the very technique of counting it.
  const right = (step.technique === tally ? [byTallies] : [byTallies, byDensity]).flatMap((hunch) => {
    const ranks = answers.map(({ cell }) => hunch(board, board.rowOf(cell), board.columnLine(board.columnOf(cell))));
    return answers.filter(({ isShip }, index) => ranks[index] === (isShip ? Math.max : Math.min)(...ranks));
  });
  return (
    right.find((claim) => settles(step, claim)) ??
    [...new Set(right)].find((claim) => passes(reasoner, step, claim, deadline))
  );
}

/** Whether one mark would pass a drill on too many of the unknown cells. */
export function isOftenLucky(reasoner: Reasoner, solution: readonly string[], step: Step, deadline: Deadline) {
  const answers = answersOn(reasoner.board, solution);
  return [...groupBy(answers, ({ isShip }) => isShip).values()].some((alike) => {
    let excess = alike.length - MOST_LUCK * answers.length;
    return excess > 0 && alike.every((claim) => passes(reasoner, step, claim, deadline) || --excess > 0);
  });
}
