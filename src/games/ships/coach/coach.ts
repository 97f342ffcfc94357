import { toCells } from "../../common/grid.js";
import { plural } from "../../common/words.js";
import type { Coach, Question } from "../../contract/coach.js";
import { cellName } from "../rules/labels.js";
import { isShip, type ShipsView, UNKNOWN } from "../rules/puzzle.js";
import type { Mark, ShipsTypes } from "../rules/types.js";
import { opposite } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { shapeRows } from "../solver/board/solution.js";
import { search } from "../solver/search/search.js";
import { nextStep, TECHNIQUES } from "../techniques/index.js";
import { marking, reasonFor, type ShipsAdvice } from "./advice.js";
import { Judge } from "./judge.js";
import { type Audit, auditMarks } from "./marks.js";
import { Reasons } from "./reasons.js";

const markOf = (glyph: string): Mark => (isShip(glyph) ? "ship" : "water");

function wrongMark({ view, changedAt }: Question<ShipsView>, { wrong }: Audit): ShipsAdvice {
  const [{ cell }] = wrong;
  const [name, mark] = [cellName(view, cell), markOf(view.cells[cell])];
  const others = wrong.length > 1 ? ` (and ${plural(wrong.length - 1, "other mark")} cannot stand either)` : "";
  return {
    text: `The marks cannot be completed. They went wrong at step ${changedAt.get(cell)}: ${name} cannot be ${mark}${others}.`,
    cells: [cell],
    commands: marking([cell], "unknown"),
  };
}

function wrongMarkAndWhy(question: Question<ShipsView>, audit: Audit): ShipsAdvice {
  const advice = wrongMark(question, audit);
  const reason = new Reasons(Reasoner.of(question.view, audit.sound), question.deadline).any(opposite(audit.wrong[0]));
  return {
    ...advice,
    nudge: { text: "One of the marks is wrong." },
    frames: [{ text: advice.text, clash: advice.cells }, ...(reason?.frames ?? [])],
    ...(reason && { details: [reason.text, ...reason.details], technique: reason.technique }),
  };
}

function hint({ view, deadline }: Question<ShipsView>): ShipsAdvice {
  const reasoner = Reasoner.of(view, view.cells);
  const step = nextStep({ reasoner, deadline });
  if (step) return reasonFor(reasoner, step);
  const [one, other] = search(reasoner, 2, deadline).solutions.map((each) => toCells(shapeRows(reasoner.board, each)));
  if (!one) return TOO_HARD;
  const cell = other
    ? one.findIndex((glyph, each) => isShip(glyph) !== isShip(other[each]))
    : view.cells.indexOf(UNKNOWN);
  const [name, mark] = [cellName(view, cell), markOf(one[cell])];
  const text = other
    ? `This puzzle has several solutions from here, and ${name} may be ship or water. Either can win; try ${mark}.`
    : `No argument short enough to read was found in time. The solution has ${mark} at ${name}.`;
  return { text, cells: [cell], commands: marking([cell], mark) };
}

const TOO_HARD = { text: "This position is too hard to work out in time." };

export const coach: Coach<ShipsTypes> & { techniques: typeof TECHNIQUES } = {
  techniques: TECHNIQUES,
  advise(aid, question) {
    const audit = auditMarks(question.view, question.changedAt, question.deadline);
    if (!audit) return TOO_HARD;
    if (audit.wrong.length > 0) return (aid === "hint" ? wrongMarkAndWhy : wrongMark)(question, audit);
    return aid === "hint" ? hint(question) : { text: "So far, so good: the marks can be completed." };
  },
  judge: (last) => new Judge(last),
  leadsTo: (move, next) => Boolean(move.cycled && next.cycled) && move.cells[0] === next.cells[0],
};
