import { NO_DEADLINE } from "../../common/deadline.js";
import { toCells } from "../../common/grid.js";
import type { Drill } from "../../contract/tutor.js";
import { type Clues, SHIP, WATER } from "../rules/puzzle.js";
import type { ShipsTypes } from "../rules/types.js";
import { type Claim, claimsOf } from "../solver/board/known.js";
import { Reasoner } from "../solver/board/reasoner.js";
import { diagonal, givenShape, tally } from "../techniques/easy.js";
import { nextStep } from "../techniques/index.js";
import { onlyPlace } from "../techniques/medium.js";
import type { DirectTechnique, Step } from "../techniques/technique.js";
import { reasonFor } from "./advice.js";
import { drillOn } from "./drills.js";

const PUZZLE: Clues = {
  fleet: [3, 2, 1],
  rows: [3, 0, 1, 2],
  columns: [2, 1, 1, 2, 0],
  givens: ["?+???", "?????", "?????", "?.???"],
};

/** For each step: its technique, a cell that it settles, and the rule that it teaches. */
const STEPS: readonly (readonly [DirectTechnique, Claim, string])[] = [
  [
    tally,
    { cell: 5, isShip: false },
    "Three straight ships hide in this grid, 3, 2 and 1 cells long. Each number counts the ship cells in its row or column. Find the row with 0, and mark water in it.",
  ],
  [
    givenShape,
    { cell: 0, isShip: true },
    "Some cells are given, each shaped like its part of a ship. aF (row a, column f) is a middle, so it has ship on two opposite sides. Mark one of them as ship.",
  ],
  [tally, { cell: 3, isShip: false }, "Row a now has its 3 ship cells, so the rest of it is water. Mark that."],
  [
    tally,
    { cell: 13, isShip: true },
    "One column has just as many unknown cells as it needs ship cells. Find it, and mark ship there.",
  ],
  [
    diagonal,
    { cell: 17, isShip: false },
    "Ships never touch, not even at a corner. Mark water on a cell that is diagonal to a ship cell.",
  ],
  [
    tally,
    { cell: 10, isShip: false },
    "Count again after each mark. Another row has all its ship cells: mark water in it.",
  ],
  [
    onlyPlace,
    { cell: 15, isShip: true },
    "Only the ship of 1 cell is missing. Mark it. You win when no cell is unknown and every rule is kept.",
  ],
];

/** The first lesson: one small puzzle, a rule at a time. */
export function primer(): Drill<ShipsTypes>[] {
  const cells = toCells(PUZZLE.givens);
  return STEPS.map(([technique, claim, rule]) => {
    const reasoner = Reasoner.of(PUZZLE, cells);
    const step = nextStep({ reasoner, deadline: NO_DEADLINE, claim }, [[technique]]) as Step;
    const drill = drillOn(PUZZLE, cells, reasonFor(reasoner, step));
    for (const { cell, isShip } of claimsOf(step)) cells[cell] = isShip ? SHIP : WATER;
    return { ...drill, rule };
  });
}
