import type { Deadline } from "../../common/deadline.js";
import { cellsWhere } from "../../common/grid.js";
import { withShapes } from "../rules/layout.js";
import { type Clues, sizeOf } from "../rules/puzzle.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { search } from "../solver/search/search.js";
import { type Given, withGivens } from "./givens.js";

export interface Catch {
  /** Each is one string of shapes. */
  readonly solutions: readonly string[];
  /** Whether there are no others. */
  readonly isComplete: boolean;
}

const ASCII = 128;

const hasAll = (solution: string, givens: readonly Given[]) =>
  givens.every(({ cell, glyph }) => solution[cell] === glyph);

/** The solutions of a puzzle that have been met so far. Givens that leave two of them need no search to be ruled out. */
export class Pool {
  readonly clues: Clues;
  readonly #known = new Set<string>();
  #isComplete = false;

  constructor(clues: Clues) {
    this.clues = clues;
  }

  get solutions(): string[] {
    return [...this.#known];
  }

  get isComplete(): boolean {
    return this.#isComplete;
  }

  copy(): Pool {
    const copy = new Pool(this.clues);
    for (const solution of this.#known) copy.add(solution);
    copy.#isComplete = this.#isComplete;
    return copy;
  }

  add(solution: string): void {
    this.#known.add(solution);
  }

  /** The known solutions that have these shapes. */
  matching(givens: readonly Given[]): string[] {
    return this.solutions.filter((solution) => hasAll(solution, givens));
  }

  /** Whether two of the known solutions have these shapes. */
  leavesSeveral(givens: readonly Given[]): boolean {
    let count = 0;
    for (const solution of this.#known) if (hasAll(solution, givens) && ++count > 1) return true;
    return false;
  }

  /** Searches for up to `limit` solutions with these further givens, and keeps them. */
  find(givens: readonly Given[], limit: number, deadline: Deadline): Catch {
    if (this.#isComplete) return { solutions: this.matching(givens), isComplete: true };
    const clues = withGivens(this.clues, givens);
    const { width, height } = sizeOf(clues);
    const { count, solutions: found, timedOut } = search(Reasoner.of(clues), limit, deadline, limit);
    const solutions = found.map((cells) => withShapes({ width, height, cells }).join(""));
    for (const solution of solutions) this.add(solution);
    const isComplete = !timedOut && count < limit;
    this.#isComplete = isComplete && givens.length === 0;
    return { solutions, isComplete };
  }
}

/** The cells at which any rival differs from the target, from the one that rules out the most rivals. */
export function tellingCells(target: string, rivals: readonly string[]): number[] {
  const ruledOut = new Int32Array(target.length);
  for (const rival of rivals) {
    for (let cell = 0; cell < target.length; cell++)
      if (rival.charCodeAt(cell) !== target.charCodeAt(cell)) ruledOut[cell]++;
  }
  return cellsWhere(ruledOut, (count) => count > 0).sort((a, b) => ruledOut[b] - ruledOut[a]);
}

/** The solutions, from the one with the rarest shape in some cell, which is likely to need the fewest givens. */
export function oddestFirst(solutions: readonly string[]): string[] {
  const cells = solutions[0].length;
  const counts = new Int32Array(ASCII * cells);
  for (const solution of solutions)
    for (let cell = 0; cell < cells; cell++) counts[solution.charCodeAt(cell) * cells + cell]++;
  const ranked = solutions.map((solution) => {
    let alike = solutions.length;
    for (let cell = 0; cell < cells; cell++) alike = Math.min(alike, counts[solution.charCodeAt(cell) * cells + cell]);
    return { solution, alike };
  });
  return ranked.sort((a, b) => a.alike - b.alike).map(({ solution }) => solution);
}

/** At most `most` cells whose shapes tell the target from every rival: a hitting set, found depth first. */
export function cellsToTell(
  target: string,
  rivals: readonly string[],
  most: number,
  isSpent: (work: number) => boolean,
  tried: Uint8Array = new Uint8Array(target.length),
): number[] | undefined {
  if (rivals.length === 0) return [];
  if (most === 0 || isSpent(most === 1 ? 1 : rivals.length)) return undefined;
  // One of the cells must tell the last rival apart, so only those at which it differs are tried.
  const last = rivals[rivals.length - 1];
  const options = (most === 1 ? differences(target, last) : tellingCells(target, rivals)).filter(
    (cell) => !tried[cell] && last[cell] !== target[cell],
  );
  if (most === 1) {
    const cell = options.find((each) => rivals.every((rival) => rival[each] !== target[each]));
    return cell === undefined ? undefined : [cell];
  }
  const triedHere = tried.slice();
  for (const cell of options) {
    const left = rivals.filter((rival) => rival[cell] === target[cell]);
    const rest = cellsToTell(target, left, most - 1, isSpent, triedHere);
    if (rest) return [cell, ...rest];
    triedHere[cell] = 1;
  }
  return undefined;
}

const differences = (one: string, other: string) => cellsWhere(one, (glyph, cell) => glyph !== other[cell]);
