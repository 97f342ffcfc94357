import type { Deadline } from "../../common/deadline.js";
import type { Clues } from "../rules/puzzle.js";
import {
  type Claim,
  claimsOf,
  includes,
  isBorneOut,
  knownOn,
  settles,
  supposing,
  take,
} from "../solver/board/known.js";
import { type Inference, Reasoner } from "../solver/board/reasoner.js";
import { make, trim } from "../solver/proofs/proof.js";
import { settleDirectly, traced } from "../solver/proofs/reach.js";
import { stepOf } from "../techniques/argument.js";
import { whatIf } from "../techniques/expert.js";
import type { Rung } from "../techniques/index.js";
import { CASE_RUNGS, DIRECT_TECHNIQUES, LADDER, LONG_RUNGS, nextStep, SHORT_RUNGS } from "../techniques/index.js";
import { type CaseStep, type DirectStep, directSteps, type Step } from "../techniques/technique.js";
import { ghostsOn } from "../techniques/telling.js";
import { type Reason, reasonFor } from "./advice.js";
import { stepsAlong } from "./explain.js";

/** How many inferences a player is taken to make in their head, the obvious water aside. */
const MOST_IN_MIND = 3;

const NAMED_RUNGS = CASE_RUNGS.filter(([{ level }]) => level === "hard");

const OBVIOUS_WATER = "First fill in the obvious water: that of full lines, corners, givens and full-grown ships.";

/** Finds why marks hold, from what a board shows. Each method leaves the board as it was. */
export class Reasons {
  readonly reasoner: Reasoner;
  readonly deadline: Deadline;
  readonly #unmarked: readonly number[];
  readonly #easiest = new Map<string, Reason | undefined>();

  constructor(reasoner: Reasoner, deadline: Deadline) {
    this.reasoner = reasoner;
    this.deadline = deadline;
    this.#unmarked = reasoner.board.unknownCells();
  }

  /** A reason for a whole move: one inference if it can be, and otherwise what is found for each part. */
  forAll(claims: readonly Claim[], find: (claim: Claim) => Reason | undefined): Reason | undefined {
    const { board } = this.reasoner;
    return supposing(board, () => {
      const parts: Reason[] = [];
      for (let left = claims; left.length > 0; ) {
        const part = this.widest(left) ?? find(left[0]);
        if (!part) return undefined;
        parts.push(part);
        for (const claim of left) if (settles(part, claim)) board.mark(claim.cell, claim.isShip);
        left = left.filter((claim) => !settles(part, claim));
      }
      return parts.length === 1 ? parts[0] : joined(parts);
    });
  }

  /** The easiest step that is more than obvious water. A verdict may ask several times, so it is remembered. */
  easiest(rungs = SHORT_RUNGS): Reason | undefined {
    const key = `${rungs[0][0].name} ${knownOn(this.reasoner.board)}`;
    if (!this.#easiest.has(key)) this.#easiest.set(key, this.#afterObviousWater(rungs));
    return this.#easiest.get(key);
  }

  /** The one inference that settles most of the claims, if any settles one. */
  widest(claims: readonly Claim[]): Reason | undefined {
    const step = this.#widestStep(claims);
    return step && this.#told(step);
  }

  /** A few single inferences that lead to the claim. They may be made on a board that has no solution. */
  byChain(claim: Claim, most = MOST_IN_MIND): Reason | undefined {
    const { reasoner } = this;
    const { board } = reasoner;
    const [obvious, rest] = supposing(board, () => [addObviousWater(reasoner), this.#inferencesTo(claim)]);
    const chain = rest && trim(reasoner, [...obvious, ...rest], undefined, claim);
    if (!chain || chain.filter((link) => !obvious.includes(link)).length > most) return undefined;
    return supposing(board, () => this.#tellChain(chain, claim));
  }

  /** A reason that a player may well have had. A what-if counts only when no easier step could be made. */
  short(claim: Claim): Reason | undefined {
    const found = this.byChain(claim) ?? this.#afterObviousWater(NAMED_RUNGS, claim);
    if (found) return found;
    const easiest = this.easiest();
    if (easiest && settles(easiest, claim)) return easiest;
    return easiest?.technique === whatIf.name ? this.#afterObviousWater([[whatIf]], claim) : undefined;
  }

  /** The step of the puzzle's explanation that settles the claims, if the board has all the steps before it. */
  explained(claims: readonly Claim[], clues: Clues, route: () => readonly CaseStep[]): Reason | undefined {
    const { board } = this.reasoner;
    const known = supposing(board, () => {
      addObviousWater(this.reasoner);
      return knownOn(board);
    });
    const reasoner = Reasoner.of(clues);
    for (const step of stepsAlong(reasoner, route, this.deadline)) {
      if (claims.every((claim) => settles(step, claim))) return this.#told(step, reasoner);
      if (!claimsOf(step).every((claim) => includes(board, known, claim))) break;
    }
    return undefined;
  }

  /** The plainest reason, however much it asks of a player. `lastResort` is for when no what-if shows it. */
  any(claim: Claim, lastResort = LONG_RUNGS): Reason | undefined {
    const short = this.byChain(claim) ?? this.#afterObviousWater(NAMED_RUNGS, claim);
    if (short) return short;
    const [chain, supposed] = [this.byChain(claim, Infinity), this.#afterObviousWater([[whatIf]], claim)];
    if (chain && supposed) return chain.frames.length <= supposed.frames.length ? chain : supposed;
    return chain ?? supposed ?? this.#afterObviousWater(lastResort, claim);
  }

  /** Single inferences that lead to the claim, needed or not. They stay on the board. */
  #inferencesTo(claim: Claim): Inference[] | undefined {
    const { reasoner } = this;
    if (isBorneOut(reasoner.board, claim)) return [];
    const last = this.#widestStep([claim]);
    if (last) return [last];
    const trail = traced(reasoner, () => reasoner.readClues() && settleDirectly(reasoner));
    return isBorneOut(reasoner.board, claim) ? trail : undefined;
  }

  #afterObviousWater(rungs: readonly Rung[], claim?: Claim): Reason | undefined {
    const { reasoner, deadline } = this;
    return supposing(reasoner.board, () => {
      const isAdded = addObviousWater(reasoner).length > 0;
      const step = nextStep({ reasoner, deadline, claim }, rungs);
      const reason = step && this.#told(step);
      if (!reason || !isAdded) return reason;
      const water = { text: OBVIOUS_WATER, ghosts: ghostsOn(reasoner.board.glyphs(), this.#unmarked) };
      return { ...reason, text: `${OBVIOUS_WATER} ${reason.text}`, frames: [water, ...reason.frames] };
    });
  }

  #widestStep(claims: readonly Claim[]): DirectStep | undefined {
    let [widest, most]: [DirectStep | undefined, number] = [undefined, 0];
    for (const technique of DIRECT_TECHNIQUES) {
      for (const step of directSteps(this.reasoner, technique)) {
        const settled = claims.filter((claim) => settles(step, claim)).length;
        if (settled === claims.length) return step;
        if (settled > most) [widest, most] = [step, settled];
      }
    }
    return widest;
  }

  #tellChain(chain: readonly Inference[], claim: Claim): Reason | undefined {
    const { reasoner } = this;
    const links: Reason[] = [];
    for (const inference of chain) {
      const step = stepOf(reasoner, inference);
      if (!step || step.breaks) continue;
      links.push(this.#told(step));
      if (settles(step, claim)) return joined(links);
      const corner = supposing(reasoner.board, () => {
        take(reasoner.board, step);
        return this.widest([claim]);
      });
      if (corner) return joined([...links, corner]);
      make(reasoner, inference);
    }
    return undefined;
  }

  #told(step: Step, reasoner = this.reasoner): Reason {
    return reasonFor(reasoner, step, this.#unmarked);
  }
}

/** Marks the water of full lines, corners, givens and full-grown ships, which many players never do. */
export function addObviousWater(reasoner: Reasoner): Inference[] {
  const added: Inference[] = [];
  for (let before = -1; added.length > before; ) {
    before = added.length;
    for (const technique of DIRECT_TECHNIQUES.filter(({ level }) => level === "easy")) {
      for (const step of directSteps(reasoner, technique)) {
        if (step.water.length > 0) added.push(step);
        take(reasoner.board, { ship: [], water: step.water });
      }
    }
  }
  return added;
}

/** Several reasons as one. It goes by the hardest technique, and settles what the last one does. */
function joined(reasons: readonly Reason[]): Reason {
  const used = new Set(reasons.map(({ technique }) => technique));
  const last = reasons[reasons.length - 1];
  return {
    ...last,
    technique: LADDER.flat().findLast(({ name }) => used.has(name))?.name ?? last.technique,
    text: reasons.map(({ text }) => text).join(" "),
    details: reasons.flatMap(({ details }) => details),
    frames: reasons.flatMap(({ frames }) => frames),
  };
}
