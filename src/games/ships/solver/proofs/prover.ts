import { sum } from "../../../common/lists.js";
import { type Claim, includes, type Known, knownOn, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { type Choice, isOfPlaces } from "./choices.js";
import { type Case, follow, linksOfCase, type Proof, trim } from "./proof.js";
import { quickestBreak } from "./reach.js";
import type { TriedChoice, TriedWay } from "./trying.js";
import { draws, lay, says, type Way } from "./way.js";

const cost = (cases: readonly Case[] | undefined) => (cases ? sum(cases.map(linksOfCase)) : Number.MAX_SAFE_INTEGER);

const grants = ({ board }: Reasoner, choice: Choice, way: Way, claim: Claim): boolean =>
  !isOfPlaces(choice) && says(board, way, claim);

/** The fewest links that a proof of the claim could have. It is far quicker to work out than the proof. */
export function leastLinks(
  reasoner: Reasoner,
  { choice, triedWays }: TriedChoice,
  claim: Claim,
  isNested = false,
): number {
  const floorOf = (tried: TriedWay): number => {
    const { board } = reasoner;
    if (!includes(board, tried.shown, claim)) return Infinity;
    if (draws(board, tried.way, claim)) return 1;
    // A nested way was tried under a supposition that is not on the board now, so its chain cannot be trimmed.
    if (tried.fails) return isNested ? 1 : linksOfCase(refuted(reasoner, tried));
    const whole = includes(board, tried.known, claim)
      ? 2
      : tried.split
        ? 1 + leastLinks(reasoner, tried.split, claim, true)
        : Infinity;
    return tried.finer ? Math.min(whole, sum(tried.finer.map(floorOf))) : whole;
  };
  const floors = triedWays.map((tried) => (grants(reasoner, choice, tried.way, claim) ? 0 : floorOf(tried)));
  if (choice.need > 1) floors.sort((a, b) => b - a).fill(1, 0, choice.need - 1);
  return 1 + sum(floors);
}

function refuted(reasoner: Reasoner, tried: TriedWay): Case {
  tried.refutation ??= refutationOf(reasoner, tried, tried.isOpenEnded);
  return tried.refutation;
}

/** The shortest proof of a claim that the tried ways allow. */
export function prove(reasoner: Reasoner, { choice, triedWays }: TriedChoice, claim: Claim): Proof | undefined {
  const isGranted = ({ way }: TriedWay) => grants(reasoner, choice, way, claim);
  const options = triedWays
    .filter((tried) => !isGranted(tried))
    .map((tried) => ({ way: tried.way, cases: casesFor(reasoner, tried, claim) }));
  const passed =
    choice.need === 1 ? [] : options.toSorted((a, b) => cost(b.cases) - cost(a.cases)).slice(0, choice.need - 1);
  const cases = allOf(options.filter((option) => !passed.includes(option)).map((option) => option.cases));
  return (
    cases && {
      choice,
      cases,
      granted: triedWays.filter(isGranted).map(({ way }) => way),
      passed: passed.map(({ way }) => way),
    }
  );
}

const allOf = (parts: readonly (Case[] | undefined)[]): Case[] | undefined =>
  parts.every((part) => part !== undefined) ? parts.flat() : undefined;

/** The shorter of two treatments of a way: as one case, or as a case for each of its finer ways. */
function casesFor(reasoner: Reasoner, tried: TriedWay, claim: Claim): Case[] | undefined {
  const { board } = reasoner;
  if (!includes(board, tried.shown, claim)) return undefined;
  const { way } = tried;
  if (draws(board, way, claim)) return [{ way, chain: [], fails: false }];
  if (tried.fails) return [refuted(reasoner, tried)];
  board.save();
  lay(board, way);
  let whole: Case | undefined;
  if (includes(board, tried.known, claim))
    whole = { way, chain: trim(reasoner, tried.chain, undefined, claim), fails: false };
  else if (tried.split) whole = splitCase(reasoner, tried, tried.split, claim);
  board.restore();
  if (!tried.finer || (whole && linksOfCase(whole) <= tried.finer.length)) return whole && [whole];
  const finer = allOf(tried.finer.map((each) => casesFor(reasoner, each, claim)));
  return whole && linksOfCase(whole) <= cost(finer) ? [whole] : finer;
}

function splitCase(reasoner: Reasoner, { way, chain }: TriedWay, next: TriedChoice, claim: Claim): Case | undefined {
  reasoner.board.save();
  follow(reasoner, chain);
  const split = prove(reasoner, next, claim);
  reasoner.board.restore();
  return (
    split && { way, chain: trim(reasoner, chain, split, claim), split, fails: split.cases.every(({ fails }) => fails) }
  );
}

/** A failing way with its chain trimmed. The order of inferences decides how far, so an open-ended chain is tried in two. */
export function refutationOf(
  reasoner: Reasoner,
  { way, chain }: Pick<TriedWay, "way" | "chain">,
  isOpenEnded = true,
): Case {
  if (chain.length <= 1) return { way, chain, fails: true };
  return supposing(reasoner.board, () => {
    lay(reasoner.board, way);
    const first = trim(reasoner, chain);
    const other = isOpenEnded && first.length > 1 && quickestBreak(reasoner);
    const second = other ? trim(reasoner, other) : first;
    return { way, chain: second.length < first.length ? second : first, fails: true };
  });
}

/** What every way that does not fail leaves known. Of a granted way, only its own line counts. */
export function shownBy(reasoner: Reasoner, { cases, granted }: Proof): Known {
  const { board } = reasoner;
  const shown = knownOn(board).fill(-1);
  const open = [
    ...cases.filter(({ fails }) => !fails),
    ...granted.map((way): Case => ({ way: { ...way, flank: 0 }, chain: [], fails: false })),
  ];
  for (const { way, chain, split } of open) {
    board.save();
    lay(board, way);
    follow(reasoner, chain);
    const known = split ? shownBy(reasoner, split) : knownOn(board);
    board.restore();
    for (let index = 0; index < shown.length; index++) shown[index] &= known[index];
  }
  return shown;
}
