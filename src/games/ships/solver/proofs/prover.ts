import { sum } from "../../../common/lists.js";
import { type Claim, includes, type Known, knownOn, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { type Choice, isOfPlaces } from "./choices.js";
import { type Case, follow, linksOfCase, type Proof, trim } from "./proof.js";
import { quickestBreak } from "./reach.js";
import type { TriedChoice, TriedWay } from "./trying.js";
import { draws, inLine, trying, type Way } from "./way.js";

const cost = (cases: readonly Case[] | undefined) => (cases ? sum(cases.map(linksOfCase)) : Number.MAX_SAFE_INTEGER);

/** Whether a way to fill a line has the claimed mark outright, so that a reader need not try it. */
const grants = ({ board }: Reasoner, choice: Choice, way: Way, claim: Claim): boolean =>
  !isOfPlaces(choice) && draws(board, inLine(way), claim);

/** The fewest links that a proof of the claim could have. It is far quicker to work out than the proof. */
export function leastLinks(reasoner: Reasoner, triedChoice: TriedChoice, claim: Claim, isNested = false): number {
  const { choice, triedWays } = triedChoice;
  const floorOf = (tried: TriedWay): number => {
    const { board } = reasoner;
    if (!includes(board, tried.shown, claim)) return Infinity;
    if (draws(board, tried.way, claim)) return 1;
    // A nested way was tried under a supposition that is not on the board now, so its chain cannot be trimmed.
    if (tried.fails) return isNested ? 1 : linksOfCase(refutationOf(reasoner, tried));
    const bySplit = () => (tried.split ? 1 + leastLinks(reasoner, tried.split, claim, true) : Infinity);
    const whole = includes(board, tried.known, claim) ? 2 : bySplit();
    return tried.finer ? Math.min(whole, sum(tried.finer.map(floorOf))) : whole;
  };
  const floors = triedWays.map((tried) => (grants(reasoner, choice, tried.way, claim) ? 0 : floorOf(tried)));
  if (choice.need > 1) floors.sort((a, b) => b - a).fill(1, 0, choice.need - 1);
  return 1 + sum(floors);
}

/** The shortest proof of a claim that the tried ways allow. */
export function prove(reasoner: Reasoner, { choice, triedWays }: TriedChoice, claim: Claim): Proof | undefined {
  const granted = choice.ways.filter((way) => grants(reasoner, choice, way, claim));
  const options = triedWays
    .filter(({ way }) => !granted.includes(way))
    .map((tried) => ({ way: tried.way, cases: casesFor(reasoner, tried, claim) }));
  // The passed ways are too few for all the ships, so the costliest are left untried.
  const passed =
    choice.need === 1 ? [] : options.toSorted((a, b) => cost(b.cases) - cost(a.cases)).slice(0, choice.need - 1);
  const cases = allOf(options.filter((option) => !passed.includes(option)).map((option) => option.cases));
  return cases && { choice, cases, granted, passed: passed.map(({ way }) => way) };
}

const allOf = (parts: readonly (Case[] | undefined)[]): Case[] | undefined =>
  parts.every((part) => part !== undefined) ? parts.flat() : undefined;

/** The shorter of two treatments of a way: as one case, or as a case for each of its finer ways. */
function casesFor(reasoner: Reasoner, tried: TriedWay, claim: Claim): Case[] | undefined {
  const { board } = reasoner;
  if (!includes(board, tried.shown, claim)) return undefined;
  const { way } = tried;
  if (draws(board, way, claim)) return [{ way, chain: [], fails: false }];
  if (tried.fails) return [refutationOf(reasoner, tried)];
  const whole = trying(board, way, () => wholeCase(reasoner, tried, claim));
  if (!tried.finer || (whole && linksOfCase(whole) <= tried.finer.length)) return whole && [whole];
  const finer = allOf(tried.finer.map((each) => casesFor(reasoner, each, claim)));
  return whole && linksOfCase(whole) <= cost(finer) ? [whole] : finer;
}

/** With the way laid on the board: its chain, and a further choice if the chain alone does not bear out the claim. */
function wholeCase(reasoner: Reasoner, { way, chain, known, split: next }: TriedWay, claim: Claim): Case | undefined {
  if (includes(reasoner.board, known, claim))
    return { way, chain: trim(reasoner, chain, undefined, claim), fails: false };
  const split =
    next &&
    supposing(reasoner.board, () => {
      follow(reasoner, chain);
      return prove(reasoner, next, claim);
    });
  return (
    split && { way, chain: trim(reasoner, chain, split, claim), split, fails: split.cases.every(({ fails }) => fails) }
  );
}

/** A failing way with its chain trimmed. The order of inferences decides how far, so an open-ended chain is tried in two. */
export function refutationOf(
  reasoner: Reasoner,
  failed: Pick<TriedWay, "way" | "chain" | "isOpenEnded" | "refutation">,
): Case {
  const { way, chain, isOpenEnded } = failed;
  if (chain.length <= 1) return { way, chain, fails: true };
  failed.refutation ??= trying(reasoner.board, way, () => {
    const first = trim(reasoner, chain);
    const other = isOpenEnded && first.length > 1 && quickestBreak(reasoner);
    const second = other ? trim(reasoner, other) : first;
    return { way, chain: second.length < first.length ? second : first, fails: true };
  });
  return failed.refutation;
}

/** What every way that does not fail leaves known. Of a granted way, only its own line counts. */
export function shownBy(reasoner: Reasoner, { cases, granted }: Proof): Known {
  const { board } = reasoner;
  const shown = knownOn(board).fill(-1);
  const open = [
    ...cases.filter(({ fails }) => !fails),
    ...granted.map((way): Case => ({ way: inLine(way), chain: [], fails: false })),
  ];
  for (const { way, chain, split } of open) {
    const known = trying(board, way, () => {
      follow(reasoner, chain);
      return split ? shownBy(reasoner, split) : knownOn(board);
    });
    for (let index = 0; index < shown.length; index++) shown[index] &= known[index];
  }
  return shown;
}
