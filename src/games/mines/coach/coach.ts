import type { Deadline } from "../../common/deadline.js";
import { centreOf } from "../../common/grid.js";
import { percent } from "../../common/words.js";
import type { Advice, Coach } from "../../contract/coach.js";
import { cellName } from "../rules/labels.js";
import { isPencil } from "../rules/paper.js";
import { FLAG, type MinesView, SAFE_MARK } from "../rules/puzzle.js";
import type { MinesCommand, MinesTypes } from "../rules/types.js";
import { examine, safestOf, WHY_NO_ODDS } from "../solver/analyse.js";
import { TECHNIQUES } from "../techniques/index.js";
import { verdictOn } from "../techniques/sentences.js";
import { adviceFor, argumentOf, commandsFor } from "./argument.js";
import type { Deducer } from "./deducer.js";
import { figures } from "./figures.js";
import { guessAdvice, tangledAdvice } from "./guessing.js";
import { newJudge } from "./judge.js";
import { trustMarks } from "./marks.js";
import { stepsTo } from "./search.js";

type MinesAdvice = Advice<MinesCommand>;

function wrongMark(view: MinesView, deducer: Deducer, cell: number, deadline: Deadline): MinesAdvice {
  const isFlag = view.cells[cell] === FLAG;
  const mark = isFlag ? "flag" : "safe mark";
  const text = `The ${mark} on ${cellName(view, cell)} is wrong.`;
  const steps = stepsTo(deducer, cell, deadline) ?? [];
  const basis = steps.flatMap(({ clues }) => clues.map((clue) => clue.cell));
  return {
    ...(steps.length > 0 ? argumentOf(view, steps, text) : { text }),
    nudge: { text: `A ${mark} is wrong: check those around the lit numbers.`, lit: basis },
    cells: [cell],
    basis,
    commands: [{ type: isFlag ? "flag" : "uncover", cell }],
  };
}

function hint(view: MinesView, deadline: Deadline): MinesAdvice {
  const { deducer, wrong } = trustMarks(view, deadline);
  if (wrong.length > 0) return wrongMark(view, deducer, wrong[0], deadline);
  const step = deducer.easiest(deadline);
  if (step) return adviceFor(view, [step]);
  const analysis = examine(view, deadline);
  const { safe } = analysis;
  const unmarked = safe.filter((cell) => view.cells[cell] !== SAFE_MARK);
  // The whole group was too tangled for a step, but the numbers near a safe cell may not be.
  for (const cell of unmarked) {
    const steps = stepsTo(deducer, cell, deadline, () => false);
    if (steps) return adviceFor(view, [steps[0]]);
  }
  if (unmarked.length > 0) return tangledAdvice(view, unmarked[0]);
  if ("lacks" in analysis)
    return { text: `Nothing more was proved, and there is no best guess: ${WHY_NO_ODDS[analysis.lacks]}.` };
  if (safe.length > 0) return { text: "Every cell that is proved safe has its mark." };
  return guessAdvice(view, analysis) ?? { text: "Only mines are left." };
}

function odds(view: MinesView, deadline: Deadline): MinesAdvice {
  if (view.pencil) return { text: "A pencil puzzle has one answer, and so no odds. Ask for a hint instead." };
  const analysis = examine(view, deadline);
  if ("lacks" in analysis) {
    const { lacks, safe, mines } = analysis;
    const certain = safe.length + mines.length > 0 ? ` Still, ${verdictOn(view, analysis)}.` : "";
    return { text: `There are no odds: ${WHY_NO_ODDS[lacks]}.${certain}` };
  }
  const { cell, risk: least } = safestOf(analysis);
  const safest = least === 1 ? "Only mines are left." : `The least is ${percent(least)}, at ${cellName(view, cell)}.`;
  return { text: `Each covered cell's chance of a mine. ${safest}`, odds: analysis.risks };
}

export const coach: Coach<MinesTypes> & { techniques: typeof TECHNIQUES } = {
  techniques: TECHNIQUES,
  advise(aid, { view, deadline }) {
    if (view.laid) return aid === "hint" ? hint(view, deadline) : odds(view, deadline);
    const centre = centreOf(view);
    const text = `The first uncover is always safe. ${cellName(view, centre)}, in the middle, is a good place to start.`;
    return aid === "hint" ? { text, cells: [centre], commands: commandsFor(view, centre, false) } : { text };
  },
  judge: newJudge,
  trends: { "3bvPerSecond": "3BV/s", efficiency: "efficiency" },
  figures: (board, effort) => (isPencil(board) ? [] : figures(board, effort)),
};
