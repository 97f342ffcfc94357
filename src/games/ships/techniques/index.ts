import type { Technique } from "../../contract/technique.js";
import { newsIn, settles, supposing, take } from "../solver/board/known.js";
import type { Inference, Reasoner } from "../solver/board/reasoner.js";
import { type Choice, choicesOn } from "../solver/proofs/choices.js";
import { linksOf } from "../solver/proofs/proof.js";
import { shownBy } from "../solver/proofs/prover.js";
import { diagonal, fleetCount, fullLength, givenShape, hiddenTallies, tally } from "./easy.js";
import { cases, whatIf } from "./expert.js";
import {
  bigShips,
  commonGround,
  crowdedLine,
  growingShip,
  lastCell,
  shutOut,
  squeezedLine,
  starvedLine,
  twoLines,
} from "./hard.js";
import { longRun, mustGrow, noFit, onlyPlace, smallShips } from "./medium.js";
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
  [tally],
  [givenShape],
  [diagonal],
  [fullLength],
  [hiddenTallies],
  [longRun],
  [smallShips],
  [onlyPlace],
  [mustGrow],
  [noFit],
  [starvedLine],
  [growingShip],
  [commonGround, crowdedLine, lastCell],
  [bigShips, twoLines, shutOut],
  [squeezedLine],
  [whatIf],
  [cases],
];

export const isDirect = (technique: ShipsTechnique): technique is DirectTechnique => "deduction" in technique;

export const DIRECT_RUNGS = LADDER.filter((rung) => rung.every(isDirect));
export const CASE_RUNGS = LADDER.slice(DIRECT_RUNGS.length);
/** The rungs whose steps are short. */
export const SHORT_RUNGS = LADDER.filter((rung) => !rung.includes(cases));

/** What a chain of inferences can be made of. */
export const DIRECT_TECHNIQUES: readonly DirectTechnique[] = [...LADDER.flat().filter(isDirect), fleetCount];

export const techniqueOf = ({ deduction }: Inference): DirectTechnique =>
  DIRECT_TECHNIQUES.find((each) => each.deduction === deduction) ?? fleetCount;

export const TECHNIQUES: readonly Technique[] = LADDER.flat().map(({ name, title, level, sentence, lesson }) => ({
  name,
  title,
  level,
  sentence,
  ...(lesson && { lesson }),
}));

/** Few choices with more ways than this give a short proof. */
const MOST_WAYS = 16;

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

/** The steps of a rung to choose among: the shortest, or for expert techniques all, since none of those is short. */
function rivalsOn({ reasoner, deadline, claim, isThorough }: Inquiry, choices: readonly Choice[], rung: Rung): Step[] {
  const takesAll = rung[0].level === "expert" && !claim;
  let rivals: Step[] = [];
  const mostLinks = () => (takesAll || rivals.length === 0 ? Infinity : rivals[0].links);
  for (const technique of rung) {
    for (const step of stepsBy({ reasoner, deadline, claim, isThorough, choices, mostLinks }, technique)) {
      if (!takesAll && step.links < mostLinks()) rivals = [];
      if (step.links <= mostLinks()) rivals.push(step);
    }
  }
  return rivals;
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
  let choices: Choice[] | undefined;
  for (const rung of rungs) {
    if (!isDirect(rung[0])) choices ??= choicesOn(inquiry.reasoner.board, inquiry.reasoner.fleet, MOST_WAYS);
    const rivals = rivalsOn(inquiry, choices ?? [], rung);
    const worth = rivals.length > 1 ? rivals.map((step) => gainOf(inquiry.reasoner, step) / step.links) : [1];
    if (rivals.length > 0) return rivals[worth.indexOf(Math.max(...worth))];
  }
  return undefined;
}
