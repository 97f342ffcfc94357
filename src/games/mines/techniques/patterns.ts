import { countBits } from "../../common/bits.js";
import { type Chain, pairsAt } from "../solver/chains.js";
import { type Frontier, MINED, OPEN } from "../solver/frontier.js";
import { chainStep } from "./linked.js";
import type { Link } from "./links.js";
import { cellsOf, clueAt, concluding, type MinesStep, type MinesTechnique } from "./step.js";

/** Whether none of these numbers touches a known mine, so that each needs what it shows. */
const areAsShown = (frontier: Frontier, numbers: readonly number[]): boolean =>
  numbers.every((spot) => frontier.neighbourSteps.every((step) => frontier.state[spot + step] !== MINED));

/** What a pair needs, as players say it: "1-2". */
const needsOf = ({ need }: Frontier, { numbers: [one, other] }: Chain): string =>
  `${Math.min(need[one], need[other])}-${Math.max(need[one], need[other])}`;

function pairSteps(
  technique: MinesTechnique,
  frontier: Frontier,
  numbers: readonly number[],
  fits: (pair: Chain) => boolean,
) {
  return numbers
    .flatMap((spot) => pairsAt(frontier, spot).filter(fits))
    .map((pair) => chainStep(technique, frontier, pair));
}

const isPlain = (frontier: Frontier, pair: Chain, needs: string) =>
  !pair.isHole && needsOf(frontier, pair) === needs && areAsShown(frontier, pair.numbers);

/**
 * Numbers in a line that need 1, then `twos` times 2, then 1, where each 2 sees just three cells of one wall. The spot
 * is the first 2, and must have three unknown neighbours.
 */
function wallsAt(frontier: Frontier, spot: number, twos: number): { numbers: number[]; wall: number[] }[] {
  const { state, need, stride } = frontier;

  const unknown = frontier.spotsIn(spot);
  const along = unknown[1] - unknown[0];
  const toWall = unknown[1] - spot;
  if (unknown[2] - unknown[1] !== along || along + Math.abs(toWall) !== stride + 1) return [];
  const numbers = Array.from({ length: twos + 2 }, (_, index) => spot + (index - 1) * along);
  const wall = numbers.map((number) => number + toWall);
  const fits = numbers.every((number, index) => {
    if (state[number] !== OPEN) return false;
    if (index === 0 || index > twos) return need[number] === 1;
    return need[number] === 2 && `${frontier.spotsIn(number)}` === `${wall.slice(index - 1, index + 2)}`;
  });
  return fits ? [{ numbers, wall }] : [];
}

/** A 1-2-1 or a 1-2-2-1, argued as a 1-2 from each end. */
function wallStep(
  technique: MinesTechnique,
  frontier: Frontier,
  numbers: readonly number[],
  wall: readonly number[],
): MinesStep {
  const clues = numbers.map((spot) => clueAt(frontier, spot));
  const [cells, last] = [cellsOf(frontier, wall), numbers.length - 1];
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
  frontier: Frontier,
  numbers: readonly number[],
  twos: number,
  isReduced = false,
) {
  return numbers
    .filter((spot) => frontier.need[spot] === 2 && countBits(frontier.around[spot]) === 3)
    .flatMap((spot) => wallsAt(frontier, spot, twos))
    .filter((found) => areAsShown(frontier, found.numbers) !== isReduced)
    .map((found) => wallStep(technique, frontier, found.numbers, found.wall));
}

export const oneOne: MinesTechnique = {
  name: "1-1",
  title: "1-1 pattern",
  level: "medium",
  rank: 1,
  sentence: "All the covered cells of one 1 also touch another 1, so the second 1's other cells are safe.",
  lesson:
    "Look at the two lit 1s. One of them touches only covered cells that the other touches too. Its mine is in " +
    "those shared cells, so that mine serves both, and the other 1 can have no more. This is common at the edge of " +
    "the board, where a number has few cells.",
  find: (frontier, numbers) => pairSteps(oneOne, frontier, numbers, (pair) => isPlain(frontier, pair, "1-1")),
};

export const oneTwo: MinesTechnique = {
  name: "1-2",
  title: "1-2 pattern",
  level: "medium",
  rank: 1,
  sentence: "A 2 can get only one mine from the cells that it shares with a 1, so its one other cell is a mine.",
  lesson:
    "Look at the lit 1 and 2. The covered cells that touch both are shared, and the 1 allows only one mine there. " +
    "The 2 has just one other covered cell, so that is its second mine. Its first mine is then in the shared cells, " +
    "so any other cells of the 1 are safe.",
  find: (frontier, numbers) => pairSteps(oneTwo, frontier, numbers, (pair) => isPlain(frontier, pair, "1-2")),
};

export const oneTwoOne: MinesTechnique = {
  name: "1-2-1",
  title: "1-2-1 pattern",
  level: "medium",
  rank: 1,
  sentence:
    "Along a straight wall of covered cells, 1-2-1 has its mines beside the 1s, and the cell beside the 2 is safe.",
  lesson:
    "A wall is a straight line of covered cells. The lit numbers 1, 2 and 1 stand along one. The 2 touches three of " +
    "its cells, and each 1 allows only one mine in the two nearer to it, so the third is a mine. Those two mines " +
    "are all that the 1s can have, so their other cells are safe.",
  find: (frontier, numbers) => wallSteps(oneTwoOne, frontier, numbers, 1),
};

export const oneTwoTwoOne: MinesTechnique = {
  name: "1-2-2-1",
  title: "1-2-2-1 pattern",
  level: "medium",
  rank: 1,
  sentence:
    "Along a straight wall of covered cells, 1-2-2-1 has its mines beside the 2s, and the cells beside the 1s are safe.",
  lesson:
    "A wall is a straight line of covered cells. The lit numbers 1, 2, 2 and 1 stand along one. Each 2 touches " +
    "three of its cells, and the 1 next to it allows only one mine in the two that they share, so the third is a " +
    "mine. Those two mines are all that the 1s can have, so their other cells are safe.",
  find: (frontier, numbers) => wallSteps(oneTwoTwoOne, frontier, numbers, 2),
};

export const reduction: MinesTechnique = {
  name: "reduction",
  title: "Reduced pattern",
  level: "medium",
  rank: 2,
  sentence: "Take the known mines off each number, and what is left is a 1-1, a 1-2, a 1-2-1 or a 1-2-2-1.",
  lesson:
    "What a number needs is what it shows, less the mines already flagged around it: a 3 that touches two flags " +
    "needs 1. Read each lit number as what it needs, and they make a pattern that you know. So 2-3-2, with one flag " +
    "each, is a 1-2-1.",
  find: (frontier, numbers) => [
    ...[1, 2].flatMap((twos) => wallSteps(reduction, frontier, numbers, twos, true)),
    ...pairSteps(
      reduction,
      frontier,
      numbers,
      (pair) => !pair.isHole && ["1-1", "1-2"].includes(needsOf(frontier, pair)),
    ),
  ],
};

export const twoNumbers: MinesTechnique = {
  name: "two-numbers",
  title: "Two numbers",
  level: "medium",
  rank: 3,
  sentence:
    "Two numbers share some covered cells, and the difference between them settles the cells that they do not share.",
  lesson:
    "What a number needs is what it shows, less its flags. Its own cells are the covered ones that the other lit " +
    "number does not touch. Take what one lit number needs from what the other needs. If the second has just that " +
    "many cells of its own, they are mines, and the first one's own cells are safe.",
  find: (frontier, numbers) => pairSteps(twoNumbers, frontier, numbers, (pair) => !pair.isHole),
};

export const hole: MinesTechnique = {
  name: "hole",
  title: "Hole",
  level: "hard",
  rank: 4,
  sentence:
    "Two numbers side by side share covered cells on both sides, as when one stands in a gap between covered cells.",
  lesson:
    "The two lit numbers are next to each other, and share covered cells on both sides of them. That happens when " +
    "you uncover one cell in a line of covered ones, which makes a hole. If one number puts in the shared cells all " +
    "the mines that the other needs, the other's remaining cells are safe. If it allows so few there that the other " +
    "needs every remaining cell, those are mines.",
  find: (frontier, numbers) => pairSteps(hole, frontier, numbers, (pair) => pair.isHole === true),
};
