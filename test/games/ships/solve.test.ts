import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/games/random.js";
import { generateShips } from "../../../src/games/ships/generate.js";
import { lengthOf, lineOf, startOf } from "../../../src/games/ships/logic/berth.js";
import { Reasoner } from "../../../src/games/ships/logic/reasoner.js";
import { Relaxation } from "../../../src/games/ships/logic/relaxation.js";
import { causeOfNoSolution, explain, solve } from "../../../src/games/ships/solve.js";
import { STARTERS } from "../../../src/games/ships/starters.js";
import { never, readOne } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

describe("against brute force", () => {
  test("the count is right, and so are the solutions", () => {
    fc.assert(
      fc.property(smallPuzzles(true), (puzzle) => {
        const expected = shipSolutions(puzzle);
        const { count, solutions } = solve(puzzle, Infinity, never);
        expect(count).toBe(expected.length);
        expect(new Set(solutions.map(String)).size).toBe(Math.min(count, 2));
        for (const solution of solutions) expect(expected).toContainEqual(solution);
      }),
      { numRuns: 600 },
    );
  });

  test("an explanation settles just the cells that all solutions share", () => {
    fc.assert(
      fc.property(smallPuzzles(), (puzzle) => {
        const solutions = shipSolutions(puzzle).map((rows) => rows.join(""));
        const open = [...puzzle.givens.join("")].flatMap((glyph, cell) => (glyph === "?" ? [cell] : []));
        const always = (isShip) => open.filter((cell) => solutions.every((each) => (each[cell] !== ".") === isShip));
        const { steps, difficulty } = explain(puzzle, never);
        const settled = (kind) => steps.flatMap((step) => step[kind]).sort((a, b) => a - b);
        expect([settled("ship"), settled("water")]).toEqual([always(true), always(false)]);
        expect(difficulty !== undefined).toBe(solutions.length === 1);
        for (const { details } of steps) if (details.length > 0) expect(details.at(-1)).toMatch(/^But then /);
      }),
      { numRuns: 300 },
    );
  });

  test("the relaxation rules out no ship of any solution", () => {
    fc.assert(
      fc.property(smallPuzzles(), (puzzle) => {
        const reasoner = Reasoner.of(puzzle);
        reasoner.readClues();
        reasoner.settle();
        const { board, fleet } = reasoner;
        const relaxation = new Relaxation(board, fleet);
        expect(relaxation.fit(30)).toBe(true);
        const solutions = shipSolutions(puzzle).map((rows) => rows.join(""));
        for (const [index, berth] of relaxation.berths.entries()) {
          if (relaxation.weights[index] >= relaxation.leastWeight[lengthOf(berth)]) continue;
          const cells = board.cellsAt(lineOf(berth), (2 ** lengthOf(berth) - 1) << startOf(berth));
          const wholeShip = board.isRow(lineOf(berth)) ? /^(o|<\+*>)$/ : /^\^\+*v$/;
          for (const solution of solutions) expect(cells.map((cell) => solution[cell]).join("")).not.toMatch(wholeShip);
        }
      }),
      { numRuns: 300 },
    );
  });
});

test.each(STARTERS)("the starter $name has exactly one solution", (puzzle) => {
  expect(solve(puzzle, Infinity, never)).toEqual({ count: 1, solutions: [puzzle.solution], timedOut: false });
});

const bare = (size, fleet, seed) => {
  const { solution, ...puzzle } = generateShips(
    { width: size, height: size, fleet, level: "easy" },
    "bare",
    seeded(seed),
  );
  return { ...puzzle, givens: solution.map(() => "?".repeat(size)) };
};

test.each([1, 2, 3, 4])("a crowded 14x14 with no givens gets a valid solution (%i)", (seed) => {
  const puzzle = bare(14, [6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], seed);
  const { solutions } = solve(puzzle, 2, never);
  expect(solutions).not.toEqual([]);
  for (const solution of solutions)
    expect(readOne(JSON.stringify({ ...puzzle, solution }))).toMatchObject({ solution });
});

test("the longest ships keep the relaxation's weights within range", () => {
  const reasoner = Reasoner.of(bare(30, [30, 28, 25, 22, 20, 12, 9, 4, 3, 2, 1], 1));
  const relaxation = new Relaxation(reasoner.board, reasoner.fleet);
  expect(relaxation.fit(500)).toBe(true);
  expect(
    relaxation.berths.every((_, index) => relaxation.weights[index] > 0 && relaxation.weights[index] < Infinity),
  ).toBe(true);
});

test("a search that runs out of time says so", () => {
  const puzzle = bare(20, [6, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2], 1);
  expect(solve(puzzle, Infinity, () => true).timedOut).toBe(true);
});

test.each([
  [
    { rows: [3, 1, 3, 0, 2, 2] },
    "the row tallies add up to 11, but the fleet of this 6x6 board (3 2 2 1 1 1) has 10 cells",
  ],
  [{ fleet: [7, 3] }, "the fleet does not fit on a 6x6 board"],
  [
    { givens: ["??????", "??????", "??????", "o?????", "??????", "??????"] },
    "row d has 1 ship cell, but its tally is 0",
  ],
])("no solution has its cause named: %j", (change, cause) => {
  expect(causeOfNoSolution({ ...STARTERS[0], ...change })).toBe(cause);
});
