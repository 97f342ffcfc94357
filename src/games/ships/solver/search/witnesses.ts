import type { Deadline } from "../../../common/deadline.js";
import { type Claim, includesAll, type Known, knownOn, supposing } from "../board/known.js";
import type { Reasoner } from "../board/reasoner.js";
import { middlesIn, type Solution } from "../board/solution.js";
import { search } from "./search.js";

export interface Sample {
  readonly solutions: readonly Solution[];
  /** Whether there are no others. */
  readonly isAll: boolean;
}

export const leavesOne = ({ solutions, isAll }: Sample): boolean => isAll && solutions.length === 1;

/**
 * A board's `Known` masks, and then a mask of the given middles in each row, which ship and water alone cannot express.
 */
type Position = readonly number[];

/** Remembers the solutions of one fleet and its tallies, so that few questions about them need a search. */
export class Witnesses {
  readonly #solutions: { solution: Solution; position: Position }[] = [];
  /** The positions all of whose solutions have been found. */
  readonly #exhausted: Position[] = [];

  constructor(solutions: readonly Solution[] = []) {
    this.#addNew(solutions, []);
  }

  /** The solutions met so far that go on from the board. If they are fewer than `enough`, it searches for more. */
  sample(reasoner: Reasoner, enough: number, deadline: Deadline): Sample {
    const position = positionOn(reasoner);
    if (!position) return { solutions: [], isAll: true };
    const solutions: Solution[] = [];
    for (const each of this.#solutions) if (includesAll(each.position, position)) solutions.push(each.solution);
    const isExhausted = this.#exhausted.some((earlier) => includesAll(position, earlier));
    if (isExhausted || solutions.length >= enough) return { solutions, isAll: isExhausted };

    const found = search(reasoner, enough, deadline, enough);
    const isAll = !found.timedOut && found.count < enough;
    if (isAll) this.#exhausted.push(position);
    return { solutions: [...solutions, ...this.#addNew(found.solutions, solutions)], isAll };
  }

  /** A solution that goes on from the board, null if there is none, and nothing if time ran out. */
  complete(reasoner: Reasoner, deadline: Deadline): Known | null | undefined {
    const { solutions, isAll } = this.sample(reasoner, 1, deadline);
    return solutions.at(-1) ?? (isAll ? null : undefined);
  }

  /** The same, with some more cells marked. */
  completeWith(reasoner: Reasoner, claims: readonly Claim[], deadline: Deadline): Known | null | undefined {
    return supposing(reasoner.board, () => {
      for (const { cell, isShip } of claims) reasoner.board.mark(cell, isShip);
      return this.complete(reasoner, deadline);
    });
  }

  #addNew(found: readonly Solution[], old: readonly Solution[]): Solution[] {
    const fresh = found.filter((solution) => !old.some((other) => includesAll(other, solution)));
    for (const solution of fresh) {
      const position = solution.slice();
      for (let row = 1; 2 * row <= solution.length; row++) position.push(middlesIn(solution, row));
      this.#solutions.push({ solution, position });
    }
    return fresh;
  }
}

/** There is none if the board is broken. */
function positionOn(reasoner: Reasoner): Position | undefined {
  const { board } = reasoner;
  if (board.broken) return undefined;
  return supposing(board, () => {
    if (!reasoner.readClues()) return undefined;
    const position = knownOn(board);
    for (let row = 1; row <= board.height; row++) position.push(board.middle[row]);
    return position;
  });
}
