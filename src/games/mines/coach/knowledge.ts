import type { Deadline } from "../../common/deadline.js";
import { distanceBetween } from "../../common/grid.js";
import { sum } from "../../common/lists.js";
import type { Level } from "../../contract/technique.js";
import { COVERED, FLAG, type MinesView } from "../rules/puzzle.js";
import { Frontier, MINED, SAFE, UNKNOWN } from "../solver/frontier.js";
import { nearestFirst } from "../solver/nearest.js";
import { allFound, singleStep } from "../techniques/single.js";
import { clueAt, linksIn, type MinesStep, settledIn } from "../techniques/step.js";
import { Deducer, withPremises } from "./deducer.js";
import { trustMarks } from "./marks.js";

/** A player is not taken to have seen an argument with more links than this, if a shorter was on offer. */
export const MOST_LINKS = 8;
const SAFE_CELLS_COMPARED = 24;
/** The first circle holds a cell's neighbours. */
const [FIRST_RADIUS, RADIUS_GROWTH] = [1.5, 1.5];
/** How far the numbers of a step may be from a cell that it settles. */
const REACH_OF_A_PATTERN = 4;

const openIn = ({ cells, flags, covered }: MinesView) => cells.length - flags - covered;

const isObvious = ({ technique }: MinesStep) => technique.level === "easy";

/**
 * What a player is taken to know as a game goes on: all that single numbers show, flagged or not, and what their
 * earlier moves rested on. On paper, single numbers may solve the whole puzzle, so there it is their right marks, and
 * the safe cells around each number that has its mines.
 */
export class Knowledge {
  readonly deducer: Deducer;
  /** The steps that an earlier move has had the credit for. */
  readonly #credited = new Set<MinesStep>();
  #view: MinesView;
  #open: number;
  #expected: readonly number[] = [];

  constructor(view: MinesView, deadline: Deadline) {
    this.deducer = view.pencil ? trustMarks(view, deadline).deducer : new Deducer(Frontier.of(view));
    this.#view = view;
    this.#open = openIn(view);
    const { frontier } = this.deducer;
    if (view.pencil) for (const step of allFound.find(frontier, frontier.numbers, deadline)) this.deducer.take(step);
    else this.deducer.takeObvious();
  }

  /** Notes the cells that the next view will show open. */
  expect(cells: readonly number[]): void {
    this.#expected = cells;
  }

  /** Reads the numbers that the last move opened. Says whether that is the whole change, as it is not after an undo. */
  catchUp(view: MinesView): boolean {
    this.#open += this.deducer.read(this.#expected, view.cells);
    this.#view = view;
    this.deducer.takeObvious();
    return this.#open === openIn(view);
  }

  /** Nothing, if the cell is not known. */
  isMine(cell: number): boolean | undefined {
    const state = this.deducer.frontier.stateOf(cell);
    return state === UNKNOWN ? undefined : state === MINED;
  }

  learn(steps: readonly MinesStep[]): void {
    for (const step of steps) this.deducer.take(step);
    if (!this.#view.pencil) this.deducer.takeObvious();
  }

  /** The steps to show for a known cell. */
  why(cell: number): MinesStep[] {
    return this.shown(this.#stepsFor([cell]));
  }

  /** The steps behind a proved move that no earlier move rested on, less any single numbers at their start. */
  credit(chorded: number | undefined, cells: readonly number[]): MinesStep[] {
    const { frontier } = this.deducer;
    const lasts =
      chorded === undefined
        ? this.#stepsFor(cells)
        : [singleStep({ ...clueAt(frontier, frontier.spotOf(chorded)), unknown: cells })];
    const steps = this.#withUncredited(lasts);
    for (const step of steps) this.#credited.add(step);
    const first = this.#view.pencil ? 0 : steps.findIndex((step) => !isObvious(step) || lasts.includes(step));
    return steps.slice(first);
  }

  /**
   * The move on offer that is nearest to a cell, where the player was looking: the simplest within the smallest circle
   * that has a short one. If there is none, it is the simplest anywhere, however long.
   */
  offer(cell: number, level: Level, deadline: Deadline): MinesStep[] | undefined {
    const { width, height } = this.#view;
    this.deducer.frontier.dropSpentNumbers();
    for (let radius = FIRST_RADIUS; radius < RADIUS_GROWTH * Math.hypot(width, height); radius *= RADIUS_GROWTH) {
      const steps = this.#offerWithin(radius, cell, "hard", deadline);
      if (steps && linksIn(steps) <= MOST_LINKS) return steps;
    }
    return this.#offerWithin(Infinity, cell, level, deadline);
  }

  #offerWithin(radius: number, cell: number, level: Level, deadline: Deadline): MinesStep[] | undefined {
    const { frontier } = this.deducer;
    const { cells, pencil = false } = this.#view;
    const isNear = (other: number) => distanceBetween(frontier, cell, other) <= radius;
    const safe = frontier.proved.filter(
      (spot) => frontier.state[spot] === SAFE && (!pencil || cells[frontier.cellOf(spot)] === COVERED),
    );
    const known = nearestFirst(frontier, cell, safe, radius)
      .slice(0, SAFE_CELLS_COMPARED)
      .map((spot) => this.why(frontier.cellOf(spot)));
    const cost = (steps: readonly MinesStep[]) => sum(steps.map(({ technique }) => technique.rank + 1));
    if (known.length > 0) return known.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    const isUseful = (step: MinesStep) => (pencil ? settledIn(step) : step.safe).some(isNear);
    const numbers = nearestFirst(frontier, cell, frontier.numbers, radius + REACH_OF_A_PATTERN);
    const steps = this.deducer.argue(isUseful, numbers, level, deadline);
    return steps && this.shown(steps);
  }

  #stepsFor(cells: readonly number[]): MinesStep[] {
    return [...new Set(cells.flatMap((cell) => this.deducer.stepFor(cell) ?? []))];
  }

  #withUncredited(lasts: readonly MinesStep[]): MinesStep[] {
    const uncredited = (cell: number) => {
      const step = this.deducer.stepFor(cell);
      return step && !this.#credited.has(step) ? step : undefined;
    };
    return [...new Set(lasts.flatMap((last) => withPremises(last, uncredited)))];
  }

  /** Some steps, led by the steps that found any unflagged mines that they rely on. */
  shown(lasts: readonly MinesStep[]): MinesStep[] {
    const { cells } = this.#view;
    const unflagged = lasts.flatMap(({ clues }) =>
      clues.flatMap(({ found }) => found.filter((cell) => cells[cell] !== FLAG)),
    );
    const wanted = new Set([...this.#stepsFor(unflagged), ...lasts]);
    const all = [...new Set([...wanted].flatMap((step) => this.#withUncredited([step])))];
    return all.filter(
      (step) => wanted.has(step) || (!isObvious(step) && step.mines.some((cell) => cells[cell] !== FLAG)),
    );
  }
}
