import type { Bitboard } from "../solver/board/bitboard.js";
import { claimsOf, everythingBut, includes, knownOn, newsIn } from "../solver/board/known.js";
import { type Choice, isOfPlaces } from "../solver/proofs/choices.js";
import { linksOf, type Proof } from "../solver/proofs/proof.js";
import { leastLinks, prove, shownBy } from "../solver/proofs/prover.js";
import { type Method, tryChoice } from "../solver/proofs/trying.js";
import { addsShip } from "../solver/proofs/way.js";
import type { CaseInquiry } from "./technique.js";

/** For each thing that the ways of a choice agree on, its shortest proof, if that has at most `limit` links. */
export function* proofsBy(
  { reasoner, deadline, claim, mostLinks }: CaseInquiry,
  choices: Iterable<Choice>,
  method: Method,
  limit: number,
): Generator<Proof> {
  const { board } = reasoner;
  const known = claim ? everythingBut(board, claim) : knownOn(board);
  const most = () => Math.min(limit, mostLinks());
  for (const choice of choices) {
    if (deadline()) return;
    if (isOfPlaces(choice) && choice.ways.length >= most()) continue;
    const tried = tryChoice(reasoner, choice, method, known);
    if (!tried) continue;
    const proved: (readonly number[])[] = [];
    for (const each of claim ? [claim] : claimsOf(newsIn(board, tried.shown))) {
      if (proved.some((shown) => includes(board, shown, each))) continue;
      if (leastLinks(reasoner, tried, each) > most()) continue;
      if (deadline()) return;
      const whole = prove(reasoner, tried, each);
      if (!whole) continue;
      const proof = claim ? whole : stoppingShort(board, whole);
      if (linksOf(proof) > most()) continue;
      proved.push(shownBy(reasoner, whole));
      yield proof;
    }
  }
}

/** If only one way is left, the step ends at that way's own marks. What follows from them is for later steps. */
function stoppingShort(board: Bitboard, proof: Proof): Proof {
  const [open, ...others] = proof.cases.filter(({ fails }) => !fails);
  if (!open || others.length + proof.passed.length > 0 || !addsShip(board, open.way)) return proof;
  return { ...proof, cases: [...proof.cases.filter(({ fails }) => fails), { way: open.way, chain: [], fails: false }] };
}
