import { type Judgement, UNJUDGED } from "../coach.js";
import type { Deadline } from "../deadline.js";
import { neighbours } from "../grid.js";
import { isOrAre, percent } from "../words.js";
import { type Analysis, analyse, safestOf } from "./analyse.js";
import { cellName, cellNames } from "./labels.js";
import { Survey } from "./logic/survey.js";
import { Sweeper } from "./logic/sweeper.js";
import { FLAG, isOpen, type MinesView } from "./puzzle.js";
import { argumentFor } from "./reasons.js";
import { targetsOf } from "./rules.js";
import type { MinesMove } from "./types.js";

const proved = (text: string): Judgement => ({ verdict: "proved", risk: 0, text });

/**
 * Judges uncovers and chords. Flags are opinions, and are not judged. What was proved stays proved as more is
 * uncovered, so one survey follows the game, and only a move that the quick deductions miss needs the odds.
 */
export function judgeUncovers() {
  let survey: Survey | undefined;
  let sweeper: Sweeper;
  let lastTargets: readonly number[] = [];
  return {
    undone() {
      [survey, lastTargets] = [undefined, []];
    },
    weigh(view: MinesView, move: MinesMove, deadline: Deadline): Judgement | undefined {
      const targets = targetsOf(view, move);
      if (targets.length === 0) return undefined;
      if (!view.laid) return proved("The first uncover is always safe.");
      if (!survey) {
        survey = Survey.of(view);
        sweeper = new Sweeper(survey);
      }
      const known = survey;
      readNewNumbers(known, view, lastTargets);
      lastTargets = targets;
      sweeper.sweep();
      const isSafe = proved(`${cellNames(view, targets)} ${isOrAre(targets.length)} safe by the numbers.`);
      if (targets.every((cell) => known.isSafe(known.spotOf(cell)))) return isSafe;
      const analysis = analyse(view, deadline);
      const risk = analysis?.riskOfAny(targets);
      if (!analysis || risk === undefined) return UNJUDGED;
      return risk === 0 ? isSafe : judgeRisk(view, move, targets, risk, analysis, deadline);
    },
  };
}

/** Every cell that a move opened is joined to one of its targets. */
function readNewNumbers(survey: Survey, view: MinesView, from: readonly number[]): void {
  const cells = [...from];
  for (const cell of cells) {
    if (!isOpen(view.cells[cell]) || !survey.read(survey.spotOf(cell), Number(view.cells[cell]))) continue;
    if (view.cells[cell] === "0") cells.push(...neighbours(view, cell));
  }
}

function judgeRisk(
  view: MinesView,
  move: MinesMove,
  targets: readonly number[],
  risk: number,
  analysis: Analysis,
  deadline: Deadline,
): Judgement {
  const { risks } = analysis;
  const why = (cell: number | undefined) =>
    (cell === undefined ? [] : argumentFor(view, cell, deadline)).map((reason) => reason.text()).join(" ");
  const names = cellNames(view, targets);
  if (risk === 1) {
    const flags =
      move.type === "chorded" ? neighbours(view, move.cell).filter((cell) => view.cells[cell] === FLAG) : [];
    const clue = targets.find((cell) => risks[cell] === 1) ?? flags.find((cell) => risks[cell] === 0);
    return {
      verdict: "blunder",
      risk,
      text: why(clue) || `There had to be a mine at ${names.replace(" and ", " or ")}.`,
    };
  }
  const { cell: safest, risk: leastRisk } = safestOf(analysis);
  const taken = `${names} had a risk of ${percent(risk)}`;
  if (leastRisk === 0) {
    return {
      verdict: "needless-guess",
      risk,
      leastRisk,
      text: `${taken}, but ${cellName(view, safest)} was safe. ${why(safest)}`.trim(),
    };
  }
  const text = `Nothing was safe. ${taken}; the least on offer was ${percent(leastRisk)}, at ${cellName(view, safest)}.`;
  return { verdict: "forced-guess", risk, leastRisk, text };
}
