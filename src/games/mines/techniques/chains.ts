import { type Chain, chainFrom, LONGEST_CHAIN, SHORT_CHAIN } from "../solver/chains.js";
import type { Frontier } from "../solver/frontier.js";
import { chainStep } from "./linked.js";
import type { MinesTechnique } from "./step.js";

const chainsFrom = (frontier: Frontier, numbers: readonly number[], length: number): Chain[] =>
  numbers.flatMap((spot) => chainFrom(frontier, spot, length) ?? []);

/** Whether one number stands beside the middle one, and the other above or below it. */
function isCorner({ stride }: Frontier, { numbers: [first, middle, last] }: Chain): boolean {
  const arms = [Math.abs(first - middle), Math.abs(last - middle)];
  return arms.includes(1) && arms.includes(stride);
}

export const corner: MinesTechnique = {
  name: "corner",
  title: "Corner",
  level: "hard",
  rank: 5,
  reachesFar: true,
  sentence: "Three numbers stand in an L, and the one in the corner can only just be met with what the two ends allow.",
  lesson:
    "The three lit numbers stand in an L. The one in the corner shares some covered cells with each end, and each " +
    "end says how many mines those can hold, at most or at least. Add the two up, and compare that with what the " +
    "corner needs. In 1-3-1 each 1 gives the 3 one mine at most, so its last cell is a mine.",
  find: (frontier, numbers) =>
    chainsFrom(frontier, numbers, SHORT_CHAIN)
      .filter((found) => isCorner(frontier, found))
      .map((found) => chainStep(corner, frontier, found)),
};

export const chain: MinesTechnique = {
  name: "chain",
  title: "Chain",
  level: "hard",
  rank: 6,
  reachesFar: true,
  sentence:
    "Each of several numbers limits the mines in the cells that it shares with the next, until one has no choice left.",
  lesson:
    "Each lit number shares covered cells with another, and you need not know which of those is a mine to use it. " +
    'If one number allows "at most one" in the shared cells, the next needs "at least" the rest in its other cells, ' +
    "which limits the number after it. Start at a lit number with few covered cells, and work towards the others.",
  find(frontier, numbers) {
    for (let length = SHORT_CHAIN; length <= LONGEST_CHAIN; length++) {
      const chains = chainsFrom(frontier, numbers, length);
      if (chains.length > 0) return chains.map((found) => chainStep(chain, frontier, found));
    }
    return [];
  },
};
