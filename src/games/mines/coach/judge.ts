import { afterChecks, type Deadline } from "../../common/deadline.js";
import { neighbours } from "../../common/grid.js";
import { memoized } from "../../common/lists.js";
import { percent } from "../../common/words.js";
import { type Judgement, UNJUDGED } from "../../contract/coach.js";
import { cellName, cellNames } from "../rules/labels.js";
import { FLAG, isOpen, type MinesView } from "../rules/puzzle.js";
import { targetsOf } from "../rules/rules.js";
import type { MinesMove } from "../rules/types.js";
import { analyse, safestOf } from "../solver/analyse.js";
import { Frontier } from "../solver/frontier.js";
import { canBeInformed } from "../solver/informing.js";
import { nearestFirst } from "../solver/nearest.js";
import { findOdds, isCertain, risksByCell } from "../solver/odds.js";
import { linksIn, type MinesStep, settledIn } from "../techniques/step.js";
import { argumentOf, reasonOf } from "./argument.js";
import { Knowledge, MOST_LINKS } from "./knowledge.js";
import { withoutMarks, wrongMarksBehind } from "./marks.js";
import { stepsTo } from "./search.js";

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
  /** The cells that the arguments for earlier moves also settled. On paper, marking one later is still proved. */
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
      return judge(knowledge, view, move, deadline, worked);
    },
  };
}

/** Judges one move, as a claim that some cells are safe or are mines. */
function judge(knowledge: Knowledge, view: MinesView, move: MinesMove, deadline: Deadline, worked: Set<number>) {
  const cells = cellsClaimed(view, move);
  const areMines = move.type === "flagged";
  const chorded = move.type === "chorded" ? move.cell : undefined;
  const effort = (checks = LEAST_CHECKS + view.cells.length / CELLS_PER_CHECK) => afterChecks(checks, deadline);
  /** The odds, which most moves do not need. There are none if the position is too tangled. */
  const analysisOf = memoized((position: MinesView) => analyse(position, effort()));

  /** The steps to a cell, or none if it is known already or cannot be. */
  function search(cell: number): MinesStep[] {
    if (knowledge.isMine(cell) !== undefined) return [];
    const mayBeCertain = () => view.pencil || isCertain(analysisOf(view)?.risks[cell] ?? 0.5);
    return stepsTo(knowledge.deducer, cell, effort(), mayBeCertain) ?? [];
  }

  function blunder(cell: number, steps = knowledge.why(cell)): Judgement {
    const causes = view.pencil ? wrongMarksBehind(view, cell, areMines, deadline) : [];
    if (causes.length > 0) {
      const opening = `It only follows from what is wrong at ${cellNames(view, causes)}. The numbers say otherwise.`;
      return { verdict: "follow-on", risk: 1, ...argumentOf(view, steps, opening) };
    }
    const isSafe = steps[steps.length - 1].safe.includes(cell);
    const opening = isSafe ? `The flag on ${cellName(view, cell)} is wrong.` : undefined;
    return { verdict: "blunder", risk: 1, ...argumentOf(view, steps, opening) };
  }

  /** The move must fail though no one cell of it is refuted, as when a chord rests on a flag that cannot be right. */
  function certainLoss(): Judgement {
    const flags = chorded === undefined ? [] : neighbours(view, chorded).filter((cell) => view.cells[cell] === FLAG);
    for (const flag of flags) {
      knowledge.learn(search(flag));
      if (knowledge.isMine(flag) === false) return blunder(flag);
    }
    const claim = `${areMines ? "a mine at" : "no mine among"} ${cellNames(view, cells)}`;
    return { verdict: "blunder", risk: 1, text: `No layout that fits the numbers and the count has ${claim}.` };
  }

  function lucky(offer: readonly MinesStep[]): Judgement {
    const was = `${cellNames(view, cells)} turned out ${areMines ? "a mine" : "safe"}`;
    const opening = `${was}, but it takes a long argument to show that, and there was an easier step.`;
    return { verdict: "needless-guess", risk: 0, leastRisk: 0, ...argumentOf(view, offer, opening) };
  }

  function guessed(): Judgement {
    const analysis = analysisOf(view);
    const chance = analysis?.riskOfAny(cells);
    const exact = areMines && chance !== undefined ? 1 - chance : chance;
    if (exact === 1) return certainLoss();
    const safest = analysis && safestOf(analysis);
    const unproved = cells.filter((cell) => knowledge.isMine(cell) === undefined && analysis?.risks[cell] !== 0);
    const names = cellNames(view, unproved.length > 0 ? unproved : cells);
    const couldWait = (cell: number) => canBeInformed(view, cell, effort(CHECKS_FOR_SAFE_MOVES));
    if (exact && safest?.risk === 0 && !view.pencil && !unproved.some(couldWait)) {
      const text = `${names} had a risk of ${percent(exact)}, and no safe move could ever have told you more.`;
      return { verdict: "forced-guess", risk: exact, text };
    }
    const offer = safest?.risk ? undefined : knowledge.offer(cells[0], safest ? "expert" : "hard", effort());
    if (offer && exact === 0) return lucky(offer);
    const risk = view.pencil ? undefined : (exact ?? estimate(view, cells, effort()));
    if (risk === undefined || (safest?.risk === 0 && !offer)) return UNJUDGED;
    const taken = `${names} had a risk of ${exact === undefined ? `about ${percent(risk, 0)}` : percent(risk)}`;
    if (offer) {
      const safe = offer[offer.length - 1].safe.find((cell) => !isOpen(view.cells[cell])) as number;
      const opening = `${taken}, but ${cellName(view, safe)} was safe.`;
      return { verdict: "needless-guess", risk, leastRisk: 0, ...argumentOf(view, offer, opening) };
    }
    if (!safest) {
      const text = `No pattern or chain showed a safe cell, and the position is too tangled to count. ${taken}.`;
      return { verdict: "forced-guess", risk, text };
    }
    const least =
      percent(safest.risk) === percent(risk)
        ? ", the least on offer"
        : `; the least on offer was ${percent(safest.risk)}, at ${cellName(view, safest.cell)}`;
    return { verdict: "forced-guess", risk, leastRisk: safest.risk, text: `Nothing was safe. ${taken}${least}.` };
  }

  // Except on paper, a flag is only a note, and needs no proof.
  const isOpinion = areMines && !view.pencil;
  for (const cell of cells) {
    const steps = search(cell);
    if (steps.length === 0) continue;
    // A player who goes against an argument has not seen it, so it is not added to what they know.
    if (steps[steps.length - 1].mines.includes(cell) !== areMines) return blunder(cell, knowledge.shown(steps));
    const isLong = !isOpinion && cells.length === 1 && !worked.has(cell) && linksIn(steps) > MOST_LINKS;
    const offer = isLong ? knowledge.offer(cell, "hard", effort()) : undefined;
    if (offer && linksIn(offer) <= MOST_LINKS) return lucky(offer);
    knowledge.learn(steps);
    for (const settled of steps.flatMap(settledIn)) worked.add(settled);
  }
  const wrong = cells.find((cell) => knowledge.isMine(cell) === !areMines);
  if (wrong !== undefined) return blunder(wrong);
  if (isOpinion) return undefined;
  if (cells.some((cell) => knowledge.isMine(cell) === undefined)) return guessed();
  return { verdict: "proved", risk: 0, ...reasonOf(view, knowledge.credit(chorded, cells)) } satisfies Judgement;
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
