import type { Deadline } from "../../common/deadline.js";
import type { ExplainedStep, Explanation } from "../../contract/explanation.js";
import type { Level } from "../../contract/technique.js";
import type { Clues } from "../rules/puzzle.js";
import { findingsOf, type News, newsIn, take } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { type Case, linksOf, type Proof } from "../solver/proofs/proof.js";
import { shownBy } from "../solver/proofs/prover.js";
import { keyOf } from "../solver/proofs/way.js";
import { search } from "../solver/search/search.js";
import { DIRECT_RUNGS, nextStep } from "../techniques/index.js";
import type { CaseStep, Step } from "../techniques/technique.js";
import { tell } from "../techniques/telling.js";
import { routeThrough } from "./grade.js";

/** One step towards the solution, in words. */
export interface ShipsStep extends ExplainedStep, News {
  readonly level: Level;
  readonly details: readonly string[];
  /** The cells that it rests on. */
  readonly basis: readonly number[];
}

export type ShipsExplanation = Explanation<ShipsStep>;

/**
 * The steps of an explanation: the single inferences, and between them the route's steps, which are asked for only
 * when those are stuck. Each is taken on the reasoner's board once it has been yielded.
 */
export function* stepsAlong(reasoner: Reasoner, route: () => readonly CaseStep[], deadline: Deadline): Generator<Step> {
  const { board } = reasoner;
  for (let taken = 0; board.countUnknown() > 0; ) {
    let step = nextStep({ reasoner, deadline }, DIRECT_RUNGS);
    if (!step) {
      const planned = route()[taken++];
      if (!planned) return;
      // With a detour left out, it may settle more than when it was found.
      step = { ...planned, ...newsIn(board, shownBy(reasoner, planned.proof)) };
    }
    yield step;
    take(board, step);
  }
}

export function explain(clues: Clues, deadline: Deadline): ShipsExplanation {
  const reasoner = Reasoner.of(clues);
  if (search(reasoner, 1, deadline).count === 0) return { steps: [] };
  const route = routeThrough(clues, deadline);
  const steps: ShipsStep[] = [];
  const refutedAt = new Map<string, number>();
  for (let step of stepsAlong(reasoner, () => route.steps, deadline)) {
    if ("proof" in step) {
      const proof = citing(step.proof, refutedAt);
      step = { ...step, proof, links: linksOf(proof) };
      for (const { way, fails, cited } of proof.cases) {
        if (fails && cited === undefined) refutedAt.set(keyOf(way), steps.length + 1);
      }
    }
    const { technique, links, ship, water } = step;
    const { name: rule, level } = technique;
    const { text, details, sights } = tell(reasoner, step);
    steps.push({ rule, level, text, details, links, ship, water, cells: findingsOf(step), basis: sights[0].lit ?? [] });
  }
  return { steps, ...route.grade };
}

/** Cites the step that refuted a way, in place of arguing it again. */
function citing(proof: Proof, refutedAt: ReadonlyMap<string, number>): Proof {
  const cases = proof.cases.map((each): Case => {
    const cited = each.fails ? refutedAt.get(keyOf(each.way)) : undefined;
    if (cited !== undefined) return { way: each.way, chain: [], fails: true, cited };
    return { ...each, split: each.split && citing(each.split, refutedAt) };
  });
  return { ...proof, cases };
}
