import type { Deadline } from "../../common/deadline.js";
import type { Advice } from "../../contract/coach.js";
import type { MinesFile, Position } from "../rules/puzzle.js";
import { dimensionsOf, numbersOf, positionView, startOf } from "../rules/puzzle.js";
import type { MinesCommand } from "../rules/types.js";
import { analyse } from "../solver/analyse.js";
import { Frontier } from "../solver/frontier.js";
import type { MinesStep } from "../techniques/step.js";
import { Deducer } from "./deducer.js";
import { guessAdvice } from "./guessing.js";
import { boardOf } from "./marks.js";

export interface Guessed {
  readonly advice: Advice<MinesCommand>;
  readonly cell: number;
  readonly isSafe: boolean;
}

/** So many steps take only milliseconds, and are given even if counting the odds has used up the time. */
const STEPS_ALWAYS_GIVEN = 200;
/** Choosing between single numbers saves a few steps, but on a huge board it would be most of the work. */
const STEPS_CHOSEN_WITH_CARE = 500;

/** A layout that is played by the easiest steps, or a position, in which nothing more can be uncovered. */
export class Walkthrough {
  readonly deducer: Deducer;
  readonly #isLayout: boolean;
  /** What each cell shows once it is uncovered. */
  readonly #numbers: string;

  constructor(puzzle: MinesFile) {
    const isLayout = "layout" in puzzle;
    this.#isLayout = isLayout;
    const start = isLayout ? startOf(puzzle) : undefined;
    this.#numbers = isLayout ? numbersOf(puzzle.layout) : puzzle.board.join("");
    this.deducer = new Deducer(Frontier.of(isLayout ? dimensionsOf(puzzle) : positionView(puzzle)));
    if (start !== undefined) this.deducer.read([start], this.#numbers);
  }

  /** The numbers so far, and a mark on each other cell that is proved. */
  get position(): Pick<Position, "mines" | "board"> {
    const { frontier } = this.deducer;
    return { mines: frontier.mines, board: boardOf(frontier, this.#numbers) };
  }

  take(step: MinesStep): void {
    this.deducer.take(step);
    this.deducer.read(step.safe, this.#numbers);
  }

  /** Plays on to the end. Where nothing can be proved, it guesses in a layout, and stops in a position. */
  *moves(deadline: Deadline): Generator<MinesStep | Guessed> {
    const { deducer } = this;
    for (let given = 0; deducer.frontier.unknownCount > 0 && (given < STEPS_ALWAYS_GIVEN || !deadline()); given++) {
      const step = (given < STEPS_CHOSEN_WITH_CARE ? undefined : deducer.obvious()) ?? deducer.easiest(deadline);
      if (step) this.take(step);
      const move = step ?? (this.#isLayout ? this.#guess(deadline) : undefined);
      if (move) yield move;
      if (!move || ("isSafe" in move && !move.isSafe)) return;
    }
  }

  #guess(deadline: Deadline): Guessed | undefined {
    const view = positionView(this.position);
    const analysis = analyse(view, deadline);
    const advice = analysis && guessAdvice(view, analysis);
    return (
      advice?.cells && { advice, cell: advice.cells[0], isSafe: this.deducer.read(advice.cells, this.#numbers) > 0 }
    );
  }
}
