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
import { Frontier } from "../solver/frontier.js";
import { gradeOf } from "../solver/grade.js";
import type { MinesStep } from "../techniques/step.js";
import { reasonOf } from "./argument.js";
import { Deducer } from "./deducer.js";
import { guessAdvice } from "./guessing.js";

/** So many steps take only milliseconds, and are given even if counting the odds has used up the time. */
const STEPS_ALWAYS_GIVEN = 200;

/** A layout being played by the easiest steps. */
export class Walkthrough {
  readonly deducer: Deducer;
  readonly #numbers: string;
  readonly #view: MinesView & { cells: string[] };

  constructor(puzzle: Layout) {
    const size = dimensionsOf(puzzle);
    const cells = new Array<string>(size.width * size.height).fill(COVERED);
    this.#numbers = numbersOf(puzzle.layout);
    this.#view = { ...size, cells, flags: 0, covered: cells.length, laid: true };
    this.deducer = new Deducer(Frontier.of(this.#view));
    const start = startOf(puzzle);
    if (start !== undefined) this.uncover([start]);
  }

  /** The numbers so far, with no flags. */
  get view(): MinesView {
    return { ...this.#view, covered: this.#view.cells.filter((glyph) => glyph === COVERED).length };
  }

  take(step: MinesStep): void {
    this.deducer.take(step);
    this.uncover(step.safe);
  }

  /** Says whether they were all safe. */
  uncover(targets: readonly number[]): boolean {
    const { frontier } = this.deducer;
    const cells = [...targets];
    for (const cell of cells) {
      const number = this.#numbers[cell];
      if (number === EXPLODED) return false;
      if (!frontier.read(frontier.spotOf(cell), Number(number))) continue;
      this.#view.cells[cell] = number;
      if (number === "0") cells.push(...neighbours(frontier, cell));
    }
    return true;
  }
}

export const findingsOf = ({ mines, safe }: MinesStep): Finding[] => [
  ...mines.map((cell) => ({ cell, value: "mine" })),
  ...safe.map((cell) => ({ cell, value: "safe" })),
];

function explained(frontier: Frontier, step: MinesStep): ExplainedStep {
  const { technique, ...words } = reasonOf(frontier, [step]);
  return { rule: technique, ...words, links: step.links().length, cells: findingsOf(step) };
}

/** The best guess in a layout, and whether it was safe. */
function guessIn(walkthrough: Walkthrough, deadline: Deadline): ExplainedStep | undefined {
  const { view } = walkthrough;
  const analysis = analyse(view, deadline);
  const advice = analysis && guessAdvice(view, analysis);
  if (!advice) return undefined;
  const { technique = "", text, frames = [text], cells = [] } = advice;
  const isSafe = walkthrough.uncover(cells);
  return {
    rule: technique,
    text: isSafe ? text : `${text} It is a mine.`,
    links: frames.length,
    cells: cells.map((cell) => ({ cell, value: isSafe ? "safe" : "mine" })),
  };
}

/** A layout as it is played to its end, or all that can be proved of a position, by the easiest step each time. */
export function explain(puzzle: MinesFile, deadline: Deadline): Explanation {
  const walkthrough = "layout" in puzzle ? new Walkthrough(puzzle) : undefined;
  const deducer = walkthrough?.deducer ?? new Deducer(Frontier.of(positionView(puzzle as Position)));
  const steps: ExplainedStep[] = [];
  while (deducer.frontier.unknownCount > 0) {
    if (steps.length >= STEPS_ALWAYS_GIVEN && deadline()) return { steps };
    const step = deducer.easiest(deadline);
    if (step) (walkthrough ?? deducer).take(step);
    const next = step ? explained(deducer.frontier, step) : walkthrough && guessIn(walkthrough, deadline);
    if (next) steps.push(next);
    if (!next || (!step && next.cells[0].value === "mine")) return { steps };
  }
  return { ...gradeOf(puzzle, deadline), steps };
}
