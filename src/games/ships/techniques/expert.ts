import { afterChecks } from "../../common/deadline.js";
import { type Choice, isOfPlaces, valuesOf } from "../solver/proofs/choices.js";
import type { Case, Proof } from "../solver/proofs/proof.js";
import { type Reach, toTheEnd } from "../solver/proofs/reach.js";
import { Refuter } from "../solver/proofs/refuter.js";
import { finestOf, keyOf, trying, type Way } from "../solver/proofs/way.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { proofsBy } from "./finding.js";
import type { CaseInquiry, CaseTechnique } from "./technique.js";

const MOST_WHAT_IF_LINKS = 12;

function cellChoices({ reasoner: { board, fleet }, claim }: CaseInquiry): Choice[] {
  return (claim ? [claim.cell] : board.unknownCells()).flatMap((cell) => valuesOf(board, fleet, cell, 2) ?? []);
}

export const whatIf: CaseTechnique = {
  name: "what-if",
  title: "What if",
  level: "expert",
  sentence: "Suppose one of a few possibilities, and follow it step by step until a rule breaks.",
  lesson:
    "When nothing can be seen outright, pick something that has few possibilities, best of all the places of the longest ship. Set a bookmark, try one of them, and go on with the easier techniques. If a rule breaks, that one is wrong: return to the bookmark. A cell that comes out the same in all that are left is settled.",
  *proofs(inquiry) {
    // A ship's place is what people suppose first, then a way to fill a line, and a lone cell last of all.
    for (const choices of [
      () => inquiry.choices.filter(isOfPlaces),
      () => inquiry.choices.filter((choice) => !isOfPlaces(choice)),
      () => cellChoices(inquiry),
    ]) {
      const proofs = [...proofsBy(inquiry, choices(), { reach: toTheEnd }, MOST_WHAT_IF_LINKS)];
      if (proofs.length > 0) return yield* proofs;
    }
  },
};

/** In units of the search's deadline checks. A way that the search cannot rule out so soon has no readable refutation. */
const EFFORT_TO_RULE_OUT = 20;

export const cases: CaseTechnique = {
  name: "cases",
  title: "Cases",
  level: "expert",
  sentence: "Possibilities are ruled out one by one, each by a long chain of steps or by further cases within it.",
  *proofs(inquiry) {
    const { reasoner, deadline, claim } = inquiry;
    const witnesses = new Witnesses();
    const isWrong = (way: Way) =>
      trying(
        reasoner.board,
        way,
        () => witnesses.complete(reasoner, afterChecks(EFFORT_TO_RULE_OUT, deadline)) === null,
      );
    const refuter = new Refuter(reasoner, deadline);
    const plan = claim ? undefined : refuter.plan();
    for (const choice of [...(plan ? [plan.choice] : []), ...cellChoices(inquiry)]) {
      if (refuter.isSpent) return;
      const ways = choice === plan?.choice ? [...plan.ways, ...plan.passed.flatMap(finestOf)] : choice.ways;
      const wrong = ways.flatMap((way) => (isWrong(way) ? [way] : way.finer.flatMap(finestOf).filter(isWrong)));
      const proofs = ruleOut(inquiry, refuter, choice, wrong);
      if (proofs.length > 0) return yield* proofs;
    }
  },
};

/** Refutes the wrong ways of a choice, and finds what the others agree on. */
function ruleOut(inquiry: CaseInquiry, refuter: Refuter, choice: Choice, wrong: readonly Way[]): Proof[] {
  const refutations = new Map<string, Case>();
  const isOpen = (way: Way) => !refutations.has(keyOf(way));
  const asRefuted: Reach = ({ board }, _chain, way) => {
    if (!isOpen(way)) board.fail();
  };
  let proofs: Proof[] = [];
  for (const way of wrong) {
    const refutation = refuter.refute(way);
    if (refutation) refutations.set(keyOf(way), refutation);
    if (inquiry.isThorough && way !== wrong.at(-1)) continue;
    proofs = [...proofsBy(inquiry, [choice], { reach: asRefuted }, Infinity)];
    if (proofs.length > 0) break;
  }
  refuter.forget(refutations.values());
  // The refutations cite each other, so all of them stay, and in their order.
  return proofs.map(({ cases, granted, passed }) => ({
    choice,
    cases: [...refutations.values(), ...cases.filter(({ way }) => isOpen(way))],
    granted: granted.filter(isOpen),
    passed: passed.filter(isOpen),
  }));
}
