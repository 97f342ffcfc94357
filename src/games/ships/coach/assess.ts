import type { Deadline } from "../../common/deadline.js";
import type { Assessment, Finding } from "../../contract/tutor.js";
import { cellName } from "../rules/labels.js";
import { type ShipsPuzzle, UNKNOWN } from "../rules/puzzle.js";
import { opposite } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { nextStep, rungsUpTo, SHORT_RUNGS, TECHNIQUES } from "../techniques/index.js";
import { argumentOf, reasonFor } from "./advice.js";
import { Reasons } from "./reasons.js";

/** The name of a position that comes from a player's own game. */
export const OWN_POSITION = "own-position";

/**
 * Marks the answer to a drill. It needs one step, of no higher level than the drill's easiest. Chains of steps do not
 * count: on so small a board they settle nearly every cell, and any lucky mark would pass.
 */
export function assess(position: ShipsPuzzle, { cell, value }: Finding, deadline: Deadline): Assessment {
  const reasoner = Reasoner.of(position);
  const name = cellName(reasoner.board, cell);
  const refused = (text: string) => ({ isProved: false, text, frames: [{ text, clash: [cell] }] });
  if (reasoner.board.glyphAt(cell) !== UNKNOWN) return refused(`${name} is already known.`);
  const claim = { cell, isShip: value === "ship" };
  const level = nextStep({ reasoner, deadline }, SHORT_RUNGS)?.technique.level ?? "expert";
  const step = nextStep({ reasoner, deadline, claim }, rungsUpTo(level));
  if (step) return { isProved: true, ...argumentOf(reasonFor(reasoner, step)) };

  const reasons = new Reasons(reasoner, deadline);
  if (new Witnesses().completeWith(reasoner, [claim], deadline) !== null) {
    const longer = reasons.short(claim);
    if (!longer) return refused(`${name} may be ${value}, but no short argument shows it yet, so that is a guess.`);
    // A drill of the player's own mistake is passed only at that place, so a lucky mark elsewhere gains nothing.
    if (position.name === OWN_POSITION) return { isProved: true, ...argumentOf(longer) };
    const why = "that takes more than one step, or a harder technique, to show";
    return refused(`${name} is ${value}, but ${why}. Find a cell that is quicker to prove.`);
  }
  const against = level === "easy" ? reasons.byChain(opposite(claim), 2) : reasons.any(opposite(claim));
  const verdict = `${name} cannot be ${value}`;
  // Someone at an easy drill, or in the first lesson, may know no other technique yet.
  const isKnown =
    level !== "easy" || TECHNIQUES.some((each) => each.name === against?.technique && each.level === level);
  if (against && isKnown) return { isProved: false, ...argumentOf(against), text: `${verdict}. ${against.text}` };
  return {
    ...refused(`${verdict}, though it takes more steps to see why. Find a cell that one step settles.`),
    cells: [cell],
  };
}
