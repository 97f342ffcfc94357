import { type Deadline, NO_DEADLINE } from "../../common/deadline.js";
import { toCells } from "../../common/grid.js";
import type { Assessment, Drill, Finding, Tutor } from "../../contract/tutor.js";
import { cellName } from "../rules/labels.js";
import { type Clues, SHIP, type ShipsView, UNKNOWN, viewOf, WATER } from "../rules/puzzle.js";
import type { ShipsMove, ShipsTypes } from "../rules/types.js";
import { opposite } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { drill, drillOn } from "./drills.js";
import { auditMarks } from "./marks.js";
import { argumentOf, Reasons } from "./reasons.js";

const PRIMER: Clues = {
  fleet: [3, 2, 1],
  rows: [2, 1, 0, 3],
  columns: [1, 2, 1, 1, 1],
  givens: ["<????", "?????", "?????", "?????"],
};
/** One for each step that the hints take through it. */
const PRIMER_RULES = [
  "Three ships hide in this grid, 3, 2 and 1 cells long, as the fleet by the board shows. Each number, or tally, counts the ship cells in its row or column. Find the line with a tally of 0, and mark water in it.",
  "One ship cell is given, at aE (row a, column e). Find a line through it that needs no more, and mark water there.",
  "Ships lie straight, across or down. A given is drawn as its part of the ship: an end, a middle, or a whole ship of one cell. This is a left end, so mark the ship cell that comes next.",
  "Count again after each mark. Another line now has all its ship cells, so mark water in it.",
  "Ships never touch, not even at a corner. Mark water on a cell that is diagonal to a ship cell.",
  "When a line has just as many unknown cells as it needs, they are ship. Find such a column, and mark its ship cell.",
  "The column beside it is now in the same position. Mark its ship cell.",
  "The fleet is a clue too. The longest ship needs a line with 3 ship cells, and has only one place. Finish it.",
  "Its last cell fills a column. Mark the water there.",
  "The game ends when no cell is unknown: you win if every rule is kept, and lose if not. Mark the last ship.",
];

function primer(): Drill<ShipsTypes>[] {
  const cells = toCells(PRIMER.givens);
  return PRIMER_RULES.flatMap((rule) => {
    const step = drillOn(PRIMER, cells, NO_DEADLINE);
    for (const { cell, value } of step?.cells ?? []) cells[cell] = value === "ship" ? SHIP : WATER;
    return step ? { ...step, rule } : [];
  });
}

/** An answer is proved on the same terms as a move in a review. */
function assess(position: Clues, { cell, value }: Finding, deadline: Deadline): Assessment {
  const reasoner = Reasoner.of(position);
  const name = cellName(reasoner.board, cell);
  if (reasoner.board.glyphAt(cell) !== UNKNOWN) return { isProved: false, text: `${name} is already known.` };
  const claim = { cell, isShip: value === "ship" };
  const reasons = new Reasons(reasoner, deadline);
  const proof = reasons.short(claim) ?? (reasons.easiest() ? undefined : reasons.long([claim]));
  if (proof) return { isProved: true, ...argumentOf(proof) };
  const witnesses = new Witnesses();
  if (witnesses.completeWith(reasoner, [claim], deadline) !== null) {
    return {
      isProved: false,
      text: `${name} may be ${value}, but no short argument shows it yet, so that is a guess.`,
    };
  }
  const against = reasons.any(opposite(claim));
  const verdict = `${name} cannot be ${value}`;
  if (!against) return { isProved: false, text: `${verdict}, though only a long search shows it.` };
  return { isProved: false, ...argumentOf(against), text: `${verdict}. ${against.text}` };
}

/** What the player overlooked: why their move was wrong, if that is short, or else the easiest step past the obvious water. */
function drillAt(view: ShipsView, deadline: Deadline, move?: ShipsMove): Drill<ShipsTypes> | undefined {
  const sound = auditMarks(view, new Map(), deadline)?.sound;
  if (!sound) return undefined;
  const reasons = new Reasons(Reasoner.of(view, sound), deadline);
  const marked = move && move.mark !== "unknown" ? move.cells.filter((cell) => sound[cell] === UNKNOWN) : [];
  const against = marked.map((cell) => ({ cell, isShip: move?.mark === "water" }));
  const refutation = against.length > 0 ? (reasons.widest(against) ?? reasons.short(against[0])) : undefined;
  return drillOn(view, sound, deadline, refutation ?? reasons.easiest());
}

export const tutor: Tutor<ShipsTypes> = {
  primer,
  drill,
  drillAt,
  viewOf: (position) => viewOf(position),
  assess,
};
