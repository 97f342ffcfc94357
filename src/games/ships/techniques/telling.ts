import { listOf } from "../../common/words.js";
import type { Frame } from "../../contract/technique.js";
import { cellNames } from "../rules/labels.js";
import { UNKNOWN } from "../rules/puzzle.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import { supposing, take } from "../solver/board/known.js";
import type { Inference, Reasoner } from "../solver/board/reasoner.js";
import { isOfPlaces } from "../solver/proofs/choices.js";
import { ABOVE, type Case, make, type Proof } from "../solver/proofs/proof.js";
import { lay } from "../solver/proofs/way.js";
import { cellsOf, wordsFor } from "./choice-words.js";
import { techniqueOf } from "./index.js";
import { asSentence, lettered, outcome, spelt } from "./phrases.js";
import { type CaseStep, type DirectStep, directStep, type Sight, type Step } from "./technique.js";

/** A step in words and pictures. */
export interface Telling {
  /** Where to look, which gives no cell away. */
  readonly sight: Sight;
  readonly text: string;
  readonly details: readonly string[];
  readonly frames: readonly Frame[];
}

/**
 * Tells a step on the board that it was found on, and leaves the board as it was. Ghosts are drawn on the cells that
 * are `unmarked` on the reader's board.
 */
export const tell = (
  reasoner: Reasoner,
  step: Step,
  unmarked: readonly number[] = reasoner.board.unknownCells(),
): Telling => ("proof" in step ? new Teller(reasoner, step, unmarked).tell() : tellDirect(reasoner, step, unmarked));

/** The step that one inference makes on the board as it stands, if it does anything. */
export const stepOf = (reasoner: Reasoner, inference: Inference): DirectStep | undefined =>
  directStep(reasoner, techniqueOf(inference), inference.subject);

export function clauseOf({ board, fleet }: Reasoner, step: DirectStep): { clause: string; sight: Sight } {
  fleet.findPlaces();
  const scene = { board, fleet, ...step };
  return { clause: step.technique.say(scene), sight: step.technique.look(scene) };
}

const ghostsOn = (board: Bitboard, unmarked: readonly number[]) =>
  unmarked.filter((cell) => board.glyphAt(cell) !== UNKNOWN).map((cell) => [cell, board.glyphAt(cell)] as const);

const ghostsAfter = (board: Bitboard, step: Step, unmarked: readonly number[]) =>
  supposing(board, () => {
    take(board, step);
    return ghostsOn(board, unmarked);
  });

function tellDirect(reasoner: Reasoner, step: DirectStep, unmarked: readonly number[]): Telling {
  const { clause, sight } = clauseOf(reasoner, step);
  const text = asSentence(clause);
  return {
    sight,
    text,
    details: [],
    frames: [{ text, ghosts: ghostsAfter(reasoner.board, step, unmarked), lit: sight.lit, lines: sight.lines }],
  };
}

/** Goes through a proof on the board, with a frame for each link. */
class Teller {
  readonly #reasoner: Reasoner;
  readonly #step: CaseStep;
  readonly #unmarked: readonly number[];
  readonly #frames: Frame[] = [];
  readonly #lines: string[] = [];

  constructor(reasoner: Reasoner, step: CaseStep, unmarked: readonly number[]) {
    this.#reasoner = reasoner;
    this.#step = step;
    this.#unmarked = unmarked;
  }

  tell(): Telling {
    const { proof } = this.#step;
    const sight = this.#tellProof(proof, "", "");
    const [opening, ...details] = this.#lines;
    const result = outcome(this.#reasoner.board, this.#step);
    return {
      sight,
      text: `${opening} ${this.#summary(proof)} ${result}.`,
      details,
      frames: [
        ...this.#frames,
        {
          text: `So ${result}.`,
          ghosts: ghostsAfter(this.#reasoner.board, this.#step, this.#unmarked),
          lit: [...this.#step.ship, ...this.#step.water],
        },
      ],
    };
  }

  /** Leads from the choice to the result. */
  #summary({ choice, cases, granted, passed }: Proof): string {
    const failing = cases.filter(({ fails }) => fails).map(({ way }) => way);
    const { dismiss } = wordsFor(this.#reasoner, choice);
    if (failing.length === 0 && cases.length + passed.length <= 1) return "So";
    if (dismiss && granted.length > 0) return dismiss(this.#reasoner, failing);
    if (passed.length > 0) return "Whichever are used,";
    if (failing.length === 0) return "Whichever is right,";
    return failing.length === cases.length - 1 ? "Only one way works, so" : "In each way that works,";
  }

  #tellProof({ choice, cases, passed }: Proof, lead: string, indent: string): Sight {
    const reasoner = this.#reasoner;
    const words = wordsFor(reasoner, choice);
    const sight = words.look(reasoner, choice);
    const places = isOfPlaces(choice) ? choice.ways.flatMap((way) => cellsOf(reasoner, way)) : sight.lit;
    this.#say(indent, lead + words.open(reasoner, choice, cases.length), {
      lit: places && [...new Set(places)],
      lines: sight.lines,
    });
    const inner = lead ? `${indent}  ` : indent;
    const nameOf = (each: Pick<Case, "way">) => wordsFor(reasoner, choice).name(reasoner, choice, each.way);
    const cited = cases.filter((each) => each.cited !== undefined);
    if (cited.length > 0) {
      const lit = cited.flatMap(({ way }) => cellsOf(reasoner, way));
      const citations = cited.map(
        (each) => `${nameOf(each)} (${each.cited === ABOVE ? "above" : `step ${each.cited}`})`,
      );
      this.#say(inner, `already ruled out: ${citations.join("; ")}`, { lit, clash: lit });
    }
    const isLastLeft = passed.length === 0 && cases.length > 1 && cases.slice(0, -1).every(({ fails }) => fails);
    for (const each of cases.filter((one) => one.cited === undefined)) {
      const isLeft = isLastLeft && !each.fails;
      supposing(reasoner.board, () =>
        this.#tellCase(each, `${isLeft ? "that leaves" : "try"} ${nameOf(each)}`, inner, isLeft),
      );
    }
    if (passed.length > 0) {
      const lit = passed.flatMap((way) => cellsOf(reasoner, way));
      const rest = listOf(passed.map((way) => cellNames(reasoner.board, cellsOf(reasoner, way))));
      const isShort = cases.every(({ fails }) => fails);
      const holds = `${rest} can hold only ${spelt(passed.length)} of the ${spelt(choice.need)}`;
      this.#say(
        inner,
        isShort ? `that leaves too few places: ${holds}` : `${holds}, so one of the places tried is used`,
        { lit, ...(isShort && { clash: lit }) },
      );
    }
    return sight;
  }

  #tellCase({ way, chain, split, fails }: Case, opening: string, indent: string, isLeft: boolean): void {
    const reasoner = this.#reasoner;
    const { board } = reasoner;
    const lit = cellsOf(reasoner, way);
    const picture = { lit, lines: [lettered(board, way.line)] };
    lay(board, way);
    if (board.broken) {
      this.#say(indent, `${opening}. That fails: it would touch another ship`, { ...picture, clash: lit });
      return;
    }
    const isDone = !isLeft && !fails && !split && chain.length === 0;
    const result =
      this.#step.water.length === 0
        ? `That covers ${cellNames(board, this.#step.ship)}`
        : `Then ${outcome(board, this.#step)}`;
    this.#say(indent, isDone ? `${opening}. ${result}` : opening, picture);
    for (const inference of chain) this.#tellInference(inference, lit, `${indent}  `, chain.length === 1 && !split);
    if (split) this.#tellProof(split, "now ", `${indent}  `);
  }

  #tellInference(inference: Inference, supposed: readonly number[], indent: string, isAlone: boolean): void {
    const reasoner = this.#reasoner;
    const { board } = reasoner;
    const step = stepOf(reasoner, inference);
    if (!step) return;
    const {
      clause,
      sight: { lit = [], lines = [] },
    } = clauseOf(reasoner, step);
    if (step.breaks) {
      const clash = lit.length + lines.length === 0 ? supposed : lit;
      this.#say(indent, `that fails: ${clause}`, { lit, lines, clash }, isAlone);
      return;
    }
    const unknown = board.countUnknown();
    make(reasoner, inference);
    const hasCorners = unknown - board.countUnknown() > step.ship.length + step.water.length;
    if (board.broken)
      this.#say(indent, `${clause}. That fails: ships then touch at a corner`, { lit, lines, clash: step.ship });
    else this.#say(indent, hasCorners ? `${clause}; water goes at the corners` : clause, { lit, lines }, isAlone);
  }

  /** A link that is all there is to say of a way goes on that way's line. */
  #say(indent: string, clause: string, picture: Omit<Frame, "text">, runsOn = false): void {
    const { board } = this.#reasoner;
    const text = asSentence(clause);
    const ghosts = ghostsOn(board, this.#unmarked);
    this.#frames.push({ text, ghosts, ...picture });
    this.#lines.push(runsOn ? `${this.#lines.pop()} ${text}` : indent + text);
  }
}
