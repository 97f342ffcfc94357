import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/games/common/random.js";
import { LEVELS } from "../../../src/games/contract/technique.js";
import { explain } from "../../../src/games/ships/coach/explain.js";
import { steppedFleet } from "../../../src/games/ships/rules/puzzle.js";
import { placeFleet, talliesFor } from "../../../src/games/ships/setter/placing.js";
import { solve } from "../../../src/games/ships/solver/solve.js";
import { complete } from "../../../src/games/ships/workbench/complete.js";
import { feedbackOn } from "../../../src/games/ships/workbench/feedback.js";
import { givenCells, withGivens, withoutGivens } from "../../../src/games/ships/workbench/givens.js";
import { needlessGivens } from "../../../src/games/ships/workbench/needless.js";
import { readPicture } from "../../../src/games/ships/workbench/picture.js";
import { findRepair, witnessesOf } from "../../../src/games/ships/workbench/repair.js";
import { ships } from "../../../src/index.js";
import { never } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

const solutionsOf = (puzzle) => shipSolutions(puzzle).map((rows) => rows.join(""));

/** The fewest cells that tell a solution from the others, by trying every set of up to two; 3 stands for more. */
function fewestFor(target, all) {
  const isAlone = (...cells) =>
    all.every((other) => other === target || cells.some((cell) => other[cell] !== target[cell]));
  const cells = [...target].map((_, cell) => cell);
  if (isAlone()) return 0;
  if (cells.some((cell) => isAlone(cell))) return 1;
  return cells.some((one) => cells.some((other) => isAlone(one, other))) ? 2 : 3;
}

describe("against brute force", () => {
  test("a repair leaves the setter's solution alone, with as few givens as can be", () => {
    fc.assert(
      fc.property(smallPuzzles(), (puzzle) => {
        const wanted = puzzle.solution.join("");
        const { givens } = findRepair(puzzle, witnessesOf(puzzle, []), never);
        expect(solutionsOf(withGivens(puzzle, givens))).toEqual([wanted]);
        expect(Math.min(givens.length, 3)).toBe(fewestFor(wanted, solutionsOf(puzzle)));
      }),
      { numRuns: 80 },
    );
  });

  test("with no solution named, a repair takes the one that needs fewest", () => {
    fc.assert(
      fc.property(smallPuzzles(), ({ solution, ...puzzle }) => {
        const all = solutionsOf(puzzle);
        const repair = findRepair(puzzle, witnessesOf(puzzle, [solution]), never);
        expect(solutionsOf(withGivens(puzzle, repair.givens))).toEqual([repair.solution.join("")]);
        expect(Math.min(repair.givens.length, 3)).toBe(Math.min(...all.map((target) => fewestFor(target, all))));
      }),
      { numRuns: 80 },
    );
  });

  test("feedback counts the solutions and finds the open cells, and its suggestion helps", () => {
    fc.assert(
      fc.property(smallPuzzles(true), (puzzle) => {
        const all = solutionsOf(puzzle);
        const { solutions, open, suggestion } = feedbackOn(puzzle, never);
        expect(solutions).toBe(["none", "one"][all.length] ?? "several");
        const isOpen = (cell) => new Set(all.map((each) => each[cell] === ".")).size > 1;
        expect(open).toEqual([...puzzle.givens.join("")].map((_, cell) => cell).filter(isOpen));
        if (all.length < 2 && !suggestion) return;
        const left = solutionsOf(withGivens(puzzle, [suggestion])).length;
        expect(left).toBeGreaterThan(0);
        expect(left).toBeLessThan(Math.max(all.length, 2));
      }),
      { numRuns: 80 },
    );
  });

  test("the needless givens are just those that can go", () => {
    fc.assert(
      fc.property(smallPuzzles(), (puzzle) => {
        fc.pre(solutionsOf(puzzle).length === 1);
        const canGo = (...cells) => solutionsOf(withoutGivens(puzzle, cells)).length === 1;
        const { each, together } = needlessGivens(puzzle, never);
        expect(each).toEqual(givenCells(puzzle).filter((cell) => canGo(cell)));
        expect(canGo(...together)).toBe(true);
      }),
      { numRuns: 40 },
    );
  });
});

test.each(LEVELS)("a suggestion to drop a given from a %s puzzle says what its level would be", (level) => {
  const puzzles = [1, 2, 3, 4].map((seed) => ships.setter.generate({ difficulty: level }, "test", seed));
  const suggested = puzzles.map((puzzle) => [puzzle, feedbackOn(puzzle, never).suggestion]).filter(([, each]) => each);
  if (level !== "expert") expect(suggested).not.toEqual([]);
  for (const [puzzle, suggestion] of suggested) {
    const after = explain(withGivens(puzzle, [suggestion]), never).difficulty;
    expect(suggestion.text.split(": ")[1]).toBe(
      after === level ? `the level stays ${level}.` : `the level goes from ${level} to ${after}.`,
    );
  }
});

test.each([1, 2, 3])("a repair of a 14x14 with no givens leaves one solution, and is short (%i)", (seed) => {
  const [size, fleet] = [{ width: 14, height: 14 }, steppedFleet(5)];
  const tallies = talliesFor(size, placeFleet(size, fleet, seeded(seed)));
  const puzzle = { game: "ships", fleet, ...tallies, givens: Array(14).fill("?".repeat(14)) };
  const { givens, solution, isProved } = findRepair(
    puzzle,
    witnessesOf(puzzle, solve(puzzle, 2, never).solutions),
    never,
  );
  expect([isProved, solve(withGivens(puzzle, givens), 2, never).solutions]).toEqual([true, [solution]]);
  expect(givens.length).toBeLessThanOrEqual(7);
});

const PICTURE = [
  "XXXX..X...",
  "......X..X",
  "X.....X...",
  "X..X......",
  "......XX..",
  ".XXX......",
  "........X.",
  "X...X...X.",
  "..........",
  "...........",
]
  .map((row) => row.slice(0, 10))
  .join("\n");

describe("a picture", () => {
  const solution = ["<+>.", "....", "o..^", "...v"];

  test.each([
    ["X and dots", "XXX.\n....\nX..X\n...X"],
    ["hashes, waves and a title", "# My fleet\n\n# # # ~\n~ ~ ~ ~\n# ~ ~ #\n~ ~ ~ #\n"],
    ["small letters from a spreadsheet", "s,s,s,.\r\n.,.,.,.\r\ns,.,.,s\r\n.,.,.,s\r\n"],
    ["shapes", solution.join("\n")],
    ["one shape for every cell", "ooo.\n....\no..o\n...o"],
  ])("is read from %s", (_, text) => {
    const clues = { fleet: [3, 2, 1], rows: [3, 0, 2, 1], columns: [2, 1, 1, 2], givens: Array(4).fill("????") };
    expect(readPicture(text, "mine")).toEqual({ game: "ships", name: "mine", ...clues, solution });
  });

  test("may have a row that is all ship", () => {
    expect(readPicture("####\n....\n#...", "x").fleet).toEqual([4, 1]);
  });

  test.each([
    ["X...\n\n.X..\n....", 1, "aD and bE touch"],
    ["....\n<>o.\n....", 2, "the > at bE touches another ship"],
    ["X...\n..X\n....", 2, "3 cells where 4"],
    ["X...\n..%.\n....", 2, '"%"'],
    ["....\n....", 1, "no ships"],
  ])("%j is refused at its line", (text, line, message) => {
    expect(() => readPicture(text, "x")).toThrow(
      expect.objectContaining({ line, message: expect.stringContaining(message) }),
    );
  });
});

describe("completing a puzzle", () => {
  const picture = readPicture(PICTURE, "fleet");
  const unfinished = withGivens({ ...picture, rows: picture.rows.with(0, null) }, [{ cell: 99, glyph: "." }]);

  test("a level is reached with the puzzle's clues kept, or refused with the levels that are", () => {
    const [reached, refusals] = [[], []];
    for (const level of LEVELS) {
      try {
        const puzzle = complete(unfinished, level, "", never);
        expect(puzzle).toMatchObject({
          fleet: unfinished.fleet,
          rows: unfinished.rows,
          solution: unfinished.solution,
          difficulty: level,
        });
        expect(puzzle.givens[9][9]).toBe(".");
        expect(explain(puzzle, never).difficulty).toBe(level);
        reached.push(level);
      } catch (error) {
        if (error.name === "AssertionError") throw error;
        refusals.push(error.message);
      }
    }
    expect(reached).toEqual(expect.arrayContaining(["easy", "medium"]));
    for (const message of refusals)
      expect(message.split("it can be")[1].match(/easy|medium|hard|expert/g)).toEqual(reached);
  });

  test("a puzzle that is easy already can be nothing else", () => {
    const easy = readPicture("XXX.\n....\nX...\n....", "x");
    expect(() => complete(easy, "hard", "", never)).toThrow(/make this puzzle hard; it can be easy$/);
  });
});
