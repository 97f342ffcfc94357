import { type Known, knownOn } from "../board/known.js";
import type { Inference, Reasoner } from "../board/reasoner.js";
import type { Choice } from "./choices.js";
import type { Case } from "./proof.js";
import { type Reach, toTheEnd } from "./reach.js";
import { lay, type Way } from "./way.js";

/** What came of supposing one way of a choice. */
export interface TriedWay {
  readonly way: Way;
  readonly chain: readonly Inference[];
  /** Whether the chain was free to use any inference, in which case another order may give a shorter one. */
  readonly isOpenEnded: boolean;
  /** Whether the chain broke the board, and if not, what it left known. */
  readonly fails: boolean;
  readonly known: Known;
  /** What is known once the finer ways, or those of a further choice, have been gone through too. */
  readonly shown: Known;
  readonly finer?: readonly TriedWay[];
  readonly split?: TriedChoice;
  /** If it fails, the shortest case that shows so, once that has been worked out. */
  refutation?: Case;
}

/** A choice with its ways tried. */
export interface TriedChoice {
  readonly choice: Choice;
  readonly triedWays: readonly TriedWay[];
  /** What holds whichever ways are right. */
  readonly shown: Known;
}

/** How the ways of a choice are tried. */
export interface Method {
  readonly reach: Reach;
  /** The choice to go on to in each way, if any. */
  readonly next?: (reasoner: Reasoner) => Choice | undefined;
}

/** Tries a choice's ways. It gives up as soon as they can agree on nothing that is not `known`. */
export function tryChoice(reasoner: Reasoner, choice: Choice, method: Method, known: Known): TriedChoice | undefined {
  const { ways, need } = choice;
  const triedWays: TriedWay[] = [];
  // `allBut[n]` is what holds in all the ways so far, with at most n exceptions. Since `need` ways are right, what
  // has fewer exceptions than that holds in a right way, and so is true.
  const allBut: number[][] = [];
  for (let missing = 0; missing < need; missing++) allBut.push(new Array(known.length).fill(-1));
  const shown = allBut[need - 1];
  for (const way of ways) {
    const tried = tryWay(reasoner, choice, way, method);
    triedWays.push(tried);
    if (tried.fails) continue;
    let news = 0;
    for (let index = 0; index < known.length; index++) {
      for (let missing = need - 1; missing > 0; missing--)
        allBut[missing][index] &= tried.shown[index] | allBut[missing - 1][index];
      allBut[0][index] &= tried.shown[index];
      news |= shown[index] & ~known[index];
    }
    if (news === 0) return undefined;
  }
  return { choice, triedWays, shown };
}

function tryWay(reasoner: Reasoner, { chooser, subject }: Choice, way: Way, method: Method): TriedWay {
  const { board } = reasoner;
  const chain: Inference[] = [];
  board.save();
  lay(board, way);
  method.reach(reasoner, chain, way);
  const [fails, known] = [board.broken, knownOn(board)];
  const next = fails || way.finer.length > 0 ? undefined : method.next?.(reasoner);
  const split = next && tryChoice(reasoner, next, { reach: method.reach }, known);
  board.restore();
  const hasFiner = !fails && way.finer.length > 0;
  const finer = hasFiner
    ? tryChoice(reasoner, { chooser, subject, need: 1, ways: way.finer }, method, known)
    : undefined;
  const shown = (finer ?? split)?.shown ?? known;
  return { way, chain, isOpenEnded: method.reach === toTheEnd, fails, known, shown, finer: finer?.triedWays, split };
}
