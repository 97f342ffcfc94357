import { countBits } from "../../bits.js";
import { HIDDEN } from "./bitboard.js";
import { spareIn, unfinishedShips } from "./choices.js";
import { type Deduction, diagonal, fleetCount, mustGrow, onlyPlace, sparePlaces, tally } from "./deductions.js";
import { starving } from "./patterns.js";
import { make } from "./proof.js";
import type { Inference, Reasoner } from "./reasoner.js";

/** How far a supposition is followed. It leaves the board where it got to, and returns the inferences made. */
export type Reach = (reasoner: Reasoner) => Inference[];

/** The lines that the supposition itself fills get their water, and nothing more is drawn. */
export const toFullLines: Reach = (reasoner) => completeLines(reasoner, false);

/** The lines that it leaves with no cell to spare get their ship cells too. */
export const toTightLines: Reach = (reasoner) => completeLines(reasoner, true);

/** After that, each ship that is left is looked for. */
export const toShipsLeft: Reach = (reasoner) => {
  const chain = toTightLines(reasoner);
  breaksAtAll(reasoner, chain);
  return chain;
};

/** Everything that follows by single inferences. */
export const toTheEnd: Reach = (reasoner) => {
  const chain: Inference[] = [];
  if (breaksAtSight(reasoner, chain)) return chain;
  reasoner.trail = chain;
  settleDirectly(reasoner);
  reasoner.trail = undefined;
  return chain.filter(({ deduction }) => deduction !== diagonal);
};

function completeLines(reasoner: Reasoner, takesTightLines: boolean): Inference[] {
  const { board } = reasoner;
  const chain: Inference[] = [];
  if (breaksAtSight(reasoner, chain)) return chain;
  const completed: Inference[] = [];
  for (let line = 1; line < board.lines; line++) {
    if (board.unknown[line] === 0) continue;
    if (board.need(line) === 0 || (takesTightLines && spareIn(board, line) === 0))
      completed.push({ deduction: tally, subject: line });
  }
  for (const inference of completed) {
    make(reasoner, inference);
    chain.push(inference);
    if (board.broken) return chain;
  }
  if (chain.length > 0) breaksAtSight(reasoner, chain);
  return chain;
}

/** Makes every single inference, and says whether the board held. */
export function settleDirectly(reasoner: Reasoner): boolean {
  while (reasoner.settle() && starveLines(reasoner));
  return !reasoner.board.broken;
}

/** Says whether it changed the board. */
function starveLines({ board, fleet, trail }: Reasoner): boolean {
  const before = board.version;
  for (let line = 1; line < board.lines; line++) {
    const { version } = board;
    if (board.unknown[line] !== 0) starving(board, fleet, line);
    if (board.version !== version) trail?.push({ deduction: starving, subject: line });
  }
  return board.version !== before;
}

/** If a tally or the fleet's count is plainly not kept to, breaks the board by adding that inference to the chain. */
function breaksAtSight(reasoner: Reasoner, chain: Inference[]): boolean {
  const { board, fleet } = reasoner;
  if (board.broken) return true;
  for (let line = 1; line < board.lines; line++) {
    const need = board.need(line);
    const isMissed = need < 0 || (need > countBits(board.unknown[line]) && board.tally[line] !== HIDDEN);
    if (isMissed) return breaksBy(reasoner, chain, tally, line);
  }
  fleet.countFinished();
  return fleet.surplus !== 0 && breaksBy(reasoner, chain, fleetCount, 0);
}

/** The same, also if a ship has no place, or a ship cell no ship. */
export function breaksAtAll(reasoner: Reasoner, chain: Inference[]): boolean {
  const { board, fleet } = reasoner;
  return (
    breaksAtSight(reasoner, chain) ||
    fleet.lengths.some(
      (length) => sparePlaces(board, fleet, length) < 0 && breaksBy(reasoner, chain, onlyPlace, length),
    ) ||
    unfinishedShips(board, fleet).some((cell) => !fleet.canCover(cell) && breaksBy(reasoner, chain, mustGrow, cell))
  );
}

function breaksBy(reasoner: Reasoner, chain: Inference[], deduction: Deduction, subject: number): true {
  deduction(reasoner.board, reasoner.fleet, subject);
  chain.push({ deduction, subject });
  return true;
}
