import fc from "fast-check";
import { expect, test } from "vitest";
import { afterChecks } from "../../../src/games/common/deadline.js";
import { range } from "../../../src/games/common/lists.js";
import { seeded } from "../../../src/games/common/random.js";
import { explain } from "../../../src/games/mines/coach/explain.js";
import { minesOf, numbersOf } from "../../../src/games/mines/rules/puzzle.js";
import { Frontier } from "../../../src/games/mines/solver/frontier.js";
import { someLayout } from "../../../src/games/mines/solver/some-layout.js";
import { DEDUCTIONS } from "../../../src/games/mines/techniques/index.js";
import { glyphRows, mines } from "../../../src/index.js";
import { never } from "../../support/games.js";
import { around, mineLayouts, mineRisks, smallPositions } from "../../support/oracles.js";

const levelOf = (rule) => DEDUCTIONS.find(({ name }) => name === rule)?.level;

/** A row of numbers under a covered wall, or numbers strewn about, in which the harder techniques are common. */
function trickyPosition(random) {
  const isWall = random(3) === 0;
  const [width, height] = isWall ? [7, 2] : [4, 4];
  const mined = range(width * height).filter((cell) => (!isWall || cell < width) && random(100) < 33);
  const shows = (cell) => (isWall ? cell >= width : !mined.includes(cell) && random(100) < 55);
  const number = (cell) => around(width, height, cell).filter((other) => mined.includes(other)).length;
  return {
    width,
    height,
    mines: mined.length,
    cells: range(width * height).map((cell) => (shows(cell) ? `${number(cell)}` : "*")),
  };
}

const stepsOf = (view) => explain({ game: "mines", name: "", mines: view.mines, board: glyphRows(view) }, never).steps;

/** Checks that the steps settle just the cells that brute force does, and the same way. */
function checkedSteps(view) {
  const steps = stepsOf(view);
  const settled = steps.flatMap(({ cells }) => cells.map(({ cell, value }) => [cell, Number(value === "mine")]));
  const certain = [...mineRisks(view).entries()].filter(([, risk]) => risk === 0 || risk === 1);
  expect(settled.sort((a, b) => a[0] - b[0])).toEqual(certain);
  for (const { text, details = [] } of steps)
    expect([text, ...details].join(" ")).not.toMatch(/undefined|NaN| [,.]|too many to list/);
  return steps;
}

test("the techniques prove all that brute force does, and nothing else", () => {
  fc.assert(
    fc.property(smallPositions(), (view) => void checkedSteps(view)),
    { numRuns: 80 },
  );
});

test("each technique is met, and agrees with brute force", () => {
  const random = seeded("tricky");
  const checks = new Map(DEDUCTIONS.map(({ name }) => [name, 0]));
  // Brute force is slow, so it is spent on the positions that use a technique with few checks so far.
  for (const view of range(900).map(() => trickyPosition(random))) {
    if (stepsOf(view).every(({ rule }) => checks.get(rule) >= 10)) continue;
    for (const { rule } of checkedSteps(view)) checks.set(rule, checks.get(rule) + 1);
  }
  expect([...checks].filter(([, count]) => count === 0)).toEqual([]);
});

test("a layout is explained to its end, and its grade is that of its hardest step", () => {
  for (const index of range(6)) {
    const puzzle = mines.setter.generate({ size: "intermediate", random: true }, "explained", index);
    const { steps, difficulty } = explain(puzzle, never);
    const layout = puzzle.layout.join("");
    for (const { cell, value } of steps.flatMap(({ cells }) => cells))
      expect(layout[cell]).toBe(value === "mine" ? "*" : ".");
    const levels = steps.map(({ rule }) => levelOf(rule));
    const hardest = [undefined, "expert", "hard", "medium", "easy"].find((level) => levels.includes(level));
    expect(difficulty).toBe(hardest);
  }
});

test("an example layout fits its position, and an impossible position has none", () => {
  fc.assert(
    fc.property(smallPositions(true), (view) => {
      const [layout, fitting] = [someLayout(Frontier.of(view), seeded("example"), never), mineLayouts(view)];
      if (layout) expect(fitting).toContainEqual(minesOf(layout));
      else expect(fitting).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test.each([20, 35, 50])(
  "a 50x50 position with %i percent of its numbers is given a layout with no counting",
  (share) => {
    const random = seeded("large", share);
    const numbers = numbersOf(mines.setter.generate({ size: "50x50/600", random: true }, "large", share).layout);
    const cells = [...numbers].map((number) => (number !== "X" && random(100) < share ? number : "*"));
    const position = { game: "mines", name: "", mines: 600, board: glyphRows({ cells, width: 50 }) };
    const { solutions, solution } = mines.workbench.appraise(position, afterChecks(500));
    expect([solutions, minesOf(solution).length]).toEqual(["several", 600]);
    expect([...numbersOf(solution)].map((number, cell) => (cells[cell] === "*" ? "*" : number))).toEqual(cells);
  },
);
