import { countBits } from "../../../common/bits.js";
import { HIDDEN } from "../board/bitboard.js";
import {
  type Deduction,
  diagonal,
  fleetCount,
  fullLength,
  mustGrow,
  noFit,
  onlyPlace,
  shape,
  sparePlaces,
  tally,
} from "../board/deductions.js";
import { supposing } from "../board/known.js";
import type { Inference, Reasoner } from "../board/reasoner.js";
import { spareIn, unfinishedShips } from "./choices.js";
import { starving } from "./patterns.js";
import { make } from "./proof.js";
import type { Way } from "./way.js";

/** How far a supposition is followed. It leaves the board where it got to, and returns the inferences made. */
export type Reach = (reasoner: Reasoner, way: Way) => Inference[];

/** The lines that the supposition itself fills get their water, and then the tallies and the fleet are checked. */
export const toFullLines: Reach = (reasoner) => {
  const { board, fleet } = reasoner;
  const chain: Inference[] = [];
  if (breaksAtSight(reasoner, chain)) return chain;
  for (let line = 1; line < board.lines; line++) {
    if (board.unknown[line] === 0 || board.need(line) !== 0) continue;
    tally(board, fleet, line);
    chain.push({ deduction: tally, subject: line });
  }
  if (chain.length > 0) breaksAtSight(reasoner, chain);
  return chain;
};

/** Of the two lines beside the supposition, one that has no cell to spare is filled, if that breaks a rule at sight. */
export const toNextLine: Reach = (reasoner, { line }) => {
  const chain: Inference[] = [];
  if (!breaksAtSight(reasoner, chain))
    [line - 1, line + 1].some((next) => cannotBeFilled(reasoner, chain, next, breaksAtSight));
  return chain;
};

/** The full lines get their water, and then any one line that has no cell to spare is filled, if that breaks a rule. */
export const toTightLine: Reach = (reasoner, way) => {
  const { board } = reasoner;
  const chain = toFullLines(reasoner, way);
  for (let line = 1; line < board.lines && !board.broken; line++) cannotBeFilled(reasoner, chain, line, breaksAtAll);
  return chain;
};

/** If filling a line that has no cell to spare fails the check, breaks the board and adds both links to the chain. */
function cannotBeFilled(reasoner: Reasoner, chain: Inference[], line: number, check: typeof breaksAtAll): boolean {
  const { board } = reasoner;
  if (board.unknown[line] === 0 || spareIn(board, line) !== 0) return false;
  const links = [{ deduction: tally, subject: line }];
  const breaks = supposing(board, () => {
    make(reasoner, links[0]);
    return check(reasoner, links);
  });
  if (!breaks) return false;
  board.fail();
  chain.push(...links);
  return true;
}

/** The full lines get their water, and then each ship that is left is looked for. */
export const toShipsLeft: Reach = (reasoner, way) => {
  const chain = toFullLines(reasoner, way);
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

/** A chain that breaks the board, with the ships placed before the lines are counted and every rule checked at each link. */
export function quickestBreak(reasoner: Reasoner): Inference[] | undefined {
  const { board, fleet } = reasoner;
  const chain: Inference[] = [];
  const infer = (deduction: Deduction, subject: number) => {
    const { version, broken } = board;
    if (!broken) make(reasoner, { deduction, subject });
    if (board.version === version) return;
    chain.push({ deduction, subject });
    breaksAtAll(reasoner, chain);
  };
  const inferOnLines = (deduction: Deduction, last = board.lines - 1) => {
    for (let line = last; line > 0; line--) if (board.unknown[line] !== 0) infer(deduction, line);
  };
  return supposing(board, () => {
    breaksAtAll(reasoner, chain);
    for (let made = -1; !board.broken && made < chain.length; ) {
      made = chain.length;
      for (const length of fleet.lengths) infer(onlyPlace, length);
      inferOnLines(tally);
      inferOnLines(starving);
      if (made < chain.length) continue;
      inferOnLines(fullLength);
      inferOnLines(noFit, board.height);
      for (const cell of unfinishedShips(board, fleet)) infer(mustGrow, cell);
      for (const piece of board.pieces.keys()) infer(shape, piece);
    }
    return board.broken ? chain : undefined;
  });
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
function breaksAtAll(reasoner: Reasoner, chain: Inference[]): boolean {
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
