import { type Claim, everythingBut, type Known, knownOn } from "../board/known.js";
import type { Inference, Reasoner } from "../board/reasoner.js";
import type { Choice } from "./choices.js";
import type { Case } from "./proof.js";
import { type Reach, toTheEnd } from "./reach.js";
import { lay, type Way } from "./way.js";

/** What came of supposing a way. */
export interface Trial {
  readonly way: Way;
  readonly chain: readonly Inference[];
  readonly isOpenEnded: boolean;
  /** Whether the chain broke the board, and if not, what it left known. */
  readonly fails: boolean;
  readonly known: Known;
  /** What is known once the finer ways, or those of a further choice, have been gone through too. */
  shown: Known;
  finer?: readonly Trial[];
  split?: Survey;
  /** If it fails, the shortest case that shows so, once that has been worked out. */
  refutation?: Case;
}

/** A choice with its ways tried. */
export interface Survey {
  readonly choice: Choice;
  readonly trials: readonly Trial[];
  /** What holds whichever ways are right. */
  readonly shown: Known;
}

/** How the ways of a choice are tried. */
export interface Method {
  readonly reach: Reach;
  /** The choice to go on to in each way, if any. */
  readonly next?: (reasoner: Reasoner) => Choice | undefined;
  /** The refutation of a way, if one is at hand. */
  readonly recall?: (way: Way) => Case | undefined;
}

/** Tries a choice's ways. It gives up as soon as they can agree on nothing new, or not on the claim. */
export function survey(reasoner: Reasoner, choice: Choice, method: Method, claim?: Claim): Survey | undefined {
  const tried = tryAll(
    reasoner,
    choice.ways,
    choice.need,
    method,
    claim ? everythingBut(reasoner.board, claim) : knownOn(reasoner.board),
  );
  return tried && { choice, ...tried };
}

function tryAll(reasoner: Reasoner, ways: readonly Way[], need: number, method: Method, known: Known) {
  const trials: Trial[] = [];
  // What all of the ways so far show, all but one, and so on. One of any `ways.length - need + 1` is right.
  const allBut: number[][] = [];
  for (let missing = 0; missing < need; missing++) allBut.push(known.map(() => -1));
  const shown = allBut[need - 1];
  for (const way of ways) {
    const trial = tryWay(reasoner, way, method);
    trials.push(trial);
    let news = 0;
    for (let index = 0; index < known.length; index++) {
      for (let missing = need - 1; missing > 0; missing--)
        allBut[missing][index] &= trial.shown[index] | allBut[missing - 1][index];
      allBut[0][index] &= trial.shown[index];
      news |= shown[index] & ~known[index];
    }
    if (news === 0) return undefined;
  }
  return { trials, shown };
}

function tryWay(reasoner: Reasoner, way: Way, method: Method): Trial {
  const { board } = reasoner;
  const refutation = method.recall?.(way);
  board.save();
  if (refutation) board.fail();
  else lay(board, way);
  const chain = refutation ? [] : method.reach(reasoner, way);
  const known = knownOn(board);
  const trial: Trial = {
    way,
    chain,
    fails: board.broken,
    known,
    shown: known,
    refutation,
    isOpenEnded: method.reach === toTheEnd,
  };
  const next = board.broken || way.finer.length > 0 ? undefined : method.next?.(reasoner);
  trial.split = next && survey(reasoner, next, { reach: method.reach });
  board.restore();
  const finer = trial.fails || way.finer.length === 0 ? undefined : tryAll(reasoner, way.finer, 1, method, known);
  trial.finer = finer?.trials;
  trial.shown = (finer ?? trial.split)?.shown ?? known;
  return trial;
}
