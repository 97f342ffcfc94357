import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { isSolvedAt } from "../../../src/games/ships/coach/grade.js";
import { usualFleet } from "../../../src/games/ships/rules/puzzle.js";
import { explainShips, ships, solveShips } from "../../../src/index.js";
import { never, readOne } from "../../support/games.js";
import { shipSolutions } from "../../support/oracles.js";

const LEVELS = ["easy", "medium", "hard", "expert"];

const batch = (order, count) => range(count).map((index) => ships.setter.generate(order, "test", index + 1));

test.each(
  LEVELS.flatMap((level) => [
    [level, "10x10", 5],
    [level, "13x8", 2],
  ]),
)("%s %s puzzles have one solution and need just that level", (difficulty, size, count) => {
  for (const puzzle of batch({ size, difficulty }, count)) {
    expect(readOne(JSON.stringify(puzzle))).toEqual(puzzle);
    expect(solveShips(puzzle, 2, never).solutions).toEqual([puzzle.solution]);
    const { steps, ...grade } = explainShips(puzzle, never);
    expect(grade).toEqual({ difficulty, rating: puzzle.rating });
    expect(LEVELS.find((level) => isSolvedAt(puzzle, level, never))).toBe(difficulty);
    expect(Math.floor(puzzle.rating)).toBe(LEVELS.indexOf(difficulty) + 1);
    expect(Math.max(...steps.map(({ links }) => links))).toBeLessThanOrEqual(difficulty === "expert" ? 12 : 8);
  }
});

test.each([
  ["6x6", 2, 1],
  ["10x10", 3, 2],
  ["15x15", 5, 2],
])("a hard %s takes at least %i hard steps, of %i kinds", (size, least, kinds) => {
  for (const puzzle of batch({ size, difficulty: "hard" }, 12)) {
    const hard = explainShips(puzzle, never).steps.filter(({ level }) => level === "hard");
    expect(hard.length).toBeGreaterThanOrEqual(least);
    expect(new Set(hard.map(({ rule }) => rule)).size).toBeGreaterThanOrEqual(kinds);
  }
});

test.each(["easy", "medium", "hard"])("brute force finds one solution to small %s puzzles", (difficulty) => {
  for (const puzzle of batch({ size: "5x5", fleet: "3,2,1,1", difficulty }, 10))
    expect(shipSolutions(puzzle)).toEqual([puzzle.solution]);
});

test("the largest board can be made and explained", () => {
  const [puzzle] = batch({ size: "30x30", difficulty: "expert" }, 1);
  expect(explainShips(puzzle, never).difficulty).toBe("expert");
});

test("a fleet that fits only when packed is placed", () => {
  const [puzzle] = batch({ size: "7x7", fleet: Array(16).fill(1).join(), difficulty: "easy" }, 1);
  expect(puzzle.rows).toEqual([4, 0, 4, 0, 4, 0, 4]);
});

test.each([
  [{ size: "4x4", difficulty: "expert" }, /no expert puzzle was found/],
  [{ size: "4x4", fleet: "4,4,4" }, /does not fit/],
  [{ size: "3x3" }, /no usual fleet/],
  [{ size: "31x5" }, /limit is 1x1 to 30x30/],
  [{ fleet: "3,x" }, /not a fleet/],
])("%j is refused", (order, message) => {
  expect(() => batch(order, 1)).toThrow(message);
});

test("the usual fleet follows the shorter side", () => {
  const longest = [4, 5, 6, 7, 8, 10, 11, 15, 16, 20, 21, 30].map((height) => usualFleet({ width: 30, height })[0]);
  expect(longest).toEqual([2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);
});

test("a level that a size reaches only rarely never fails a batch", () => {
  expect(batch({ size: "6x6", difficulty: "expert" }, 8).map(({ difficulty }) => difficulty)).toEqual(
    Array(8).fill("expert"),
  );
});

test("a deadline that throws stops the work", () => {
  const stop = () => {
    throw new Error("stopped");
  };
  expect(() => ships.setter.deal({ difficulty: "easy" }, "test", stop)).toThrow("stopped");
});

test("a puzzle that is cancelled half made leaves the next one as it would be", () => {
  const order = { size: "10x10", difficulty: "hard" };
  const whole = ships.setter.generate({ ...order }, "test", 1);
  for (const checks of range(40)) {
    let left = checks;
    const cancelling = () => {
      if (left-- === 0) throw new Error("cancelled");
      return false;
    };
    expect(() => ships.setter.generate(order, "test", 1, cancelling)).toThrow("cancelled");
    expect(ships.setter.generate(order, "test", 1)).toEqual(whole);
  }
});
