import { countBits } from "../../common/bits.js";
import type { Bitboard } from "../solver/board/bitboard.js";
import { HIDDEN } from "../solver/board/bitboard.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import type { Given, Solution } from "../solver/board/solution.js";
import { forEachShape, givenAt } from "../solver/board/solution.js";
import type { Sample } from "../solver/search/witnesses.js";
import { supposingGivens } from "./givens.js";

/** A shape is tried if it is in at most this many more of the sampled solutions than the rarest one. */
const NEARLY_RAREST = 2;

/** A ship cell's shape, with how many of some solutions have it, and one that does. */
interface Tallied extends Given {
  count: number;
  readonly solution: Solution;
}

/** The shapes of the ship cells in some solutions, from the rarest. */
export function rarestShapes(board: Bitboard, solutions: readonly Solution[]): Tallied[] {
  const shapes = new Map<number, Tallied>();
  for (const solution of solutions) {
    forEachShape(board, solution, (cell, glyph) => {
      const key = cell * 128 + glyph.charCodeAt(0);
      const shape = shapes.get(key);
      if (shape) shape.count++;
      else shapes.set(key, { cell, glyph, count: 1, solution });
    });
  }
  return [...shapes.values()].sort((a, b) => a.count - b.count);
}

/** About the logarithm of the number of ways to fill every line, as if the lines did not cross. */
function freedomOf(reasoner: Reasoner): number {
  const { board } = reasoner;
  reasoner.readClues();
  reasoner.settleLines();
  let freedom = 0;
  for (let line = 1; line < board.lines; line++) {
    const unknown = countBits(board.unknown[line]);
    if (unknown === 0) continue;
    const ships = board.tally[line] === HIDDEN ? unknown / 2 : board.need(line);
    freedom += ships * Math.log(unknown / ships) + (unknown - ships) * Math.log(unknown / (unknown - ships));
  }
  return freedom;
}

/** The given that is likely to leave the fewest solutions. It is true of `wanted`, or else of one in the sample. */
export function tellingGiven(reasoner: Reasoner, { solutions, isAll }: Sample, wanted: Solution | undefined): Given {
  const { board } = reasoner;
  const given = new Set(board.pieces.map(({ row, column }) => board.cellAt(row, column)));
  const shapes = rarestShapes(board, solutions).filter(
    ({ cell, glyph }) => !given.has(cell) && (!wanted || givenAt(board, wanted, cell).glyph === glyph),
  );
  let [best, least] = [shapes[0], Infinity];
  // A search meets solutions that are much alike, so unless they are all, their counts only narrow the choice.
  const candidates = isAll ? [] : shapes.filter(({ count }) => count <= best.count + NEARLY_RAREST);
  reasoner.readClues();
  reasoner.settleLines();
  for (const shape of candidates) {
    const freedom = supposingGivens(reasoner, [shape], () => freedomOf(reasoner));
    if (freedom < least) [best, least] = [shape, freedom];
  }
  return { cell: best.cell, glyph: best.glyph };
}
