import type { Advice, Coach, Question } from "../coach.js";
import { plural } from "../words.js";
import { judgeMarks } from "./judge.js";
import { cellName } from "./labels.js";
import { Reasoner } from "./logic/reasoner.js";
import { nextStep, type Step, whyNot } from "./logic/steps.js";
import { type Audit, auditMarks } from "./marks.js";
import { SHIP, type ShipsView, UNKNOWN } from "./puzzle.js";
import type { Mark, ShipsCommand, ShipsTypes } from "./types.js";

type ShipsAdvice = Advice<ShipsCommand>;

const markOf = (glyph: string): Mark => (glyph === SHIP ? "ship" : "water");

const marking = (cells: readonly number[], mark: Mark): ShipsCommand[] =>
  cells.length > 0 ? [{ type: "mark", cells, mark }] : [];

export const markingsOf = ({ ship, water }: Pick<Step, "ship" | "water">): ShipsCommand[] => [
  ...marking(ship, "ship"),
  ...marking(water, "water"),
];

function wrongMark({ view, changedAt }: Question<ShipsView>, { wrong }: Audit): ShipsAdvice {
  const [cell] = wrong;
  const [name, mark] = [cellName(view, cell), markOf(view.cells[cell])];
  const others = wrong.length > 1 ? ` (and ${plural(wrong.length - 1, "other mark")} cannot stand either)` : "";
  return {
    text: `The marks cannot be completed. They went wrong at step ${changedAt.get(cell)}: ${name} cannot be ${mark}${others}.`,
    cells: [cell],
    commands: marking([cell], "unknown"),
  };
}

function reasonAgainst({ view, deadline }: Question<ShipsView>, { wrong: [cell], sound }: Audit): Partial<ShipsAdvice> {
  const step = whyNot(Reasoner.of(view, sound), { cell, isShip: view.cells[cell] === SHIP }, deadline);
  return step ? { details: [step.text, ...step.details], basis: step.basis } : {};
}

function hint({ view, deadline }: Question<ShipsView>, { solutions }: Audit): ShipsAdvice {
  const step = nextStep(Reasoner.of(view, view.cells), solutions, deadline);
  if (step) {
    const { text, details, ship, water, basis } = step;
    return { text, details, basis, cells: [...ship, ...water], commands: markingsOf(step) };
  }
  const open = solutions.length > 1 ? solutions[0].findIndex((glyph, cell) => glyph !== solutions[1][cell]) : -1;
  const cell = open >= 0 ? open : view.cells.indexOf(UNKNOWN);
  const [name, mark] = [cellName(view, cell), markOf(solutions[0][cell])];
  const text =
    open >= 0
      ? `This puzzle has several solutions from here, and ${name} may be ship or water. Either can win; try ${mark}.`
      : `No argument short enough to read was found in time. The solution has ${mark} at ${name}.`;
  return { text, cells: [cell], commands: marking([cell], mark) };
}

export const coach: Coach<ShipsTypes> = {
  aids: ["hint", "check"],
  techniques: [],
  advise(aid, question) {
    const audit = auditMarks(question.view, question.changedAt, question.deadline);
    if (!audit) return { text: "This position is too hard to work out in time." };
    if (audit.wrong.length > 0)
      return { ...wrongMark(question, audit), ...(aid === "hint" && reasonAgainst(question, audit)) };
    return aid === "hint" ? hint(question, audit) : { text: "So far, so good: the marks can be completed." };
  },
  judge: judgeMarks,
  reveals: () => false,
  leadsTo: (move, next) => Boolean(move.cycled && next.cycled) && move.cells[0] === next.cells[0],
  figures: () => [],
};
