import { afterChecks, type Deadline } from "../../common/deadline.js";
import { isInLine } from "../../common/grid.js";
import { percent } from "../../common/words.js";
import { type Argument, type Judgement, UNJUDGED } from "../../contract/coach.js";
import { cellName, cellNames } from "../rules/labels.js";
import { touchingShips } from "../rules/layout.js";
import { type Clues, isGiven, type ShipsView, UNKNOWN, WRONG } from "../rules/puzzle.js";
import type { ShipsMove } from "../rules/types.js";
import { type Claim, opposite, settles } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { Witnesses } from "../solver/search/witnesses.js";
import { diagonal, givenShape, tally } from "../techniques/easy.js";
import { cases } from "../techniques/expert.js";
import { LONG_RUNGS } from "../techniques/index.js";
import type { CaseStep } from "../techniques/technique.js";
import type { Reason } from "./advice.js";
import { argumentOf } from "./advice.js";
import { routeThrough } from "./grade.js";
import { auditMarks } from "./marks.js";
import { Reasons } from "./reasons.js";
import { countWith, leastRiskOn } from "./risk.js";

/** In units of the search's deadline checks. */
const EFFORT_FOR_LAST_VIEW = 300;
/** After a count of the solutions fails, none is tried until only this share of the unknown cells is left. */
const RETRY_SHARE = 0.8;

const INSTEAD = "Another move could be proved.";

/**
 * Judges each mark by the clues and the sound marks before it, so one blunder does not taint every later move. The
 * game's last view only spares searches: a solution that goes on from it shows that the marks on the way could stand.
 */
export class Judge {
  readonly #witnesses = new Witnesses();
  readonly #changedAt = new Map<number, number>();
  /** The reasons for earlier moves, whose other cells the player may mark one by one. */
  #earned: Reason[] = [];
  readonly #last: ShipsView;
  #route: readonly CaseStep[] | undefined;
  #moves = 0;
  #mostToCount = Infinity;

  constructor(last: ShipsView) {
    this.#last = last;
  }

  undone(): void {
    this.#earned = [];
  }

  weigh(view: ShipsView, move: ShipsMove, deadline: Deadline): Judgement | undefined {
    const marked = move.cells.filter((cell) => !isGiven(view, cell));
    if (marked.some((cell) => view.cells[cell] !== UNKNOWN)) this.undone();
    if (move.mark === "unknown" || marked.length === 0) return undefined;
    if (this.#moves === 0) {
      const cells = this.#last.cells.map((glyph) => (glyph === WRONG ? UNKNOWN : glyph));
      this.#witnesses.complete(Reasoner.of(view, cells), afterChecks(EFFORT_FOR_LAST_VIEW, deadline));
    }
    const cells = view.cells.map((glyph, cell) => (marked.includes(cell) ? UNKNOWN : glyph));
    const audit = auditMarks({ ...view, cells }, this.#changedAt, deadline, this.#witnesses);
    this.#moves++;
    for (const cell of marked) this.#changedAt.set(cell, this.#moves);
    if (!audit) return UNJUDGED;

    const claims = marked.map((cell) => ({ cell, isShip: move.mark === "ship" }));
    const reasons = new Reasons(Reasoner.of(view, audit.sound), deadline);
    const earned = (claim: Claim) => this.#earned.find((each) => settles(each, claim));
    const proof = reasons.forAll(claims, (claim) => earned(claim) ?? reasons.short(claim));
    if (proof) return this.#proved(proof);
    const sequel = audit.wrong.length > 0 && followOn({ ...view, cells }, claims, audit.wrong, deadline);
    if (sequel) return sequel;
    const solution = this.#witnesses.completeWith(reasons.reasoner, claims, deadline);
    if (solution === undefined) return UNJUDGED;
    return solution ? this.#guess(view, reasons, claims) : this.#blunder(reasons, claims);
  }

  #proved(reason: Reason): Judgement {
    if (reason.frames.length > 1 && !this.#earned.includes(reason)) this.#earned.push(reason);
    const { frames, ...argument } = argumentOf(reason);
    return { verdict: "proved", risk: 0, ...argument };
  }

  #blunder(reasons: Reasons, claims: readonly Claim[]): Judgement {
    const { reasoner, deadline } = reasons;
    const blunder = (argument: Argument): Judgement => ({ verdict: "blunder", risk: 1, ...argument });
    const plain = reasons.widest(claims.map(opposite));
    if (plain) return blunder(argumentOf(plain));
    const wrong = claims.find((claim) => this.#witnesses.completeWith(reasoner, [claim], deadline) === null);
    if (!wrong)
      return blunder({ text: "Each of these marks could stand alone, but no solution has them all at once." });
    const fault = `No solution has ${wrong.isShip ? "ship" : "water"} at ${cellName(reasoner.board, wrong.cell)}`;
    const reason = reasons.any(opposite(wrong));
    if (!reason) return blunder({ text: `${fault}, but the argument for that is too long to give.` });
    // The player learns more from the short step that they passed over than from the long argument that they missed.
    const offer = reason.technique === cases.name && reasons.easiest();
    if (!offer) return blunder(argumentOf(reason));
    const text = `${fault}, though it takes a long argument to see that. ${INSTEAD} ${offer.text}`;
    return blunder({ ...argumentOf(offer), text });
  }

  /** Any solution wins, so a guess risks only the share of the solutions that it rules out. */
  #guess(clues: Clues, reasons: Reasons, claims: readonly Claim[]): Judgement {
    const { reasoner, deadline } = reasons;
    const unknown = reasoner.board.countUnknown();
    const total = unknown > this.#mostToCount ? undefined : countWith(reasoner, [], deadline);
    if (total === undefined && unknown <= this.#mostToCount) this.#mostToCount = unknown * RETRY_SHARE;
    const kept = total && countWith(reasoner, claims, deadline);
    const risk = total && kept ? 1 - kept / total : null;
    // An explanation may pass over a short step for a long one that makes it needless. To follow it is no guess.
    const route = () => (this.#route ??= routeThrough(clues, deadline).steps);
    const explained = !risk && reasons.explained(claims, clues, route);
    if (explained) return this.#proved(explained);
    const long = total && !reasons.easiest() ? reasons.easiest(LONG_RUNGS) : undefined;
    if (long && risk === 0 && claims.every((claim) => settles(long, claim))) return this.#proved(long);
    const overlooked = long ?? reasons.easiest();
    const cost = risk === null ? "" : ` It rules out ${percent(risk)} of the solutions.`;
    if (overlooked) {
      const luck =
        risk === 0 ? "It is right, but no short argument proves it yet." : `No short argument proves it.${cost}`;
      const text = `${luck} ${INSTEAD} ${overlooked.text}`;
      return { verdict: "needless-guess", risk, leastRisk: 0, ...argumentOf(overlooked), text };
    }
    if (deadline()) return UNJUDGED;
    const leastRisk = total === undefined ? undefined : leastRiskOn(reasoner, total, deadline);
    const least = leastRisk === undefined ? "" : ` The safest guess would have ruled out ${percent(leastRisk)}.`;
    const why =
      total === undefined || total === 1 ? "No short argument settled any cell." : "Several solutions were left.";
    return { verdict: "forced-guess", risk, leastRisk, text: why + cost + least };
  }
}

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
  const cells = wrong.map(({ cell }) => cell);
  const cited = cells.filter((cell) =>
    reason.frames.some(
      ({ lit, lines }) => lit?.includes(cell) || lines?.some((line) => isInLine(asMarked, cell, line)),
    ),
  );
  const causes = cellNames(asMarked, cited.length > 0 ? cited : cells);
  const text = `It follows from an earlier wrong mark, at ${causes}. ${reason.text}`;
  return { verdict: "follow-on", risk: null, text };
}
