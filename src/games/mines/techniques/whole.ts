import { forcedBy } from "../solver/certain.js";
import { isCountDecisive } from "../solver/deductions.js";
import { fullestPacking, stillToFind } from "../solver/packing.js";
import { briefly, forcedByCount } from "../solver/proofs.js";
import type { Survey } from "../solver/survey.js";
import type { Link } from "./links.js";
import { exactly } from "./links.js";
import { cellsOf, clueAt, concluding, type MinesTechnique, type Step } from "./step.js";
import { supposedSteps } from "./supposing.js";

/** Numbers that share no cell take all the mines that are left, or all the safe cells, which settles the rest. */
function countedStep(survey: Survey, ofMines: boolean): Step[] {
  const { numbers, total } = isCountDecisive(survey) ? { numbers: [], total: 0 } : fullestPacking(survey, ofMines);
  if (total !== stillToFind(survey, ofMines)) return [];
  const clues = numbers.map((spot) => clueAt(survey, spot));
  const rest = cellsOf(survey, survey.unknownSpots()).filter(
    (cell) => !clues.some(({ unknown }) => unknown.includes(cell)),
  );
  if (rest.length === 0) return [];
  const conclusion = concluding(rest, !ofMines);
  const { minesLeft } = survey;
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
    "Near the end, look at the counter before you guess. Pick numbers that share no cell, and add up what they need. " +
    "If that is every mine left, all other cells are safe. If the mines over just fill the other cells, those are mines.",
  find(survey, numbers, deadline) {
    const counted = [true, false].flatMap((ofMines) => countedStep(survey, ofMines));
    if (counted.length > 0 || forcedBy(survey, numbers, briefly(deadline))?.size !== 0) return counted;
    return supposedSteps(
      mineCount,
      survey,
      forcedByCount(survey, briefly(deadline)),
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
  sentence: "Several numbers share their cells so tightly that one choice for a cell breaks one of them.",
  lesson:
    "When no pattern fits, find a cell that several nearly full numbers touch. Suppose it is a mine, or safe, and " +
    "follow the single numbers round the group. If one of them ends with too many mines or too few, the cell is the opposite.",
  find(survey, numbers, deadline) {
    const certain = forcedBy(survey, numbers, briefly(deadline)) ?? new Map();
    return supposedSteps(group, survey, certain, { numbers, usesCount: false }, deadline);
  },
};
