import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { sum } from "../../common/lists.js";
import { type Grade, gradeOf } from "../../contract/grade.js";
import { LEVELS, type Level, type Technique } from "../../contract/technique.js";
import type { Clues } from "../rules/puzzle.js";
import { claimsOf, supposing, take } from "../solver/board/known.js";
import { type Inference, Reasoner } from "../solver/board/reasoner.js";
import { stands } from "../solver/proofs/proof.js";
import { settleDirectly, traced } from "../solver/proofs/reach.js";
import { cases } from "../techniques/expert.js";
import { starvedLine } from "../techniques/hard.js";
import {
  CASE_RUNGS,
  DIRECT_RUNGS,
  easiestSteps,
  nextStep,
  type Rung,
  rungsUpTo,
  techniqueOf,
} from "../techniques/index.js";
import type { CaseStep } from "../techniques/technique.js";

/**
 * A way through a puzzle. Single inferences come to the same end in any order, so they are made as fast as can be,
 * and only the steps that go through cases are chosen as a hint would choose them.
 */
export interface Route {
  readonly inferences: readonly Inference[];
  readonly steps: readonly CaseStep[];
}

/** A generated puzzle never needs `cases`, whose length has no limit. */
const caseRungsUpTo = (level: Level): Rung[] => rungsUpTo(level).slice(DIRECT_RUNGS.length);

/** Makes the single inferences of the techniques up to a level. */
export function inferUpTo(reasoner: Reasoner, level: Level): void {
  if (level === "easy") reasoner.settleEasy();
  else if (level === "medium") reasoner.settle();
  else settleDirectly(reasoner);
}

export const isFinished = ({ board }: Reasoner): boolean => !board.broken && board.countUnknown() === 0;

const goesOn = ({ board }: Reasoner, deadline: Deadline) => !board.broken && board.countUnknown() > 0 && !deadline();

/** Settles the board as far as the techniques up to a level can. `found` spares it looking for steps again. */
export function advance(
  reasoner: Reasoner,
  level: Level,
  deadline: Deadline,
  { rungs = caseRungsUpTo(level), mostSteps = Infinity, found = [] as readonly CaseStep[] } = {},
): Route {
  const steps: CaseStep[] = [];
  const inferences = traced(reasoner, () => reasoner.readClues());
  for (;;) {
    inferences.push(...traced(reasoner, () => inferUpTo(reasoner, level)));
    const isWanted = rungs.length > 0 && steps.length < mostSteps && goesOn(reasoner, deadline);
    const step = isWanted && (found[steps.length] ?? nextStep({ reasoner, deadline, isThorough: true }, rungs));
    if (!step || !("proof" in step)) return { inferences, steps };
    steps.push(step);
    take(reasoner.board, step);
  }
}

/**
 * Whether the techniques up to a level finish a puzzle. It makes every step that it finds, and not only the one that a
 * hint would choose, which is twice as fast. A step can lengthen another's proof, so very rarely a grade may disagree.
 */
export function isSolvedAt(clues: Clues, level: Level, deadline: Deadline): boolean {
  const reasoner = Reasoner.of(clues);
  reasoner.readClues();
  for (;;) {
    inferUpTo(reasoner, level);
    const steps = goesOn(reasoner, deadline) ? easiestSteps({ reasoner, deadline }, caseRungsUpTo(level), "all") : [];
    if (steps.length === 0) return isFinished(reasoner);
    for (const step of steps) take(reasoner.board, step);
  }
}

/** The cells that the techniques up to a level leave unknown. If there are none, the clues have at most one solution. */
export function settle(clues: Clues, level: Level, deadline = NO_DEADLINE): number[] {
  const reasoner = Reasoner.of(clues);
  advance(reasoner, level, deadline);
  return reasoner.board.unknownCells();
}

/** The way through a puzzle by every technique, and its grade if that reaches the last cell. */
export function routeThrough(clues: Clues, deadline: Deadline): { steps: readonly CaseStep[]; grade?: Grade } {
  const reasoner = Reasoner.of(clues);
  const route = advance(reasoner, "expert", deadline, { rungs: CASE_RUNGS });
  if (!isFinished(reasoner)) return { steps: route.steps };
  const steps = withoutDetours(Reasoner.of(clues), route.steps, deadline);
  return { steps, grade: gradeRoute({ ...route, steps }) };
}

/** There is none unless the clues have one solution, and it can be explained in time. */
export const grade = (clues: Clues, deadline = NO_DEADLINE): Grade | undefined => routeThrough(clues, deadline).grade;

/** The work of one link at each level, in easy inferences. */
const WORK: Record<Level, number> = { easy: 1, medium: 4, hard: 6, expert: 6 };
const MIDDLING_WORK = 150;

export function gradeRoute({ inferences, steps }: Route): Grade {
  const links = { easy: 0, medium: 0, hard: 0, expert: 0 };
  for (const inference of inferences) links[techniqueOf(inference).level]++;
  for (const step of steps) links[step.technique.level] += step.links;
  const difficulty = LEVELS.findLast((level) => links[level] > 0) ?? "easy";
  return gradeOf(difficulty, sum(LEVELS.map((level) => links[level] * WORK[level])), MIDDLING_WORK);
}

/** The hard and expert steps on a route. Lines that are starved at the same moment count once, so an explanation has at least these. */
export function hardStepsOn({ inferences, steps }: Route): Technique[] {
  const isStarving = (index: number) => inferences[index]?.deduction === starvedLine.deduction;
  const starvings = inferences.filter((_, index) => isStarving(index) && !isStarving(index - 1));
  return [...starvings.map(() => starvedLine), ...steps.map(({ technique }) => technique)];
}

/** Leaves out the short steps whose cells a later, long argument settles without their help. */
function withoutDetours(start: Reasoner, steps: readonly CaseStep[], deadline: Deadline): readonly CaseStep[] {
  if (steps.every(({ technique }) => technique !== cases)) return steps;
  const { board } = start;
  const finishes = (route: readonly CaseStep[]) =>
    supposing(board, () => {
      for (const step of route) {
        settleDirectly(start);
        if (!claimsOf(step).every((claim) => stands(start, step.proof, claim))) return false;
        take(board, step);
      }
      return settleDirectly(start) && isFinished(start);
    });
  start.readClues();
  let kept = steps;
  // The first step stays, as it is the hint that a player would get.
  for (let index = steps.length - 2; index > 0 && !deadline(); index--) {
    if (finishes(kept.toSpliced(index, 1))) kept = kept.toSpliced(index, 1);
  }
  return kept;
}
