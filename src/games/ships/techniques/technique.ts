import type { Deadline } from "../../common/deadline.js";
import type { Technique } from "../../contract/technique.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import type { Deduction } from "../solver/board/deductions.js";
import type { Fleet } from "../solver/board/fleet.js";
import { type Claim, knownOn, type News, newsIn } from "../solver/board/known.js";
import type { Inference, Reasoner } from "../solver/board/reasoner.js";
import type { Choice } from "../solver/proofs/choices.js";
import type { Proof } from "../solver/proofs/proof.js";
import type { Names } from "./names.js";
import { type Sight, type Situation, type Statement, stating, type Wording } from "./statement.js";

/** The situation before an inference, and what the inference does to it. */
export interface InferenceScene extends Situation, Effect {
  readonly subject: number;
}

export interface Effect extends News {
  /** Whether it shows that the board contradicts itself. It settles no cell then. */
  readonly breaks: boolean;
}

/** The wording of a single inference. Its facts take in the inference's effect. */
export function inferring<Facts>(kind: string, wording: Wording<InferenceScene, Facts, Effect>) {
  const facts = (scene: InferenceScene) => {
    const { ship, water, breaks } = scene;
    return { ship, water, breaks, ...wording.facts(scene) };
  };
  return stating(kind, { ...wording, facts });
}

/** A technique that is one inference. */
export interface DirectTechnique extends Technique {
  readonly deduction: Deduction;
  readonly subjects: (board: Bitboard, fleet: Fleet) => readonly number[];
  readonly state: (scene: InferenceScene) => Statement<Effect>;
}

/** A request for steps. The techniques that go through cases take it that every ship cell has water at its corners. */
export interface Inquiry {
  readonly reasoner: Reasoner;
  readonly deadline: Deadline;
  /** If set, only the steps that settle this are wanted. */
  readonly claim?: Claim;
  /** Whether a long argument goes through the whole of its choice. A hint stops at the first cell that it settles. */
  readonly isThorough?: boolean;
}

export interface CaseInquiry extends Inquiry {
  /** Those on the board that have few ways. */
  readonly choices: readonly Choice[];
  /** Steps with more links than this are no longer wanted. It may fall as steps are found. */
  readonly mostLinks: () => number;
}

/** A technique that goes through the ways of a choice. */
export interface CaseTechnique extends Technique {
  readonly proofs: (inquiry: CaseInquiry) => Iterable<Proof>;
  /** The second thing to look at, which the choice puts under strain. `inferences` are those of the proof. */
  readonly target?: (
    situation: Situation,
    proof: Proof,
    inferences: readonly DirectStep[],
    names: Names,
  ) => Sight | undefined;
}

export type ShipsTechnique = DirectTechnique | CaseTechnique;

export interface DirectStep extends Inference, Effect {
  readonly technique: DirectTechnique;
  readonly links: number;
}

export interface CaseStep extends News {
  readonly technique: CaseTechnique;
  readonly links: number;
  readonly proof: Proof;
}

/** One step towards the solution. `tell` puts it into words, given the board that it was found on. */
export type Step = DirectStep | CaseStep;

/** What a technique makes of one subject, if anything. */
export function directStep(reasoner: Reasoner, technique: DirectTechnique, subject: number): DirectStep | undefined {
  const { board, fleet } = reasoner;
  const { deduction } = technique;
  board.save();
  const { version } = board;
  deduction(board, fleet, subject);
  const [known, breaks] = [board.version === version ? undefined : knownOn(board), board.broken];
  board.restore();
  return known && { technique, deduction, links: 1, subject, breaks, ...newsIn(board, breaks ? [] : known) };
}

export function* directSteps(reasoner: Reasoner, technique: DirectTechnique): Generator<DirectStep> {
  for (const subject of technique.subjects(reasoner.board, reasoner.fleet)) {
    const step = directStep(reasoner, technique, subject);
    if (step) yield step;
  }
}
