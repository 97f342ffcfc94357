import type { Technique } from "../../contract/technique.js";
import { chain, corner } from "./chains.js";
import { hole, oneOne, oneTwo, oneTwoOne, oneTwoTwoOne, reduction, twoNumbers } from "./patterns.js";
import { allFound, allMines } from "./single.js";
import type { MinesTechnique } from "./step.js";
import { group, mineCount } from "./whole.js";

/** The techniques that prove something, from the easiest to the hardest. */
export const DEDUCTIONS: readonly MinesTechnique[] = [
  allFound,
  allMines,
  oneOne,
  oneTwo,
  oneTwoOne,
  oneTwoTwoOne,
  reduction,
  twoNumbers,
  hole,
  corner,
  chain,
  mineCount,
  group,
];

export const fiftyFifty: Technique = {
  name: "fifty-fifty",
  title: "50/50",
  level: "expert",
  sentence: "Two cells hold one mine and nothing can ever tell them apart, so guess now and lose no more time.",
};

export const bestGuess: Technique = {
  name: "best-guess",
  title: "Safest or most useful",
  level: "expert",
  sentence: "The safest cell is not always the best guess: one that is a little riskier may settle far more.",
};

/** As plain data, which can go to another thread. */
export const TECHNIQUES: readonly Technique[] = [...DEDUCTIONS, fiftyFifty, bestGuess].map(
  ({ name, title, level, sentence, lesson }) => ({ name, title, level, sentence, lesson }),
);
