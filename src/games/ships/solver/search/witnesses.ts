import type { Deadline } from "../../../common/deadline.js";
import { type Claim, includesAll, type Known, knownOn, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { search } from "./search.js";

/** Remembers the solutions of one puzzle and the positions that have none, so that few questions need a search. */
export class Witnesses {
  readonly #solutions: Known[] = [];
  readonly #deadEnds: Known[] = [];

  /** A solution that goes on from the board, null if there is none, and nothing if time ran out. */
  complete(reasoner: Reasoner, deadline: Deadline): Known | null | undefined {
    const { board } = reasoner;
    if (board.broken) return null;
    const known = knownOn(board);
    const witness = this.#solutions.findLast((solution) => includesAll(solution, known));
    if (witness) return witness;
    if (this.#deadEnds.some((deadEnd) => includesAll(known, deadEnd))) return null;
    const { solutions, timedOut } = search(reasoner, 1, deadline);
    if (solutions.length === 0) {
      if (!timedOut) this.#deadEnds.push(known);
      return timedOut ? undefined : null;
    }
    const solution = supposing(board, () => {
      for (const [cell, glyph] of solutions[0].entries()) board.enter(cell, glyph);
      return knownOn(board);
    });
    this.#solutions.push(solution);
    return solution;
  }

  /** The same, with some more cells marked. */
  completeWith(reasoner: Reasoner, claims: readonly Claim[], deadline: Deadline): Known | null | undefined {
    return supposing(reasoner.board, () => {
      for (const { cell, isShip } of claims) reasoner.board.mark(cell, isShip);
      return this.complete(reasoner, deadline);
    });
  }
}
