import { sum } from "../../../common/lists.js";
import { type Claim, includes, type Known, knownOn, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { type Choice, isOfPlaces } from "./choices.js";
import { type Case, follow, linksOfCase, type Proof, trim } from "./proof.js";
import { quickestBreak } from "./reach.js";
import type { Survey, Trial } from "./survey.js";
import { draws, lay, says, type Way } from "./way.js";

const cost = (cases: readonly Case[] | undefined) => (cases ? sum(cases.map(linksOfCase)) : Number.MAX_SAFE_INTEGER);

const grants = ({ board }: Reasoner, choice: Choice, way: Way, claim: Claim): boolean =>
  !isOfPlaces(choice) && says(board, way, claim);

/** A floor under the links of a proof, which costs far less than the proof. */
export function leastLinks(reasoner: Reasoner, { choice, trials }: Survey, claim: Claim, isNested = false): number {
  const floorOf = (trial: Trial): number => {
    const { board } = reasoner;
    if (!includes(board, trial.shown, claim)) return Infinity;
    if (draws(board, trial.way, claim)) return 1;
    // A nested trial was made on another board, so it cannot be refuted on this one.
    if (trial.fails) return isNested ? 1 : linksOfCase(refuted(reasoner, trial));
    const whole = includes(board, trial.known, claim)
      ? 2
      : trial.split
        ? 1 + leastLinks(reasoner, trial.split, claim, true)
        : Infinity;
    return trial.finer ? Math.min(whole, sum(trial.finer.map(floorOf))) : whole;
  };
  const floors = trials.map((trial) => (grants(reasoner, choice, trial.way, claim) ? 0 : floorOf(trial)));
  if (choice.need > 1) floors.sort((a, b) => b - a).fill(1, 0, choice.need - 1);
  return 1 + sum(floors);
}

function refuted(reasoner: Reasoner, trial: Trial): Case {
  trial.refutation ??= refutationOf(reasoner, trial, trial.isOpenEnded);
  return trial.refutation;
}

/** The shortest proof of a claim that a survey holds. */
export function prove(reasoner: Reasoner, { choice, trials }: Survey, claim: Claim): Proof | undefined {
  const isGranted = ({ way }: Trial) => grants(reasoner, choice, way, claim);
  const options = trials
    .filter((trial) => !isGranted(trial))
    .map((trial) => ({ way: trial.way, cases: casesFor(reasoner, trial, claim) }));
  const passed =
    choice.need === 1 ? [] : options.toSorted((a, b) => cost(b.cases) - cost(a.cases)).slice(0, choice.need - 1);
  const cases = allOf(options.filter((option) => !passed.includes(option)).map((option) => option.cases));
  return (
    cases && {
      choice,
      cases,
      granted: trials.filter(isGranted).map(({ way }) => way),
      passed: passed.map(({ way }) => way),
    }
  );
}

const allOf = (parts: readonly (Case[] | undefined)[]): Case[] | undefined =>
  parts.every((part) => part !== undefined) ? parts.flat() : undefined;

/** The cheapest way to deal with a trial: as one case, or as its finer ways. */
function casesFor(reasoner: Reasoner, trial: Trial, claim: Claim): Case[] | undefined {
  const { board } = reasoner;
  if (!includes(board, trial.shown, claim)) return undefined;
  const { way } = trial;
  if (draws(board, way, claim)) return [{ way, chain: [], fails: false }];
  if (trial.fails) return [refuted(reasoner, trial)];
  board.save();
  lay(board, way);
  let whole: Case | undefined;
  if (includes(board, trial.known, claim))
    whole = { way, chain: trim(reasoner, trial.chain, undefined, claim), fails: false };
  else if (trial.split) whole = splitCase(reasoner, trial, trial.split, claim);
  board.restore();
  if (!trial.finer || (whole && linksOfCase(whole) <= trial.finer.length)) return whole && [whole];
  const finer = allOf(trial.finer.map((each) => casesFor(reasoner, each, claim)));
  return whole && linksOfCase(whole) <= cost(finer) ? [whole] : finer;
}

function splitCase(reasoner: Reasoner, { way, chain }: Trial, survey: Survey, claim: Claim): Case | undefined {
  reasoner.board.save();
  follow(reasoner, chain);
  const split = prove(reasoner, survey, claim);
  reasoner.board.restore();
  return (
    split && { way, chain: trim(reasoner, chain, split, claim), split, fails: split.cases.every(({ fails }) => fails) }
  );
}

/** How short a chain can be trimmed depends on its order, so an open-ended one is also sought in another. */
export function refutationOf(
  reasoner: Reasoner,
  { way, chain }: Pick<Trial, "way" | "chain">,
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
