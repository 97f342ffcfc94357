import type { Deadline } from "../../common/deadline.js";
import { afterChecks } from "../../common/deadline.js";
import { isInLine } from "../../common/grid.js";
import { percent } from "../../common/words.js";
import { type Judgement, UNJUDGED } from "../../contract/coach.js";
import { cellNames } from "../rules/labels.js";
import { touchingShips } from "../rules/layout.js";
import type { Clues } from "../rules/puzzle.js";
import { isGiven, type ShipsView, UNKNOWN, WRONG } from "../rules/puzzle.js";
import type { ShipsMove } from "../rules/types.js";
import { type Claim, opposite, settles } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { diagonal, givenShape, tally } from "../techniques/easy.js";
import { cases } from "../techniques/expert.js";
import type { CaseStep } from "../techniques/technique.js";
import type { Reason } from "./advice.js";
import { routeThrough } from "./grade.js";
import { auditMarks } from "./marks.js";
import { argumentOf, Reasons } from "./reasons.js";
import { leastShareLost, SolutionCounter, shareLost } from "./risk.js";

/** In units of the search's deadline checks. */
const EFFORT_FOR_LAST_VIEW = 300;

const INSTEAD = "Another move could be proved.";

/**
 * Judges each mark by the clues and the sound marks before it, so one blunder does not taint every later move. The
 * game's last view only spares searches: a solution that goes on from it shows that the marks on the way could stand.
 */
export function judgeMarks(last: ShipsView) {
  const judge = new Judge(last);
  return {
    weigh: (view: ShipsView, move: ShipsMove, deadline: Deadline) => judge.weigh(view, move, deadline),
    undone: () => judge.forget(),
  };
}

class Judge {
  readonly #witnesses = new Witnesses();
  readonly #counter = new SolutionCounter();
  readonly #changedAt = new Map<number, number>();
  /** The reasons for earlier moves, whose other cells the player may mark one by one. */
  #earned: Reason[] = [];
  #last: ShipsView | undefined;
  #route: readonly CaseStep[] | undefined;
  #moves = 0;

  constructor(last: ShipsView) {
    this.#last = last;
  }

  forget(): void {
    this.#earned = [];
  }

  weigh(view: ShipsView, move: ShipsMove, deadline: Deadline): Judgement | undefined {
    const marked = move.cells.filter((cell) => !isGiven(view, cell));
    if (marked.some((cell) => view.cells[cell] !== UNKNOWN)) this.forget();
    if (move.mark === "unknown" || marked.length === 0) return undefined;
    this.#readLastView(deadline);
    const cells = view.cells.map((glyph, cell) => (marked.includes(cell) ? UNKNOWN : glyph));
    const audit = auditMarks({ ...view, cells }, this.#changedAt, deadline, this.#witnesses);
    this.#moves++;
    for (const cell of marked) this.#changedAt.set(cell, this.#moves);
    if (!audit) return UNJUDGED;

    const claims = marked.map((cell) => ({ cell, isShip: move.mark === "ship" }));
    const reasoner = Reasoner.of(view, audit.sound);
    const reasons = new Reasons(reasoner, deadline);
    const proof = reasons.forAll(
      claims,
      (claim) => this.#earned.find((each) => settles(each, claim)) ?? reasons.short(claim),
    );
    if (proof) return this.#proved(proof);
    const sequel = audit.wrong.length > 0 && followOn({ ...view, cells }, claims, audit.wrong, deadline);
    if (sequel) return sequel;
    const solution = this.#witnesses.completeWith(reasoner, claims, deadline);
    if (solution === undefined) return UNJUDGED;
    return solution
      ? this.#guess(view, reasoner, reasons, claims, deadline)
      : this.#blunder(reasoner, reasons, claims, deadline);
  }

  #readLastView(deadline: Deadline): void {
    const last = this.#last;
    if (!last) return;
    const cells = last.cells.map((glyph) => (glyph === WRONG ? UNKNOWN : glyph));
    this.#witnesses.complete(Reasoner.of(last, cells), afterChecks(EFFORT_FOR_LAST_VIEW, deadline));
    this.#last = undefined;
  }

  #proved(reason: Reason): Judgement {
    if (reason.frames.length > 1 && !this.#earned.includes(reason)) this.#earned.push(reason);
    const { frames, ...argument } = argumentOf(reason);
    return { verdict: "proved", risk: 0, ...argument };
  }

  #blunder(reasoner: Reasoner, reasons: Reasons, claims: readonly Claim[], deadline: Deadline): Judgement {
    const plain = reasons.widest(claims.map(opposite));
    const wrong = plain
      ? undefined
      : claims.find((claim) => this.#witnesses.completeWith(reasoner, [claim], deadline) === null);
    const reason = plain ?? (wrong && reasons.any(opposite(wrong)));
    // The player learns more from the short step that they passed over than from the long argument that they missed.
    const offer = reason?.technique === cases.name ? reasons.easiest() : undefined;
    if (reason && wrong && offer) {
      const text = `${noSolutionHas(reasoner, wrong)}, though it takes a long argument to see that. ${INSTEAD} ${offer.text}`;
      return { verdict: "blunder", risk: 1, ...argumentOf(offer), text };
    }
    if (reason) return { verdict: "blunder", risk: 1, ...argumentOf(reason) };
    const text = wrong
      ? `${noSolutionHas(reasoner, wrong)}, but the argument for that is too long to give.`
      : "Each of these marks could stand alone, but no solution has them all at once.";
    return { verdict: "blunder", risk: 1, text };
  }

  #guess(clues: Clues, reasoner: Reasoner, reasons: Reasons, claims: readonly Claim[], deadline: Deadline): Judgement {
    const total = this.#counter.total(reasoner, deadline);
    const risk = total === undefined ? null : shareLost(reasoner, claims, total, deadline);
    // An explanation may pass over a short step for a long one that makes it needless. To follow it is no guess.
    const route = () => (this.#route ??= routeThrough(clues, deadline).steps);
    const explained = !risk && reasons.explained(claims, clues, route);
    if (explained) return this.#proved(explained);
    let overlooked = reasons.easiest();
    if (!overlooked && total !== undefined) {
      const proof = risk === 0 && reasons.long(claims);
      if (proof) return this.#proved(proof);
      overlooked = reasons.easiest("long");
    }
    const cost = risk === null ? "" : ` It rules out ${percent(risk)} of the solutions.`;
    if (overlooked) {
      const luck =
        risk === 0 ? "It is right, but no short argument proves it yet." : `No short argument proves it.${cost}`;
      return {
        verdict: "needless-guess",
        risk,
        leastRisk: 0,
        ...argumentOf(overlooked),
        text: `${luck} ${INSTEAD} ${overlooked.text}`,
      };
    }
    if (deadline()) return UNJUDGED;
    const leastRisk = total === undefined ? undefined : leastShareLost(reasoner, total, deadline);
    const least = leastRisk === undefined ? "" : ` The safest guess would have ruled out ${percent(leastRisk)}.`;
    const why =
      total === undefined || total === 1 ? "No short argument settled any cell." : "Several solutions were left.";
    return { verdict: "forced-guess", risk, leastRisk, text: why + cost + least };
  }
}

const noSolutionHas = ({ board }: Reasoner, { cell, isShip }: Claim) =>
  `No solution has ${isShip ? "ship" : "water"} at ${cellNames(board, [cell])}`;

/** The verdict on marks that a few inferences draw from the board as the player has it, wrong marks and all. */
function followOn(
  asMarked: ShipsView,
  claims: readonly Claim[],
  wrong: readonly Claim[],
  deadline: Deadline,
): Judgement | undefined {
  const reasons = new Reasons(Reasoner.of(asMarked, asMarked.cells), deadline);
  const reason = reasons.forAll(claims, (claim) => reasons.byChain(claim));
  if (!reason) return undefined;
  // Ships that bend or touch cannot be counted off the fleet, so on such a board only lines and corners follow.
  const needsNoFleet = [tally, givenShape, diagonal].some(({ name }) => name === reason.technique);
  if (!needsNoFleet && !touchingShips(asMarked).next().done) return undefined;
  const isCited = (cell: number) =>
    reason.frames.some(
      ({ lit, lines }) => lit?.includes(cell) || lines?.some((line) => isInLine(asMarked, cell, line)),
    );
  const cells = wrong.map(({ cell }) => cell);
  const causes = cellNames(asMarked, cells.some(isCited) ? cells.filter(isCited) : cells);
  return {
    verdict: "follow-on",
    risk: null,
    text: `It follows from an earlier wrong mark, at ${causes}. ${reason.text}`,
  };
}
