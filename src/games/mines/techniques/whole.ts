import { forcedBy } from "../solver/certain.js";
import { isCountDecisive } from "../solver/deductions.js";
import type { Frontier } from "../solver/frontier.js";
import { fullestPacking, stillToFind } from "../solver/packing.js";
import { briefly, forcedByCount } from "../solver/proofs.js";
import type { Link } from "./links.js";
import { exactly } from "./links.js";
import { cellsOf, clueAt, concluding, type MinesStep, type MinesTechnique } from "./step.js";
import { supposedSteps } from "./supposing.js";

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
    return supposedSteps(
      mineCount,
      frontier,
      forcedByCount(frontier, briefly(deadline)),
      { numbers, usesCount: true },
      deadline,
    );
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
  find(frontier, numbers, deadline) {
    const certain = forcedBy(frontier, numbers, briefly(deadline)) ?? new Map();
    return supposedSteps(group, frontier, certain, { numbers, usesCount: false }, deadline);
  },
};
