import { countBits, lowestBit, withoutLowest } from "../../common/bits.js";
import { range } from "../../common/lists.js";
import { type Bitboard, HIDDEN } from "../solver/board/bitboard.js";
import type { Reasoner } from "../solver/board/reasoner.js";
import type { Given } from "../solver/board/solution.js";
import { supposingGivens } from "./givens.js";

/** The share of a line's open cells that are taken to be ship if its tally is hidden, and at the most. */
const USUAL_DENSITY = 0.2;
const GREATEST_DENSITY = 0.99;

/**
 * By line: how likely a cell of it is to be ship, roughly. That is likelier where many of the open cells are ship, and
 * less so next to such a line, where the ship would put water.
 */
function chancesByLine(board: Bitboard): number[] {
  const density: number[] = [];
  for (let line = 0; line <= board.lines; line++) {
    const share = board.need(line) / (countBits(board.unknown[line]) || 1);
    density.push(board.tally[line] === HIDDEN ? USUAL_DENSITY : Math.min(share, GREATEST_DENSITY));
  }
  // In a line that needs no more, a ship cell is one that is known already, and so is no rarity.
  return density.map((own, line) => (own === 0 ? 1 : own * ((1 - density[line - 1]) * (1 - density[line + 1])) ** 2));
}

/**
 * Some cells, from the one that is least likely to be ship, where a ship that is given is likely to leave the fewest
 * solutions. `cellsIn` gives a mask for each row, and is called with the givens on the board. Few are ever asked for.
 */
export function* rarestFirst(
  reasoner: Reasoner,
  givens: readonly Given[],
  cellsIn: (row: number) => number,
): Generator<number> {
  const { board } = reasoner;
  const [chances, left] = supposingGivens(reasoner, givens, () => {
    reasoner.readClues();
    return [chancesByLine(board), range(board.height + 1).map(cellsIn)];
  });
  for (let cell = rarestOf(board, left, chances); cell !== undefined; cell = rarestOf(board, left, chances)) {
    left[board.rowOf(cell)] ^= 1 << board.columnOf(cell);
    yield cell;
  }
}

function rarestOf(board: Bitboard, cellsByRow: readonly number[], chances: readonly number[]): number | undefined {
  const beforeColumns = board.columnLine(0);
  let rarest: number | undefined;
  let least = Infinity;
  for (let row = 1; row <= board.height; row++) {
    for (let rest = cellsByRow[row]; rest !== 0; rest = withoutLowest(rest)) {
      const chance = chances[row] * chances[beforeColumns + lowestBit(rest)];
      if (chance >= least) continue;
      least = chance;
      rarest = board.cellAt(row, lowestBit(rest));
    }
  }
  return rarest;
}
