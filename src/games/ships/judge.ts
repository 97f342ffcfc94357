import { type Judgement, UNJUDGED } from "../coach.js";
import type { Deadline } from "../deadline.js";
import { percent } from "../words.js";
import { cellName } from "./labels.js";
import { Reasoner } from "./logic/reasoner.js";
import { search } from "./logic/search.js";
import { directStepFor, nextStep, suppose, whyNot } from "./logic/steps.js";
import { auditMarks } from "./marks.js";
import { isGiven, type ShipsView, UNKNOWN } from "./puzzle.js";
import { MARKS } from "./rules.js";
import type { ShipsMove } from "./types.js";

/** The risk of a guess is the share of solutions that it loses, which is only worked out up to this many. */
const MOST_COUNTED = 20_000;

/** Judges each mark by the clues and the sound marks before it, so one blunder does not taint every later move. */
export function judgeMarks() {
  const changedAt = new Map<number, number>();
  let moves = 0;
  return {
    weigh(view: ShipsView, move: ShipsMove, deadline: Deadline): Judgement | undefined {
      if (move.mark === "unknown" || move.cells.length === 0) return undefined;
      const cells = view.cells.map((glyph, cell) =>
        move.cells.includes(cell) && !isGiven(view, cell) ? UNKNOWN : glyph,
      );
      const audit = auditMarks({ ...view, cells }, changedAt, deadline);
      moves++;
      for (const cell of move.cells) changedAt.set(cell, moves);
      return audit ? weigh({ ...view, cells: audit.sound }, move, audit.solutions, deadline) : UNJUDGED;
    },
  };
}

function weigh(view: ShipsView, move: ShipsMove, solutions: readonly string[][], deadline: Deadline): Judgement {
  const reasoner = Reasoner.of(view, view.cells);
  const isShip = move.mark === "ship";
  const isPossible = (cell: number, value: boolean) =>
    solutions.some((solution) => (solution[cell] === MARKS.ship) === value) ||
    (solutions.length > 1 && suppose(reasoner, { cell, isShip: value }, 1, deadline).count > 0);

  const wrong = move.cells.filter((cell) => !isPossible(cell, isShip));
  const isProved = wrong.length === 0 && move.cells.every((cell) => !isPossible(cell, !isShip));
  if (solutions.length > 1 && deadline()) return UNJUDGED;
  if (wrong.length > 0) {
    const { text, details } = whyNot(reasoner, { cell: wrong[0], isShip }, deadline) ?? {};
    return {
      verdict: "blunder",
      risk: 1,
      text: text ?? `No solution has ${move.mark} at ${cellName(view, wrong[0])}.`,
      details,
    };
  }
  if (isProved)
    return {
      verdict: "proved",
      risk: 0,
      text: directStepFor(reasoner, move.cells[0])?.text ?? "It follows from the clues.",
    };

  const all = search(reasoner, MOST_COUNTED, deadline);
  const marked = view.cells.map((glyph, cell) => (move.cells.includes(cell) ? MARKS[move.mark] : glyph));
  const kept = search(Reasoner.of(view, marked), MOST_COUNTED, deadline);
  if (kept.count === 0 && !kept.timedOut)
    return { verdict: "blunder", risk: 1, text: "No solution has all these marks at once." };
  // Any solution wins, so a guess that keeps one cannot lose: its risk is only that of missing the setter's.
  const risk = all.timedOut || kept.timedOut || all.count === MOST_COUNTED ? null : 1 - kept.count / all.count;
  const share = risk === null ? "some" : percent(risk);
  const step = nextStep(reasoner, solutions, deadline);
  if (step)
    return {
      verdict: "needless-guess",
      risk,
      leastRisk: 0,
      text: `It rules out ${share} of the solutions. This was proved: ${step.text}`,
    };
  const leastRisk = risk === null ? undefined : leastShareLost(reasoner, all.count, deadline);
  const least = leastRisk === undefined ? "" : `; the least on offer was ${percent(leastRisk)}`;
  return {
    verdict: "forced-guess",
    risk,
    leastRisk,
    text: `Several solutions were left. It rules out ${share} of them${least}.`,
  };
}

function leastShareLost(reasoner: Reasoner, total: number, deadline: Deadline): number | undefined {
  const counts = reasoner.board
    .unknownCells()
    .map((cell) => suppose(reasoner, { cell, isShip: true }, total, deadline));
  if (counts.some(({ timedOut }) => timedOut)) return undefined;
  return Math.min(...counts.map(({ count }) => Math.min(count, total - count) / total));
}
