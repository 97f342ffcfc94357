import type { Deadline } from "../../common/deadline.js";
import { neighbours } from "../../common/grid.js";
import type { ExplainedStep, Explanation } from "../../contract/explanation.js";
import type { Finding } from "../../contract/tutor.js";
import {
  COVERED,
  dimensionsOf,
  EXPLODED,
  type Layout,
  type MinesFile,
  type MinesView,
  numbersOf,
  type Position,
  positionView,
  startOf,
} from "../rules/puzzle.js";
import { analyse } from "../solver/analyse.js";
import { gradeOf } from "../solver/grade.js";
import { Survey } from "../solver/survey.js";
import type { Step } from "../techniques/step.js";
import { reasonOf } from "./argument.js";
import { guessAdvice } from "./guessing.js";
import { Reasoner } from "./reasoner.js";

/** They take a few milliseconds, so they are given even if counting the odds has used up the time. */
const STEPS_ALWAYS_GIVEN = 200;

/** A layout being played by the easiest steps. */
export class Walk {
  readonly reasoner: Reasoner;
  readonly #numbers: string;
  readonly #view: MinesView & { cells: string[] };

  constructor(puzzle: Layout) {
    const size = dimensionsOf(puzzle);
    const cells = new Array<string>(size.width * size.height).fill(COVERED);
    this.#numbers = numbersOf(puzzle.layout);
    this.#view = { ...size, cells, flags: 0, covered: cells.length, laid: true };
    this.reasoner = new Reasoner(Survey.of(this.#view));
    const start = startOf(puzzle);
    if (start !== undefined) this.uncover([start]);
  }

  /** The numbers so far, with no flags. */
  get view(): MinesView {
    return { ...this.#view, covered: this.#view.cells.filter((glyph) => glyph === COVERED).length };
  }

  take(step: Step): void {
    this.reasoner.take(step);
    this.uncover(step.safe);
  }

  /** Says whether they were all safe. */
  uncover(targets: readonly number[]): boolean {
    const { survey } = this.reasoner;
    const cells = [...targets];
    for (const cell of cells) {
      const number = this.#numbers[cell];
      if (number === EXPLODED) return false;
      if (!survey.read(survey.spotOf(cell), Number(number))) continue;
      this.#view.cells[cell] = number;
      if (number === "0") cells.push(...neighbours(survey, cell));
    }
    return true;
  }
}

export const findingsOf = ({ mines, safe }: Step): Finding[] => [
  ...mines.map((cell) => ({ cell, value: "mine" })),
  ...safe.map((cell) => ({ cell, value: "safe" })),
];

function explained(survey: Survey, step: Step): ExplainedStep {
  const { technique, ...words } = reasonOf(survey, [step]);
  return { rule: technique, ...words, links: step.links().length, cells: findingsOf(step) };
}

/** The best guess in a layout, and whether it was safe. */
function guessIn(walk: Walk, deadline: Deadline): ExplainedStep | undefined {
  const { view } = walk;
  const analysis = analyse(view, deadline);
  const advice = analysis && guessAdvice(view, analysis);
  if (!advice) return undefined;
  const { technique = "", text, frames = [text], cells = [] } = advice;
  const isSafe = walk.uncover(cells);
  return {
    rule: technique,
    text: isSafe ? text : `${text} It is a mine.`,
    links: frames.length,
    cells: cells.map((cell) => ({ cell, value: isSafe ? "safe" : "mine" })),
  };
}

/** A layout as it is played to its end, or all that can be proved of a position, by the easiest step each time. */
export function explain(puzzle: MinesFile, deadline: Deadline): Explanation {
  const walk = "layout" in puzzle ? new Walk(puzzle) : undefined;
  const reasoner = walk?.reasoner ?? new Reasoner(Survey.of(positionView(puzzle as Position)));
  const steps: ExplainedStep[] = [];
  while (reasoner.survey.unknownCount > 0) {
    if (steps.length >= STEPS_ALWAYS_GIVEN && deadline()) return { steps };
    const step = reasoner.easiest(deadline);
    if (step) (walk ?? reasoner).take(step);
    const next = step ? explained(reasoner.survey, step) : walk && guessIn(walk, deadline);
    if (next) steps.push(next);
    if (!next || (!step && next.cells[0].value === "mine")) return { steps };
  }
  return { ...gradeOf(puzzle, deadline), steps };
}
