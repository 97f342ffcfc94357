import { lowestBit } from "../../../common/bits.js";
import { sum } from "../../../common/lists.js";
import { diagonal } from "../board/deductions.js";
import { type Claim, isBorneOut, supposing } from "../board/known.js";
import type { Inference, Reasoner } from "../board/reasoner.js";
import type { Choice } from "./choices.js";
import { areSameWays, trying, type Way } from "./way.js";

/** Goes through enough of a choice's ways that one of them must be right. Each fails, or bears out a claim. */
export interface Proof {
  readonly choice: Choice;
  readonly cases: readonly Case[];
  /** The ways to fill a line that mark the claimed cell just as claimed. They need not be tried. */
  readonly granted: readonly Way[];
  /** The places that are not tried. They are too few for all the ships, so a ship lies in one that is. */
  readonly passed: readonly Way[];
}

/** One way, and what follows from it: a chain of inferences, which may end in a further choice. */
export interface Case {
  readonly way: Way;
  readonly chain: readonly Inference[];
  readonly split?: Proof;
  readonly fails: boolean;
  /** Set, with no chain, if the way is known to fail: to the number of the step that showed it, or to `ABOVE`. */
  readonly cited?: number;
}

/** Cites an earlier case of the same proof. */
export const ABOVE = 0;

export const linksOfCase = ({ chain, split }: Case): number => 1 + chain.length + (split ? linksOf(split) : 0);

/** A link for the choice, for each way that is drawn or listed, and for each inference. Cited ways share one. */
export function linksOf({ choice, cases, passed }: Proof): number {
  const argued = cases.filter(({ cited }) => cited === undefined);
  const remarks = Number(choice.omitsLongRuns === true) + Number(argued.length < cases.length);
  return 1 + remarks + passed.length + sum(argued.map(linksOfCase));
}

/** In a chain, as in a way, a ship cell is drawn with the water at its corners. */
export function make({ board, fleet }: Reasoner, { deduction, subject }: Inference): void {
  const stale = board.staleRows;
  board.staleRows = 0;
  deduction(board, fleet, subject);
  for (let rest = board.staleRows; rest !== 0 && !board.broken; rest &= rest - 1)
    diagonal(board, fleet, lowestBit(rest));
  board.staleRows |= stale;
}

export function follow(reasoner: Reasoner, chain: readonly Inference[]): void {
  for (let link = 0; link < chain.length && !reasoner.board.broken; link++) make(reasoner, chain[link]);
}

/** Follows a chain, and says whether it, or the split after it, breaks the board or bears out the claim. */
function reaches(reasoner: Reasoner, chain: readonly Inference[], split?: Proof, claim?: Claim): boolean {
  const { board } = reasoner;
  follow(reasoner, chain);
  return board.broken || isBorneOut(board, claim) || (split !== undefined && stands(reasoner, split, claim));
}

/** Whether a proof that was found on another board holds on this one. */
export function stands(reasoner: Reasoner, { choice, cases }: Proof, claim?: Claim): boolean {
  const now = choice.chooser(reasoner.board, reasoner.fleet, choice.subject, choice.ways.length);
  if (now?.need !== choice.need || now.omitsLongRuns !== choice.omitsLongRuns || !areSameWays(now.ways, choice.ways))
    return false;
  return cases.every(
    ({ way, chain, split, fails, cited }) =>
      cited !== undefined ||
      trying(reasoner.board, way, () => reaches(reasoner, chain, split, fails ? undefined : claim)),
  );
}

/** With a way laid on the board, drops each inference that its end does not need, from the last to the first. */
export function trim(reasoner: Reasoner, chain: readonly Inference[], split?: Proof, claim?: Claim): Inference[] {
  const { board } = reasoner;
  let made = 0;
  for (; made < chain.length && !board.broken && !isBorneOut(board, claim); made++) {
    board.save();
    make(reasoner, chain[made]);
  }
  const kept: Inference[] = [];
  while (made-- > 0) {
    board.restore();
    if (!supposing(board, () => reaches(reasoner, kept, split, claim))) kept.unshift(chain[made]);
  }
  return kept;
}
