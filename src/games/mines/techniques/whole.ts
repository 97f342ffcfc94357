import type { Deadline } from "../../common/deadline.js";
import { briefly, forcedBy, forcedByCount } from "../solver/certain.js";
import { isCountDecisive } from "../solver/deductions.js";
import type { Frontier } from "../solver/frontier.js";
import { groupAround } from "../solver/groups.js";
import { fullestPacking, stillToFind } from "../solver/packing.js";
import type { Link } from "./links.js";
import { exactly } from "./links.js";
import { byContradiction, refuterOn } from "./refutation.js";
import { cellsOf, clueAt, concluding, linksIn, type MinesStep, type MinesTechnique } from "./step.js";

const SPOTS_COMPARED = 12;
/** How many times an argument may split into cases, one within another. */
const MOST_SPLITS = 3;

/** Numbers that share no cell take all the mines that are left, or all the safe cells, which settles the rest. */
function countedStep(frontier: Frontier, ofMines: boolean): MinesStep[] {
  const { numbers, total } = isCountDecisive(frontier) ? { numbers: [], total: 0 } : fullestPacking(frontier, ofMines);
  if (total !== stillToFind(frontier, ofMines)) return [];
  const clues = numbers.map((spot) => clueAt(frontier, spot));
  const rest = cellsOf(frontier, frontier.unknownSpots()).filter(
    (cell) => !clues.some(({ unknown }) => unknown.includes(cell)),
  );
  if (rest.length === 0) return [];
  const conclusion = concluding(rest, !ofMines);
  const { minesLeft } = frontier;
  const links = (): Link[] => [
    ...clues.map((clue): Link => ({ kind: "passes", clue, holds: exactly(clue.need, clue.unknown) })),
    { kind: "counts", clues, minesLeft, conclusion },
  ];
  return [{ technique: mineCount, clues, ...conclusion, usesCount: true, length: clues.length + 1, links }];
}

/**
 * Steps for the spots that some numbers make certain, each by the shortest refutation of the opposite. The spots that
 * no number sees are all alike, so one stands for the rest.
 */
function supposedSteps(frontier: Frontier, numbers: readonly number[], usesCount: boolean, deadline: Deadline) {
  const certain = usesCount
    ? forcedByCount(frontier, briefly(deadline))
    : forcedBy(frontier, numbers, briefly(deadline));
  if (!certain) return [];
  const unseen = [...certain.keys()].filter((spot) => !frontier.isSeen(spot));
  const seen = new Set(numbers.flatMap((spot) => frontier.spotsIn(spot)));
  const spots = [...unseen.slice(0, 1), ...[...seen].filter((spot) => certain.has(spot))].slice(0, SPOTS_COMPARED);
  const stepFor = (spot: number, failure: readonly Link[]): MinesStep => {
    const conclusion = concluding(cellsOf(frontier, spot === unseen[0] ? unseen : [spot]), certain.get(spot) === true);
    const links = byContradiction(conclusion, failure);
    const cited = failure.flatMap((link) => ("clues" in link ? link.clues : "clue" in link ? link.clue : []));
    const clues = [...new Set(cited.map(({ cell }) => frontier.spotOf(cell)))].map((each) => clueAt(frontier, each));
    const length = failure[0].kind === "tangled" ? Infinity : links.length;
    return { technique: usesCount ? mineCount : group, clues, ...conclusion, usesCount, length, links: () => links };
  };
  const refute = refuterOn(frontier, usesCount, deadline);
  for (let splits = 0; splits <= MOST_SPLITS; splits++) {
    const steps = spots.flatMap((spot) => {
      const refutation = refute(spot, !certain.get(spot), splits);
      return refutation ? stepFor(spot, refutation.links) : [];
    });
    if (steps.length > 0) return steps.sort((a, b) => linksIn([a]) - linksIn([b]));
  }
  return spots.map((spot) => {
    const clues = (usesCount ? numbers : groupAround(frontier, spot)).map((number) => clueAt(frontier, number));
    return stepFor(spot, [{ kind: "tangled", clues, minesLeft: usesCount ? frontier.minesLeft : undefined }]);
  });
}

export const mineCount: MinesTechnique = {
  name: "mine-count",
  title: "Mine count",
  level: "expert",
  rank: 7,
  reachesFar: true,
  sentence: "The count of mines left settles cells that the numbers alone cannot.",
  lesson:
    "The counter shows how many mines are still to be flagged. No covered cell touches two of the lit numbers, so " +
    "add up the mines that they still need. If that is every mine left, all the other covered cells are safe. If " +
    "the mines left over just fill the other cells, those are mines. Near the end, try this before you guess.",
  find(frontier, numbers, deadline) {
    const counted = [true, false].flatMap((ofMines) => countedStep(frontier, ofMines));
    if (counted.length > 0 || forcedBy(frontier, numbers, briefly(deadline))?.size !== 0) return counted;
    return supposedSteps(frontier, numbers, true, deadline);
  },
};

export const group: MinesTechnique = {
  name: "group",
  title: "Large group",
  level: "expert",
  rank: 7,
  reachesFar: true,
  sentence:
    "No pattern fits, but supposing that one cell is a mine, or safe, leaves some number with too many mines or too few.",
  lesson:
    "The lit numbers share their covered cells. Pick a cell that several of them touch, and suppose that it is a " +
    "mine, or that it is safe. Then follow the lit numbers one at a time, as if that were so. If one ends with too " +
    "many mines, or too few cells for its mines, the cell is the opposite of what you supposed.",
  find: (frontier, numbers, deadline) => supposedSteps(frontier, numbers, false, deadline),
};
