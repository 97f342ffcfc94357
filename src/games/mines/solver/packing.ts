import { countBits } from "../../common/bits.js";
import type { Frontier } from "./frontier.js";

/** Numbers that share no unknown spot, so that what they need adds up. */
export interface Packing {
  readonly numbers: readonly number[];
  readonly total: number;
}

/** Nobody adds up more numbers than this by eye. */
const MOST_NUMBERS = 40;
const MOST_BRANCHES = 2000;

/** The packing that takes the most mines, or else the most safe spots. */
export function fullestPacking(frontier: Frontier, ofMines: boolean): Packing {
  const { around, need } = frontier;
  const weightOf = (spot: number) => (ofMines ? need[spot] : countBits(around[spot]) - need[spot]);
  const numbers = frontier.numbers.filter((spot) => around[spot] !== 0 && weightOf(spot) > 0);
  let best: Packing = { numbers: [], total: 0 };
  if (numbers.length > MOST_NUMBERS) return best;
  const candidates = numbers
    .map((spot) => ({ spot, weight: weightOf(spot), spots: frontier.spotsIn(spot) }))
    .sort((a, b) => b.weight / b.spots.length - a.weight / a.spots.length);
  let branches = 0;
  const grow = (packing: Packing, open: typeof candidates): void => {
    if (packing.total > best.total) best = packing;
    let reach = open.reduce((total, { weight }) => total + weight, packing.total);
    for (const [index, { spot, weight, spots }] of open.entries()) {
      if (reach <= best.total || ++branches > MOST_BRANCHES) return;
      const apart = open.filter((other, at) => at > index && !other.spots.some((each) => spots.includes(each)));
      grow({ numbers: [...packing.numbers, spot], total: packing.total + weight }, apart);
      reach -= weight;
    }
  };
  grow(best, candidates);
  return best;
}

/** How many mines, or else safe spots, are still to be found. */
export const stillToFind = ({ minesLeft, unknownCount }: Frontier, ofMines: boolean): number =>
  ofMines ? minesLeft : unknownCount - minesLeft;
