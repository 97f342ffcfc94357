import type { Deadline } from "../deadline.js";
import type { Grade } from "../grade.js";
import type { Level } from "../technique.js";
import { routeThrough } from "./grade.js";
import { type News, newsIn, take } from "./logic/known.js";
import { type Case, linksOf, type Proof } from "./logic/proof.js";
import { shownBy } from "./logic/prover.js";
import { Reasoner } from "./logic/reasoner.js";
import { search } from "./logic/search.js";
import { keyOf } from "./logic/way.js";
import type { Clues } from "./puzzle.js";
import { DIRECT_RUNGS, nextStep } from "./techniques/index.js";
import type { CaseStep, Step } from "./techniques/technique.js";
import { tell } from "./techniques/telling.js";

/** One step towards the solution, in words. */
export interface ExplainedStep extends News {
  /** The technique's name. */
  readonly rule: string;
  readonly level: Level;
  readonly text: string;
  /** The lines of an argument that goes through cases. */
  readonly details: readonly string[];
  /** How many statements and placements a reader must check. */
  readonly links: number;
  /** The cells that it rests on. */
  readonly basis: readonly number[];
}

/** It has no grade if the steps stop short of the last cell. */
export interface Explanation extends Partial<Grade> {
  readonly steps: readonly ExplainedStep[];
}

export function explain(clues: Clues, deadline: Deadline): Explanation {
  const reasoner = Reasoner.of(clues);
  if (search(reasoner, 1, deadline).count === 0) return { steps: [] };
  const route = routeThrough(clues, deadline);
  const steps: ExplainedStep[] = [];
  const refutedAt = new Map<string, number>();
  const add = (step: Step) => {
    const { technique, links, ship, water } = step;
    const { text, details, sight } = tell(reasoner, step);
    steps.push({
      rule: technique.name,
      level: technique.level,
      text,
      details,
      links,
      ship,
      water,
      basis: sight.lit ?? [],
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
