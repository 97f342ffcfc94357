import { countBits, lowestBit } from "../../../common/bits.js";
import { type Bitboard, HIDDEN } from "../board/bitboard.js";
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

/** How far a way is followed once it is laid. It leaves the board where it got to, and adds each inference to the chain. */
export type Reach = (reasoner: Reasoner, chain: Inference[], way: Way) => void;

/** The lines that the way itself fills get their water, and then the tallies and the fleet are checked. */
export function toFullLines(reasoner: Reasoner, chain: Inference[]): void {
  const { board } = reasoner;
  if (breaksAtSight(reasoner, chain)) return;
  for (let line = tightAfter(board, 0); line !== 0; line = tightAfter(board, line)) {
    if (board.need(line) === 0) reasoner.infer(tally, line, chain);
  }
  if (chain.length > 0) breaksAtSight(reasoner, chain);
}

/** Of the two lines beside the way, one that has no cell to spare is filled, if that breaks a rule at sight. */
export function toNextLine(reasoner: Reasoner, chain: Inference[], { line }: Way): void {
  if (breaksAtSight(reasoner, chain)) return;
  for (const next of [line - 1, line + 1]) fillIfThatBreaks(reasoner, chain, next, breaksAtSight);
}

/** The full lines get their water, and then any one line that has no cell to spare is filled, if that breaks a rule. */
export function toTightLine(reasoner: Reasoner, chain: Inference[]): void {
  const { board } = reasoner;
  toFullLines(reasoner, chain);
  for (let line = tightAfter(board, 0); line !== 0; line = tightAfter(board, line)) {
    fillIfThatBreaks(reasoner, chain, line, breaksAtAll);
  }
}

function fillIfThatBreaks(reasoner: Reasoner, chain: Inference[], line: number, breaks: typeof breaksAtAll): void {
  const { board } = reasoner;
  if (board.broken || board.unknown[line] === 0 || spareIn(board, line) !== 0) return;
  const links = [{ deduction: tally, subject: line }];
  const isBroken = supposing(board, () => {
    make(reasoner, links[0]);
    return breaks(reasoner, links);
  });
  if (!isBroken) return;
  board.fail();
  chain.push(...links);
}

/** The full lines get their water, and then each ship that is left is looked for. */
export function toShipsLeft(reasoner: Reasoner, chain: Inference[]): void {
  toFullLines(reasoner, chain);
  if (!reasoner.board.broken) lacksRoom(reasoner, chain);
}

/** Everything that follows by single inferences. Water at the corners is no link, since it is drawn with its ship cell. */
export function toTheEnd(reasoner: Reasoner, chain: Inference[]): void {
  if (breaksAtSight(reasoner, chain)) return;
  for (const link of traced(reasoner, settleDirectly)) if (link.deduction !== diagonal) chain.push(link);
}

/** The inferences that the reasoner makes in some work. */
export function traced(reasoner: Reasoner, work: (reasoner: Reasoner) => void): Inference[] {
  const trail: Inference[] = [];
  reasoner.trail = trail;
  work(reasoner);
  reasoner.trail = undefined;
  return trail;
}

/** A chain that breaks the board, with the ships placed before the lines are counted and every rule checked at each link. */
export function quickestBreak(reasoner: Reasoner): Inference[] | undefined {
  const { board, fleet } = reasoner;
  const chain: Inference[] = [];
  const link = (deduction: Deduction, subject: number) => {
    const { version, broken } = board;
    if (!broken) make(reasoner, { deduction, subject });
    if (board.version === version) return;
    chain.push({ deduction, subject });
    breaksAtAll(reasoner, chain);
  };
  const linkLines = (deduction: Deduction, last = board.lines - 1) => {
    for (let line = last; line > 0; line--) if (board.unknown[line] !== 0) link(deduction, line);
  };
  return supposing(board, () => {
    breaksAtAll(reasoner, chain);
    for (let made = -1; !board.broken && made < chain.length; ) {
      made = chain.length;
      for (const length of fleet.lengths) link(onlyPlace, length);
      linkLines(tally);
      linkLines(starving);
      if (made < chain.length) continue;
      linkLines(fullLength);
      linkLines(noFit, board.height);
      for (const cell of unfinishedShips(board, fleet)) link(mustGrow, cell);
      for (const piece of board.pieces.keys()) link(shape, piece);
    }
    return board.broken ? chain : undefined;
  });
}

/** Makes every single inference, and says whether the board held. */
export function settleDirectly(reasoner: Reasoner): boolean {
  const { board } = reasoner;
  while (reasoner.settle()) {
    const { version } = board;
    for (let line = 1; line < board.lines; line++) {
      if (board.unknown[line] !== 0) reasoner.infer(starving, line);
    }
    if (board.version === version) return true;
  }
  return false;
}

/** If a tally or the fleet's count is plainly not kept to, breaks the board by adding that inference to the chain. */
function breaksAtSight(reasoner: Reasoner, chain: Inference[]): boolean {
  const { board, fleet } = reasoner;
  if (board.broken) return true;
  for (let line = tightAfter(board, 0); line !== 0; line = tightAfter(board, line)) {
    const need = board.need(line);
    const isMissed = need < 0 || (need > countBits(board.unknown[line]) && board.tally[line] !== HIDDEN);
    if (isMissed) return reasoner.infer(tally, line, chain);
  }
  fleet.countFinished();
  return fleet.surplus !== 0 && reasoner.infer(fleetCount, 0, chain);
}

/** The same if a ship has no place, or a ship cell no ship. */
function lacksRoom(reasoner: Reasoner, chain: Inference[]): boolean {
  const { board, fleet } = reasoner;
  for (const length of fleet.lengths) {
    if (sparePlaces(board, fleet, length) < 0) return reasoner.infer(onlyPlace, length, chain);
  }
  for (let row = 1; row <= board.height; row++) {
    const stranded = board.exceptDown(row, fleet.unfinishedIn(row) & ~fleet.covered[row], fleet.covered);
    if (stranded !== 0) return reasoner.infer(mustGrow, board.cellAt(row, lowestBit(stranded)), chain);
  }
  return false;
}

const breaksAtAll = (reasoner: Reasoner, chain: Inference[]): boolean =>
  breaksAtSight(reasoner, chain) || lacksRoom(reasoner, chain);

/** The next line whose tally has something to say, or 0. Only one that has changed since the board was settled can. */
function tightAfter(board: Bitboard, after: number): number {
  for (let rest = board.isRow(after) ? board.staleRows & (-2 << after) : 0; rest !== 0; rest &= rest - 1) {
    if (board.isTight(lowestBit(rest))) return lowestBit(rest);
  }
  const column = board.isRow(after) ? 0 : board.positionOf(after);
  for (let rest = board.staleColumns & (-2 << column); rest !== 0; rest &= rest - 1) {
    if (board.isTight(board.columnLine(lowestBit(rest)))) return board.columnLine(lowestBit(rest));
  }
  return 0;
}
