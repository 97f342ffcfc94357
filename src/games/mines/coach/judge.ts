import { afterChecks, type Deadline } from "../../common/deadline.js";
import { neighbours } from "../../common/grid.js";
import { percent } from "../../common/words.js";
import { type Judgement, UNJUDGED } from "../../contract/coach.js";
import { cellName, cellNames } from "../rules/labels.js";
import { FLAG, isOpen, type MinesView } from "../rules/puzzle.js";
import { targetsOf } from "../rules/rules.js";
import type { MinesMove } from "../rules/types.js";
import { type Analysis, analyse, safestOf } from "../solver/analyse.js";
import { Frontier } from "../solver/frontier.js";
import { canBeInformed } from "../solver/informing.js";
import { findOdds, isCertain, risksByCell } from "../solver/odds.js";
import { linksIn, type MinesStep, settledIn } from "../techniques/step.js";
import { argumentOf, reasonOf } from "./argument.js";
import { Knowledge, MOST_LINKS } from "./knowledge.js";
import { withoutMarks, wrongMarksBehind } from "./marks.js";
import { nearestFirst } from "./search.js";

/** A search may check its deadline so many times, and once more for every so many cells of the board. */
const [LEAST_CHECKS, CELLS_PER_CHECK] = [40, 100];
/** How many positions are counted to see whether safe moves could have informed a guess. */
const CHECKS_FOR_SAFE_MOVES = 300;
/** A risk that is too tangled to count is estimated from this many numbers. */
const NUMBERS_IN_ESTIMATE = 24;

/** The cells that a move calls safe, or mines. An old log may flag one that is uncovered, which says nothing. */
export const cellsClaimed = (view: MinesView, move: MinesMove): number[] =>
  "cells" in move ? move.cells.filter((cell) => !isOpen(view.cells[cell])) : targetsOf(view, move);

/** Judges each uncover, chord and pencil mark. A flag is judged only if the numbers refute it. */
export function newJudge() {
  let knowledge: Knowledge | undefined;
  const worked = new Set<number>();
  return {
    weigh(view: MinesView, move: MinesMove, deadline: Deadline): Judgement | undefined {
      const areMines = move.type === "flagged";
      const cells = cellsClaimed(view, move);
      if (cells.length === 0 || (areMines && !view.laid)) return undefined;
      if (!view.laid) return { verdict: "proved", risk: 0, text: "The first uncover is always safe." };
      if (view.pencil) knowledge = new Knowledge(withoutMarks(view, cells), deadline);
      else if (!knowledge?.catchUp(view)) knowledge = new Knowledge(view, deadline);
      knowledge.expect(areMines ? [] : cells);
      return new MoveToJudge(knowledge, worked, view, move, cells, deadline).judge();
    },
  };
}

/** One move, as a claim that some cells are safe or are mines. */
class MoveToJudge {
  readonly #knowledge: Knowledge;
  /** The cells that the arguments for earlier moves also settled. On paper, marking one later is still proved. */
  readonly #worked: Set<number>;
  readonly #view: MinesView;
  readonly #cells: readonly number[];
  readonly #areMines: boolean;
  readonly #chorded: number | undefined;
  readonly #deadline: Deadline;
  #counted: { analysis?: Analysis } | undefined;

  constructor(
    knowledge: Knowledge,
    worked: Set<number>,
    view: MinesView,
    move: MinesMove,
    cells: readonly number[],
    deadline: Deadline,
  ) {
    this.#knowledge = knowledge;
    this.#worked = worked;
    this.#view = view;
    this.#cells = cells;
    this.#areMines = move.type === "flagged";
    this.#chorded = move.type === "chorded" ? move.cell : undefined;
    this.#deadline = deadline;
  }

  judge(): Judgement | undefined {
    const [knowledge, cells, areMines] = [this.#knowledge, this.#cells, this.#areMines];
    const isOpinion = areMines && !this.#view.pencil;
    for (const cell of cells) {
      const steps = this.#search(cell);
      if (steps.length === 0) continue;
      const isRight = steps[steps.length - 1].mines.includes(cell) === areMines;
      // A player who goes against an argument has not seen it, so it is not added to what they know.
      if (!isRight) return this.#blunder(cell, knowledge.shown(steps));
      const isLong = !isOpinion && cells.length === 1 && !this.#worked.has(cell) && linksIn(steps) > MOST_LINKS;
      const offer = isLong ? knowledge.offer(cell, "hard", this.#effort()) : undefined;
      if (offer && linksIn(offer) <= MOST_LINKS) return this.#lucky(offer);
      knowledge.learn(steps);
      for (const settled of steps.flatMap(settledIn)) this.#worked.add(settled);
    }
    const wrong = cells.find((cell) => knowledge.isMine(cell) === !areMines);
    if (wrong !== undefined) return this.#blunder(wrong, knowledge.why(wrong));
    if (isOpinion) return undefined;
    if (cells.some((cell) => knowledge.isMine(cell) === undefined)) return this.#unproved();
    return { verdict: "proved", risk: 0, ...reasonOf(this.#view, knowledge.credit(this.#chorded, cells)) };
  }

  #effort(checks = LEAST_CHECKS + this.#view.cells.length / CELLS_PER_CHECK): Deadline {
    return afterChecks(checks, this.#deadline);
  }

  /** The odds, which most moves do not need. There are none if the position is too tangled. */
  #analysis(): Analysis | undefined {
    this.#counted ??= { analysis: analyse(this.#view, this.#effort()) };
    return this.#counted.analysis;
  }

  /** The steps to a cell, or none if it is known already or cannot be. */
  #search(cell: number): MinesStep[] {
    if (this.#knowledge.isMine(cell) !== undefined) return [];
    const mayBeCertain = () => this.#view.pencil || isCertain(this.#analysis()?.risks[cell] ?? 0.5);
    return this.#knowledge.search(cell, this.#effort(), mayBeCertain) ?? [];
  }

  #blunder(cell: number, steps: readonly MinesStep[]): Judgement {
    const view = this.#view;
    const causes = view.pencil ? wrongMarksBehind(view, cell, this.#areMines, this.#deadline) : [];
    if (causes.length > 0) {
      const opening = `It only follows from what is wrong at ${cellNames(view, causes)}. The numbers say otherwise.`;
      return { verdict: "follow-on", risk: 1, ...argumentOf(view, steps, opening) };
    }
    const isSafe = steps[steps.length - 1].safe.includes(cell);
    const opening = isSafe ? `The flag on ${cellName(view, cell)} is wrong.` : undefined;
    return { verdict: "blunder", risk: 1, ...argumentOf(view, steps, opening) };
  }

  #lucky(offer: readonly MinesStep[]): Judgement {
    const was = `${cellNames(this.#view, this.#cells)} turned out ${this.#areMines ? "a mine" : "safe"}`;
    const opening = `${was}, but it takes a long argument to show that, and there was an easier step.`;
    return { verdict: "needless-guess", risk: 0, leastRisk: 0, ...argumentOf(this.#view, offer, opening) };
  }

  #unproved(): Judgement {
    const [view, cells] = [this.#view, this.#cells];
    const analysis = this.#analysis();
    const chance = analysis?.riskOfAny(cells);
    const exact = this.#areMines && chance !== undefined ? 1 - chance : chance;
    if (exact === 1) return this.#certainLoss();
    const safest = analysis && safestOf(analysis);
    const unproved = cells.filter((cell) => this.#knowledge.isMine(cell) === undefined && analysis?.risks[cell] !== 0);
    if (exact && safest?.risk === 0 && !view.pencil && !unproved.some((cell) => this.#couldWait(cell))) {
      const text = `${cellNames(view, unproved)} had a risk of ${percent(exact)}, and no safe move could ever have told you more.`;
      return { verdict: "forced-guess", risk: exact, text };
    }
    const offer = safest?.risk
      ? undefined
      : this.#knowledge.offer(cells[0], safest ? "expert" : "hard", this.#effort());
    if (offer && exact === 0) return this.#lucky(offer);
    const risk = view.pencil ? undefined : (exact ?? estimate(view, cells, this.#effort()));
    if (risk === undefined || (safest?.risk === 0 && !offer)) return UNJUDGED;
    const taken = `${cellNames(view, unproved.length > 0 ? unproved : cells)} had a risk of ${exact === undefined ? `about ${percent(risk, 0)}` : percent(risk)}`;
    if (offer) {
      const safe = offer[offer.length - 1].safe.find((cell) => !isOpen(view.cells[cell])) as number;
      const opening = `${taken}, but ${cellName(view, safe)} was safe.`;
      return { verdict: "needless-guess", risk, leastRisk: 0, ...argumentOf(view, offer, opening) };
    }
    if (!safest)
      return {
        verdict: "forced-guess",
        risk,
        text: `No pattern or chain showed a safe cell, and the position is too tangled to count. ${taken}.`,
      };
    const least =
      percent(safest.risk) === percent(risk)
        ? ", the least on offer"
        : `; the least on offer was ${percent(safest.risk)}, at ${cellName(view, safest.cell)}`;
    const text = `Nothing was safe. ${taken}${least}.`;
    return { verdict: "forced-guess", risk, leastRisk: safest.risk, text };
  }

  /** Whether playing the safe cells first might have told something of this one. */
  #couldWait(cell: number): boolean {
    const frontier = Frontier.of(this.#view);
    return canBeInformed(frontier, frontier.spotOf(cell), this.#effort(CHECKS_FOR_SAFE_MOVES));
  }

  /** The move must fail though no one cell of it is refuted, as when a chord rests on a flag that cannot be right. */
  #certainLoss(): Judgement {
    const [view, number] = [this.#view, this.#chorded];
    const flags = number === undefined ? [] : neighbours(view, number).filter((cell) => view.cells[cell] === FLAG);
    for (const flag of flags) {
      this.#knowledge.learn(this.#search(flag));
      if (this.#knowledge.isMine(flag) === false) return this.#blunder(flag, this.#knowledge.why(flag));
    }
    const verdict = `${this.#areMines ? "a mine at" : "no mine among"} ${cellNames(view, this.#cells)}`;
    const text = `No layout that fits the numbers and the count has ${verdict}.`;
    return { verdict: "blunder", risk: 1, text };
  }
}

/** The greatest risk among some cells, as if only the numbers nearest to them were showing. */
function estimate(view: MinesView, cells: readonly number[], deadline: Deadline): number | undefined {
  const frontier = Frontier.of(view);
  frontier.numbers = nearestFirst(frontier, cells[0], frontier.numbers).slice(0, NUMBERS_IN_ESTIMATE);
  const odds = findOdds(frontier, deadline);
  if (odds.kind !== "exact") return undefined;
  const risks = risksByCell(frontier, odds);
  return Math.max(...cells.map((cell) => risks[cell] ?? 0));
}
