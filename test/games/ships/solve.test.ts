import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afterChecks } from "../../../src/games/common/deadline.js";
import { seeded } from "../../../src/games/common/random.js";
import { steppedFleet } from "../../../src/games/ships/rules/puzzle.js";
import { STARTERS } from "../../../src/games/ships/rules/starters.js";
import { placeFleet, talliesFor } from "../../../src/games/ships/setter/placing.js";
import { causeOfNoSolution } from "../../../src/games/ships/setter/solvable.js";
import { Reasoner } from "../../../src/games/ships/solver/board/reasoner.js";
import { solutionOf } from "../../../src/games/ships/solver/board/solution.js";
import { Descent } from "../../../src/games/ships/solver/search/descent.js";
import { Learner } from "../../../src/games/ships/solver/search/learner.js";
import { LocalSearch } from "../../../src/games/ships/solver/search/local-search.js";
import { Meter } from "../../../src/games/ships/solver/search/meter.js";
import { search } from "../../../src/games/ships/solver/search/search.js";
import { solve } from "../../../src/games/ships/solver/solve.js";
import { never, readOne } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

/** The reasoner after the direct rules, which is where the searches start, unless they break the board. */
function settled(puzzle) {
  const reasoner = Reasoner.of(puzzle);
  return reasoner.readClues() && reasoner.settle() ? reasoner : undefined;
}

function turnOf(work) {
  const meter = new Meter(never);
  meter.startTurn(work);
  return meter;
}

function learnAll(puzzle) {
  const [reasoner, meter, found] = [settled(puzzle), turnOf(Infinity), []];
  const learner = reasoner && new Learner(reasoner.board, reasoner.fleet, meter);
  for (let solution = learner?.next(meter); solution; solution = learner.next(meter)) {
    found.push(solution.join());
    learner.exclude(solution);
  }
  return found.sort();
}

const asMasks = (rows) => solutionOf(rows).join();

/** The tallies of a fleet placed at random, and no givens. */
function bare(side, fleet, seed) {
  const size = { width: side, height: side };
  const tallies = talliesFor(size, placeFleet(size, fleet, seeded(seed)));
  return { game: "ships", fleet, ...tallies, givens: Array(side).fill("?".repeat(side)) };
}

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

  test("the descent alone finds every solution once, though each of its turns is one step", () => {
    fc.assert(
      fc.property(smallPuzzles(true), (puzzle) => {
        const [reasoner, meter] = [Reasoner.of(puzzle), turnOf(1)];
        fc.pre(reasoner.readClues());
        const descent = new Descent(reasoner.board, reasoner.fleet, meter, Infinity, Infinity);
        while (!descent.run()) meter.startTurn(1);
        expect(descent.solutions.map(String).sort()).toEqual(shipSolutions(puzzle).map(asMasks).sort());
      }),
      { numRuns: 400 },
    );
  });

  test("the learner alone finds every solution once", () => {
    fc.assert(
      fc.property(smallPuzzles(true), (puzzle) => {
        expect(learnAll(puzzle)).toEqual(shipSolutions(puzzle).map(asMasks).sort());
      }),
      { numRuns: 400 },
    );
  });

  test("local searches alone find a solution if there is one, and nothing else", () => {
    fc.assert(
      fc.property(smallPuzzles(true), (puzzle) => {
        const reasoner = settled(puzzle);
        fc.pre(reasoner?.board.countUnknown() > 0);
        const expected = shipSolutions(puzzle).map(asMasks);
        // One can be trapped for long, which is why the search starts new ones.
        const found = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
          const [local, meter] = [new LocalSearch(reasoner.board, reasoner.fleet, seeded(seed)), turnOf(500)];
          return [local.next(meter), local.next(meter)].filter(Boolean);
        });
        expect(found.length > 0).toBe(expected.length > 0);
        for (const solution of found) expect(expected).toContain(solution.join());
      }),
      { numRuns: 200 },
    );
  });
});

test.each([1, 3])("the learner, the descent and the whole search agree on a crowded 11x11 (%i)", (seed) => {
  const puzzle = bare(11, [5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 1, 1], seed);
  const { board, fleet } = settled(puzzle);
  const descent = new Descent(board, fleet, turnOf(Infinity), Infinity, Infinity);
  descent.run();
  const expected = descent.solutions.map((cells) => cells.join()).sort();
  expect(learnAll(puzzle)).toEqual(expected);
  const { count, solutions } = search(Reasoner.of(puzzle), Infinity, never, Infinity);
  expect([count, solutions.map((cells) => cells.join()).sort()]).toEqual([expected.length, expected]);
});

test.each(STARTERS)("the starter $name has exactly one solution", (puzzle) => {
  expect(solve(puzzle, Infinity, never)).toEqual({ count: 1, solutions: [puzzle.solution], timedOut: false });
});

test.each([
  [14, [6, 6, 6, 5, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1]],
  [15, [7, 7, 7, 7, 6, 6, 6, 5, 5, 5, 4, 4, 4, 4, 1, 1, 1, 1]],
  [30, [30, 28, 25, 22, 20, 12, 9, 4, 3, 2, 1]],
  [30, steppedFleet(8)],
])("a board of side %i with no givens gets valid solutions, within a bounded effort", (side, fleet) => {
  const puzzle = bare(side, fleet, 1);
  const { solutions, timedOut } = solve(puzzle, 2, afterChecks(10_000));
  expect([timedOut, solutions.length > 0]).toEqual([false, true]);
  for (const solution of solutions)
    expect(readOne(JSON.stringify({ ...puzzle, solution }))).toMatchObject({ solution });
});

test.each([0, 100, 400])("a search that runs out after %i checks says so, and leaves the board as it was", (checks) => {
  const reasoner = Reasoner.of(bare(20, steppedFleet(6), 1));
  const state = () => reasoner.board.glyphs();
  const before = state();
  const { count, solutions, timedOut } = search(reasoner, Infinity, afterChecks(checks));
  expect([timedOut, solutions.length, state()]).toEqual([true, Math.min(count, 2), before]);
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
