import { countBits } from "../../common/bits.js";
import { type Chain, pairsAt } from "../solver/chains.js";
import { MINED, OPEN, type Survey } from "../solver/survey.js";
import { chainStep } from "./linked.js";
import type { Link } from "./links.js";
import { cellsOf, clueAt, concluding, type MinesTechnique, type Step } from "./step.js";

/** Whether none of these numbers touches a known mine, so that each needs what it shows. */
const areAsShown = (survey: Survey, numbers: readonly number[]): boolean =>
  numbers.every((spot) => survey.neighbourSteps.every((step) => survey.state[spot + step] !== MINED));

/** What a pair needs, as players say it: "1-2". */
const needsOf = ({ need }: Survey, { numbers: [one, other] }: Chain): string =>
  `${Math.min(need[one], need[other])}-${Math.max(need[one], need[other])}`;

function pairSteps(
  technique: MinesTechnique,
  survey: Survey,
  numbers: readonly number[],
  fits: (pair: Chain) => boolean,
) {
  return numbers
    .flatMap((spot) => pairsAt(survey, spot).filter(fits))
    .map((pair) => chainStep(technique, survey, pair));
}

const isPlain = (survey: Survey, pair: Chain, needs: string) =>
  !pair.isHole && needsOf(survey, pair) === needs && areAsShown(survey, pair.numbers);

/** Numbers in a line that need 1, then `twos` times 2, then 1, where each 2 sees just three cells of one wall. */
function wallsAt(survey: Survey, spot: number, twos: number): { numbers: number[]; wall: number[] }[] {
  const { state, need, around, stride } = survey;
  if (need[spot] !== 2 || countBits(around[spot]) !== 3) return [];
  const unknown = survey.spotsIn(spot, around[spot]);
  const along = unknown[1] - unknown[0];
  const toWall = unknown[1] - spot;
  if (unknown[2] - unknown[1] !== along || along + Math.abs(toWall) !== stride + 1) return [];
  const numbers = Array.from({ length: twos + 2 }, (_, index) => spot + (index - 1) * along);
  const wall = numbers.map((number) => number + toWall);
  const fits = numbers.every((number, index) => {
    if (state[number] !== OPEN) return false;
    if (index === 0 || index > twos) return need[number] === 1;
    return need[number] === 2 && `${survey.spotsIn(number, around[number])}` === `${wall.slice(index - 1, index + 2)}`;
  });
  return fits ? [{ numbers, wall }] : [];
}

/** The pattern is a 1-2 from each end. */
function wallStep(
  technique: MinesTechnique,
  survey: Survey,
  numbers: readonly number[],
  wall: readonly number[],
): Step {
  const clues = numbers.map((spot) => clueAt(survey, spot));
  const [cells, last] = [cellsOf(survey, wall), numbers.length - 1];
  const mines = [cells[2], cells[last - 2]];
  const safe = [...new Set(clues.flatMap(({ unknown }) => unknown))].filter((cell) => !mines.includes(cell));
  const fromEnd = (one: number, two: number, mine: number): Link => ({
    kind: "outnumbers",
    clue: clues[two],
    other: clues[one],
    shared: [cells[one], cells[two]],
    conclusion: concluding([mine], true),
  });
  const links = (): Link[] => [
    fromEnd(0, 1, mines[0]),
    fromEnd(last, last - 1, mines[1]),
    { kind: "follows", clues: [clues[0], clues[last]], conclusion: concluding(safe, false) },
  ];
  return { technique, clues, safe, mines, links };
}

function wallSteps(
  technique: MinesTechnique,
  survey: Survey,
  numbers: readonly number[],
  twos: number,
  isReduced = false,
) {
  return numbers
    .flatMap((spot) => wallsAt(survey, spot, twos))
    .filter((found) => areAsShown(survey, found.numbers) !== isReduced)
    .map((found) => wallStep(technique, survey, found.numbers, found.wall));
}

export const oneOne: MinesTechnique = {
  name: "1-1",
  title: "1-1 pattern",
  level: "medium",
  rank: 1,
  sentence: "One 1 must have its mine in cells that another 1 also touches, so the second's other cells are safe.",
  lesson:
    "Look where a wall of covered cells starts, at the edge of the board or at an open corner. The first 1 touches " +
    "two cells, and one of them is its mine. The next 1 touches both, so that mine is its own too, and the third cell is safe.",
  find: (survey, numbers) => pairSteps(oneOne, survey, numbers, (pair) => isPlain(survey, pair, "1-1")),
};

export const oneTwo: MinesTechnique = {
  name: "1-2",
  title: "1-2 pattern",
  level: "medium",
  rank: 1,
  sentence: "A 2 can get only one mine from the cells that it shares with a 1, so its one other cell is a mine.",
  lesson:
    "Look for a 1 beside a 2, anywhere along a wall. The cell past the 2 is always a mine. The 2's other mine is " +
    "in the shared cells and fills the 1, so the cell past the 1 is safe.",
  find: (survey, numbers) => pairSteps(oneTwo, survey, numbers, (pair) => isPlain(survey, pair, "1-2")),
};

export const oneTwoOne: MinesTechnique = {
  name: "1-2-1",
  title: "1-2-1 pattern",
  level: "medium",
  rank: 1,
  sentence: "Along a wall, 1-2-1 has its mines beside the 1s, and the cell beside the 2 is safe.",
  lesson:
    "It is a 1-2 read from each end, and each puts a mine on the far side of the 2. Those two mines fill all three " +
    "numbers, so every other cell that they touch is safe. Learn it by sight: it settles up to five cells at once.",
  find: (survey, numbers) => wallSteps(oneTwoOne, survey, numbers, 1),
};

export const oneTwoTwoOne: MinesTechnique = {
  name: "1-2-2-1",
  title: "1-2-2-1 pattern",
  level: "medium",
  rank: 1,
  sentence: "Along a wall, 1-2-2-1 has its mines beside the 2s, and the cells beside the 1s are safe.",
  lesson:
    "It is a 1-2 read from each end, and each puts a mine beside the other's 2. Those two mines fill all four " +
    "numbers, so every other cell that they touch is safe. Mind the difference from 1-2-1, whose mines are by the 1s.",
  find: (survey, numbers) => wallSteps(oneTwoTwoOne, survey, numbers, 2),
};

export const reduction: MinesTechnique = {
  name: "reduction",
  title: "Reduced pattern",
  level: "medium",
  rank: 2,
  sentence: "Take the known mines off each number, and what is left is a 1-1, a 1-2, a 1-2-1 or a 1-2-2-1.",
  lesson:
    "A 3 that touches two flags acts as a 1. Read each number as the mines that it still needs, and the patterns " +
    "turn up everywhere: 2-3-2 with one known mine each is a 1-2-1.",
  find: (survey, numbers) => [
    ...[1, 2].flatMap((twos) => wallSteps(reduction, survey, numbers, twos, true)),
    ...pairSteps(reduction, survey, numbers, (pair) => !pair.isHole && ["1-1", "1-2"].includes(needsOf(survey, pair))),
  ],
};

export const twoNumbers: MinesTechnique = {
  name: "two-numbers",
  title: "Two numbers",
  level: "medium",
  rank: 3,
  sentence:
    "One number needs so many more mines than its neighbour that the cells which they do not share are settled.",
  lesson:
    "This is the rule behind 1-1 and 1-2, for any two numbers. Subtract what the smaller needs from what the larger " +
    "needs. If the larger has just that many cells of its own, they are mines, and the smaller's own cells are safe.",
  find: (survey, numbers) => pairSteps(twoNumbers, survey, numbers, (pair) => !pair.isHole),
};

export const hole: MinesTechnique = {
  name: "hole",
  title: "Hole",
  level: "hard",
  rank: 4,
  sentence: "Two numbers side by side share cells on both flanks, as when one stands in a gap in a wall.",
  lesson:
    "When you open one cell in a wall, compare it with the number behind it. The mines of that number lie on the " +
    "two flanks of the hole. If the new number needs no more than those, all three cells beyond it are safe.",
  find: (survey, numbers) => pairSteps(hole, survey, numbers, (pair) => pair.isHole === true),
};
