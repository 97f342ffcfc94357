import type { Level, Technique } from "../../contract/technique.js";
import { LEVELS } from "../../contract/technique.js";
import { newsIn, settles, supposing, take } from "../solver/board/known.js";
import type { Inference, Reasoner } from "../solver/board/reasoner.js";
import { type Choice, choicesOn } from "../solver/proofs/choices.js";
import { linksOf } from "../solver/proofs/proof.js";
import { shownBy } from "../solver/proofs/prover.js";
import * as easy from "./easy.js";
import * as expert from "./expert.js";
import * as hard from "./hard.js";
import * as medium from "./medium.js";
import {
  type CaseInquiry,
  type DirectTechnique,
  directSteps,
  type Inquiry,
  type ShipsTechnique,
  type Step,
} from "./technique.js";

/** Techniques that are as easy to see as each other. */
export type Rung = readonly ShipsTechnique[];

/** Every technique, from the easiest to the hardest. */
export const LADDER: readonly Rung[] = [
  [easy.tally],
  [easy.givenShape],
  [easy.diagonal],
  [easy.fullLength],
  [easy.hiddenTallies],
  [medium.longRun],
  [medium.smallShips],
  [medium.onlyPlace],
  [medium.mustGrow],
  [medium.noFit],
  [hard.starvedLine],
  [hard.growingShip],
  [hard.commonGround, hard.crowdedLine, hard.lastCell],
  [hard.bigShips, hard.twoLines, hard.shutOut],
  [hard.squeezedLine],
  [expert.whatIf],
  [expert.cases],
];

export const isDirect = (technique: ShipsTechnique): technique is DirectTechnique => "deduction" in technique;

export const rungOf = (technique: ShipsTechnique): number => LADDER.findIndex((rung) => rung.includes(technique));

export const DIRECT_RUNGS = LADDER.filter((rung) => rung.every(isDirect));
export const CASE_RUNGS = LADDER.slice(DIRECT_RUNGS.length);
/** Only the steps of the last rung have no limit to their length. */
export const SHORT_RUNGS = LADDER.slice(0, -1);
export const LONG_RUNGS = LADDER.slice(-1);

export const rungsUpTo = (level: Level): Rung[] =>
  SHORT_RUNGS.filter(([first]) => LEVELS.indexOf(first.level) <= LEVELS.indexOf(level));

/** What a chain of inferences can be made of. */
export const DIRECT_TECHNIQUES: readonly DirectTechnique[] = [...LADDER.flat().filter(isDirect), easy.fleetCount];

export const techniqueOf = ({ deduction }: Inference): DirectTechnique =>
  DIRECT_TECHNIQUES.find((each) => each.deduction === deduction) ?? easy.fleetCount;

export const TECHNIQUES: readonly Technique[] = LADDER.flat().map(({ name, title, level, sentence, lesson }) => ({
  name,
  title,
  level,
  sentence,
  ...(lesson && { lesson }),
}));

function* stepsBy(inquiry: CaseInquiry, technique: ShipsTechnique): Generator<Step> {
  const { reasoner, claim } = inquiry;
  if (isDirect(technique)) {
    for (const step of directSteps(reasoner, technique)) if (claim ? settles(step, claim) : !step.breaks) yield step;
    return;
  }
  for (const proof of technique.proofs(inquiry)) {
    yield { technique, proof, links: linksOf(proof), ...newsIn(reasoner.board, shownBy(reasoner, proof)) };
  }
}

/** The steps of the easiest rung that has any: its shortest ones, or else all. No expert step is short, so those all count. */
export function easiestSteps(inquiry: Inquiry, rungs: readonly Rung[], wanted: "shortest" | "all"): Step[] {
  const { reasoner, deadline, claim, isThorough } = inquiry;
  let choices: Choice[] | undefined;
  let steps: Step[] = [];
  for (const rung of rungs) {
    if (!isDirect(rung[0])) choices ??= choicesOn(reasoner.board, reasoner.fleet);
    const takesAll = wanted === "all" || (rung[0].level === "expert" && !claim);
    const mostLinks = () => (takesAll || steps.length === 0 ? Infinity : steps[0].links);
    for (const technique of rung) {
      for (const step of stepsBy(
        { reasoner, deadline, claim, isThorough, choices: choices ?? [], mostLinks },
        technique,
      )) {
        if (!takesAll && step.links < mostLinks()) steps = [];
        if (step.links <= mostLinks()) steps.push(step);
      }
    }
    if (steps.length > 0) break;
  }
  return steps;
}

/** How many cells a step settles. After going through cases, that takes in what then follows at once. */
function gainOf(reasoner: Reasoner, step: Step): number {
  if (!("proof" in step)) return step.ship.length + step.water.length;
  const { board } = reasoner;
  const unknownAfter = supposing(board, () => {
    take(board, step);
    reasoner.settle();
    return board.countUnknown();
  });
  return board.countUnknown() - unknownAfter;
}

/** The easiest step that these rungs offer. Of its rivals, it is the one that leads furthest for its length. */
export function nextStep(inquiry: Inquiry, rungs = LADDER): Step | undefined {
  const rivals = easiestSteps(inquiry, rungs, "shortest");
  if (rivals.length <= 1) return rivals[0];
  const worth = rivals.map((step) => gainOf(inquiry.reasoner, step) / step.links);
  return rivals[worth.indexOf(Math.max(...worth))];
}
