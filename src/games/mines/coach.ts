import type { Advice, Coach } from "../coach.js";
import type { Deadline } from "../deadline.js";
import { centreOf, neighbours } from "../grid.js";
import { percent } from "../words.js";
import { type Analysis, analyse, safestOf } from "./analyse.js";
import { figures } from "./figures.js";
import { judgeUncovers } from "./judge.js";
import { cellName } from "./labels.js";
import { COVERED, FLAG, type MinesView } from "./puzzle.js";
import { argumentFor, type Reason, reasonsOf } from "./reasons.js";
import type { MinesCommand, MinesTypes } from "./types.js";

type MinesAdvice = Advice<MinesCommand>;

const TOO_TANGLED = { text: "This position is too tangled to work out in time." };

const WHY_BEST = {
  safe: "it is safe",
  unavoidable: "nothing will ever tell it from the cell beside it",
  endgame: "it wins the most of the layouts left",
  outlook: "it has the best chance of surviving this move and the next",
};

/** A flag comes off before its cell is uncovered. */
const uncovering = (view: MinesView, cell: number): MinesCommand[] => [
  ...(view.cells[cell] === FLAG ? [{ type: "flag", cell } as const] : []),
  { type: "uncover", cell },
];

const basisOf = (view: MinesView, { numbers, mines }: Reason) => [
  ...numbers,
  ...numbers.flatMap((cell) =>
    neighbours(view, cell).filter((other) => view.cells[other] === FLAG && !mines.includes(other)),
  ),
];

function wrongFlag(view: MinesView, cell: number, deadline: Deadline): MinesAdvice {
  const argument = argumentFor(view, cell, deadline);
  return {
    text: [`The flag on ${cellName(view, cell)} is wrong.`, ...argument.map((reason) => reason.text())].join(" "),
    cells: [cell],
    basis: argument.flatMap((reason) => reason.numbers),
    commands: [{ type: "flag", cell }],
  };
}

function hint(view: MinesView, analysis: Analysis | undefined, deadline: Deadline): MinesAdvice {
  const wrong = view.cells.findIndex((glyph, cell) => glyph === FLAG && analysis?.risks[cell] === 0);
  if (wrong >= 0) return wrongFlag(view, wrong, deadline);
  for (const reason of reasonsOf(view, deadline)) {
    const mines = reason.mines.filter((cell) => view.cells[cell] === COVERED);
    if (reason.safe.length + mines.length === 0) continue;
    const commands = [
      ...mines.map((cell) => ({ type: "flag", cell }) as const),
      ...reason.safe.flatMap((cell) => uncovering(view, cell)),
    ];
    return { text: reason.text(), cells: [...mines, ...reason.safe], basis: basisOf(view, reason), commands };
  }
  const best = analysis?.best();
  if (!best) return TOO_TANGLED;
  const guess = `The best guess is ${cellName(view, best.cell)}, with a risk of ${percent(best.risk)}: ${WHY_BEST[best.reason]}.`;
  return {
    text: best.risk > 0 ? `Nothing can be proved. ${guess}` : guess,
    cells: [best.cell],
    commands: uncovering(view, best.cell),
  };
}

function odds(view: MinesView, analysis: Analysis | undefined): MinesAdvice {
  if (!analysis) return TOO_TANGLED;
  const { cell, risk: least } = safestOf(analysis);
  const safest = least === 1 ? "Only mines are left." : `The least is ${percent(least)}, at ${cellName(view, cell)}.`;
  return { text: `Each covered cell's chance of a mine. ${safest}`, odds: analysis.risks };
}

export const coach: Coach<MinesTypes> = {
  aids: ["hint", "odds"],
  techniques: [],
  advise(aid, { view, deadline }) {
    if (!view.laid) {
      const text = `The first uncover is always safe. ${cellName(view, centreOf(view))}, in the middle, is a good place to start.`;
      return aid === "hint" ? { text, cells: [centreOf(view)], commands: uncovering(view, centreOf(view)) } : { text };
    }
    const analysis = analyse(view, deadline);
    return aid === "hint" ? hint(view, analysis, deadline) : odds(view, analysis);
  },
  judge: judgeUncovers,
  reveals: (move) => move.type === "uncovered" || move.type === "chorded",
  leadsTo: () => false,
  figures,
};
