import { type Judgement, UNJUDGED } from "../coach.js";
import { afterChecks, type Deadline } from "../deadline.js";
import { neighbours, sum } from "../grid.js";
import { percent } from "../words.js";
import { analyse, safestOf } from "./analyse.js";
import { argumentOf, reasonOf } from "./argument.js";
import { Knowledge } from "./knowledge.js";
import { cellName, cellNames } from "./labels.js";
import { findOdds, risksByCell } from "./logic/odds.js";
import { Survey } from "./logic/survey.js";
import { followsFromMarks } from "./marks.js";
import { FLAG, type MinesView } from "./puzzle.js";
import { targetsOf } from "./rules.js";
import { nearestFirst } from "./search.js";
import { linksOf, type Step } from "./techniques/step.js";
import type { MinesMove } from "./types.js";

/** An argument with more links than this is not one that a player is taken to have seen, if a shorter was on offer. */
const MOST_LINKS = 8;
/** The effort that one search gets, in checks of its deadline, and the cells of a board that earn it one more. */
const [LEAST_CHECKS, CELLS_PER_CHECK] = [60, 100];
/** A risk that is too tangled to count is estimated from this many numbers. */
const NUMBERS_IN_ESTIMATE = 24;

const isLong = (steps: readonly Step[]) => sum(steps.map(linksOf)) > MOST_LINKS;

/** What a move says of some cells. */
interface Claim {
  readonly view: MinesView;
  readonly move: MinesMove;
  readonly cells: readonly number[];
  readonly areMines: boolean;
  /** Makes the deadline of one search. */
  readonly effort: () => Deadline;
}

/** Judges each uncover, chord and pencil mark, and each flag that the numbers refute. Other flags are opinions. */
export class Judge {
  #knowledge: Knowledge | undefined;

  readonly weigh = (view: MinesView, move: MinesMove, deadline: Deadline): Judgement | undefined => {
    const areMines = move.type === "flagged";
    const cells = "cells" in move ? move.cells : targetsOf(view, move);
    if (cells.length === 0 || (areMines && !view.laid)) return undefined;
    if (!view.laid) return { verdict: "proved", risk: 0, text: "The first uncover is always safe." };
    const effort = () => {
      const isSpent = afterChecks(LEAST_CHECKS + view.cells.length / CELLS_PER_CHECK);
      return () => deadline() || isSpent();
    };
    if (!this.#knowledge?.catchUp(view)) this.#knowledge = new Knowledge(view, deadline);
    this.#knowledge.expect(areMines ? [] : cells);
    return judge(this.#knowledge, { view, move, cells, areMines, effort });
  };
}

function judge(knowledge: Knowledge, claim: Claim): Judgement | undefined {
  const { view, move, cells, areMines, effort } = claim;
  const isOpinion = areMines && !view.pencil;
  for (const cell of cells) {
    const steps = knowledge.isMine(cell) === undefined ? knowledge.search(cell, effort()) : undefined;
    const isRight = steps?.at(-1)?.mines.includes(cell) === areMines;
    const offer = steps && isRight && !isOpinion && isLong(steps) ? knowledge.offer(cell, effort()) : undefined;
    if (offer && !isLong(offer) && cells.length === 1) return lucky(claim, offer);
    if (steps) knowledge.learn(steps);
  }
  const wrong = cells.find((cell) => knowledge.isMine(cell) === !areMines);
  if (wrong !== undefined) return blunder(claim, knowledge.why(wrong));
  if (isOpinion) return undefined;
  if (cells.some((cell) => knowledge.isMine(cell) === undefined)) return guess(knowledge, claim);
  const steps = knowledge.credit(move.type === "chorded" ? move.cell : undefined, cells);
  return { verdict: "proved", risk: 0, ...reasonOf(view, steps) };
}

function blunder({ view, cells, areMines }: Claim, steps: readonly Step[]): Judgement {
  if (view.pencil && followsFromMarks(view, cells[0], areMines))
    return { verdict: "follow-on", risk: 1, ...argumentOf(view, steps, "This follows from an earlier wrong mark.") };
  return { verdict: "blunder", risk: 1, ...argumentOf(view, steps, areMines ? "The flag is wrong." : undefined) };
}

function lucky({ view, cells, areMines }: Claim, offer: readonly Step[]): Judgement {
  const opening = `${cellNames(view, cells)} was ${areMines ? "a mine" : "safe"}, but no short argument showed it. There was an easier step.`;
  return { verdict: "needless-guess", risk: 0, leastRisk: 0, ...argumentOf(view, offer, opening) };
}

function guess(knowledge: Knowledge, claim: Claim): Judgement {
  const { view, move, cells, effort } = claim;
  const analysis = view.pencil ? undefined : analyse(view, effort());
  const exact = analysis?.riskOfAny(cells);
  const names = cellNames(view, cells);
  if (exact === 1) {
    const flags =
      move.type === "chorded" ? neighbours(view, move.cell).filter((cell) => view.cells[cell] === FLAG) : [];
    const flag = flags.find((cell) => analysis?.risks[cell] === 0);
    if (flag !== undefined && knowledge.isMine(flag) === undefined)
      knowledge.learn(knowledge.search(flag, effort()) ?? []);
    if (flag !== undefined && knowledge.isMine(flag) === false) return blunder(claim, knowledge.why(flag));
    return {
      verdict: "blunder",
      risk: 1,
      text: `The numbers leave no way for ${names} to be safe${cells.length > 1 ? " together" : ""}.`,
    };
  }
  const risk = exact ?? (view.pencil ? undefined : estimate(view, cells, effort()));
  if (risk === undefined) return UNJUDGED;
  const taken = `${names} had a risk of ${exact === undefined ? `about ${percent(risk, 0)}` : percent(risk)}`;
  const safest = analysis && safestOf(analysis);
  const offer = safest && safest.risk > 0 ? undefined : knowledge.offer(cells[0], effort());
  if (offer && risk === 0) return lucky(claim, offer);
  if (offer) {
    const { safe } = offer[offer.length - 1];
    const opening = `${taken}, but ${cellName(view, safe.find((cell) => !/\d/.test(view.cells[cell])) ?? safe[0])} was safe.`;
    return { verdict: "needless-guess", risk, leastRisk: 0, ...argumentOf(view, offer, opening) };
  }
  if (!safest || safest.risk === 0) return UNJUDGED;
  const text = `Nothing was safe. ${taken}; the least on offer was ${percent(safest.risk)}, at ${cellName(view, safest.cell)}.`;
  return { verdict: "forced-guess", risk, leastRisk: safest.risk, text };
}

/** The greatest risk among some cells, as if only the numbers nearest to them were showing. */
function estimate(view: MinesView, cells: readonly number[], deadline: Deadline): number | undefined {
  const survey = Survey.of(view);
  survey.numbers = nearestFirst(survey, cells[0], survey.numbers).slice(0, NUMBERS_IN_ESTIMATE);
  const odds = findOdds(survey, deadline);
  if (odds.kind !== "exact") return undefined;
  const risks = risksByCell(survey, odds);
  return Math.max(...cells.map((cell) => risks[cell] ?? 0));
}
