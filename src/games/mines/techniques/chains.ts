import { type Chain, chainFrom, LONGEST_CHAIN, SHORT_CHAIN } from "../solver/chains.js";
import type { Survey } from "../solver/survey.js";
import { chainStep } from "./linked.js";
import type { MinesTechnique } from "./step.js";

const chainsFrom = (survey: Survey, numbers: readonly number[], length: number): Chain[] =>
  numbers.flatMap((spot) => chainFrom(survey, spot, length) ?? []);

/** Whether one number stands beside the middle one, and the other above or below it. */
function isCorner({ stride }: Survey, { numbers: [first, middle, last] }: Chain): boolean {
  const arms = [Math.abs(first - middle), Math.abs(last - middle)];
  return arms.includes(1) && arms.includes(stride);
}

export const corner: MinesTechnique = {
  name: "corner",
  title: "Corner",
  level: "hard",
  rank: 5,
  reachesFar: true,
  sentence: "The number at a corner shares cells with a number on each side, and the two together settle the rest.",
  lesson:
    "At an outer corner a number touches two cells of each wall, and the corner cell. In 1-3-1 each 1 gives it " +
    "at most one mine, so the corner cell is the third. In 2-2-2 each side gives it at least one, so the corner cell is safe.",
  find: (survey, numbers) =>
    chainsFrom(survey, numbers, SHORT_CHAIN)
      .filter((found) => isCorner(survey, found))
      .map((found) => chainStep(corner, survey, found)),
};

export const chain: MinesTechnique = {
  name: "chain",
  title: "Chain",
  level: "hard",
  rank: 6,
  reachesFar: true,
  sentence: "What one number says of the cells that it shares is passed on through the next, until it settles a cell.",
  lesson:
    'You need not know where a mine is to use it. "At most one in these two cells" forces the next number to have ' +
    '"at least one in those two", which limits the number after it. Start at a number with few covered cells, and walk along the wall.',
  find(survey, numbers) {
    for (let length = SHORT_CHAIN; length <= LONGEST_CHAIN; length++) {
      const chains = chainsFrom(survey, numbers, length);
      if (chains.length > 0) return chains.map((found) => chainStep(chain, survey, found));
    }
    return [];
  },
};
