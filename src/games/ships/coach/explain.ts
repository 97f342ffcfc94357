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

export function explain(clues: Clues, deadline: Deadline): ShipsExplanation {
  const reasoner = Reasoner.of(clues);
  if (search(reasoner, 1, deadline).count === 0) return { steps: [] };
  const route = routeThrough(clues, deadline);
  const steps: ShipsStep[] = [];
  const refutedAt = new Map<string, number>();
  const add = (step: Step) => {
    const { technique, links, ship, water } = step;
    const { text, details, sights } = tell(reasoner, step);
    steps.push({
      rule: technique.name,
      level: technique.level,
      text,
      details,
      links,
      ship,
      water,
      cells: findingsOf(step),
      basis: sights[0].lit ?? [],
    });
    take(reasoner.board, step);
  };
  const addDirectSteps = () => {
    const next = () => nextStep({ reasoner, deadline }, DIRECT_RUNGS);
    for (let step = next(); step; step = next()) add(step);
  };
  for (const step of route.steps) {
    addDirectSteps();
    add(retold(reasoner, step, refutedAt));
    for (const { way, fails, cited } of step.proof.cases) {
      if (fails && cited === undefined && !refutedAt.has(keyOf(way))) refutedAt.set(keyOf(way), steps.length);
    }
  }
  addDirectSteps();
  return { steps, ...route.grade };
}

/** A step as it reads after the ones before it. */
function retold(reasoner: Reasoner, step: CaseStep, refutedAt: ReadonlyMap<string, number>): CaseStep {
  const proof = citing(step.proof, refutedAt);
  return { ...step, proof, links: linksOf(proof), ...newsIn(reasoner.board, shownBy(reasoner, proof)) };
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
