import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import type { Clues } from "../rules/puzzle.js";
import { includes } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import type { Witnesses } from "../solver/search/witnesses.js";
import type { Repair } from "./repair.js";

/** So many solutions are counted, if that is quick. */
const MOST_COUNTED = 200;
/** In deadline checks: the counting, and the asking whether other cells can differ. */
const COUNT_EFFORT = 30;
const OPEN_EFFORT = 40;
/** A puzzle whose repair is longer than this has so many solutions that they are neither counted nor compared. */
const LONGEST_TO_COMPARE = 3;

/** How a puzzle's several solutions differ. */
export interface Spread {
  /** How many there are, if all were found. */
  readonly count?: number;
  /** The cells that are ship in one and water in another, and unless that is exact, some that are still in doubt. */
  readonly open: readonly number[];
  readonly isOpenExact: boolean;
}

export function spreadOf(clues: Clues, witnesses: Witnesses, { givens }: Repair, deadline: Deadline): Spread {
  const reasoner = Reasoner.of(clues);
  const { board } = reasoner;
  reasoner.readClues();
  reasoner.settle();
  const areFew = givens.length <= LONGEST_TO_COMPARE;
  const { solutions, isAll } = witnesses.sample(
    reasoner,
    areFew ? MOST_COUNTED : 0,
    afterChecks(COUNT_EFFORT, deadline),
  );
  const isSpent = afterChecks(areFew ? OPEN_EFFORT : 0, deadline);
  let isOpenExact = true;
  const open = board.unknownCells().filter((cell) => {
    const claim = { cell, isShip: !includes(board, solutions[0], { cell, isShip: true }) };
    if (solutions.some((solution) => includes(board, solution, claim))) return true;
    if (isAll) return false;
    const rival = isSpent() ? undefined : witnesses.completeWith(reasoner, [claim], isSpent);
    isOpenExact &&= rival !== undefined;
    return rival !== null;
  });
  return { count: isAll ? solutions.length : undefined, open, isOpenExact };
}
