import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { autoplay } from "../../../src/games/mines/coach/autoplay.js";
import { explain } from "../../../src/games/mines/coach/explain.js";
import { positionView } from "../../../src/games/mines/rules/puzzle.js";
import { setter } from "../../../src/games/mines/setter/setter.js";
import { analyse, safestOf } from "../../../src/games/mines/solver/analyse.js";
import { Frontier } from "../../../src/games/mines/solver/frontier.js";
import { Lookahead } from "../../../src/games/mines/solver/guessing/lookahead.js";
import { RiskMap } from "../../../src/games/mines/solver/guessing/risk-map.js";
import { candidateAt } from "../../../src/games/mines/solver/guessing/shortlist.js";
import { Tosses } from "../../../src/games/mines/solver/guessing/tosses.js";
import { traitsOf } from "../../../src/games/mines/solver/guessing/traits.js";
import weights from "../../../src/games/mines/solver/guessing/weights.json" with { type: "json" };
import { findOdds } from "../../../src/games/mines/solver/odds.js";
import { bestGuess, fiftyFifty } from "../../../src/games/mines/techniques/index.js";
import { never } from "../../support/games.js";
import { around, mineLayouts, mineRisks, smallPositions } from "../../support/oracles.js";

const oddsOf = (mines, ...board) => analyse(positionView({ mines, board }), never);
const expert = (...rows) => range(16).map((row) => (rows[row] ?? "").padEnd(30, "*"));

function surveyed(view) {
  const frontier = Frontier.of(view);
  const odds = findOdds(frontier, never);
  return { frontier, odds, risks: new RiskMap(frontier).load(odds) };
}

/** How many layouts perfect play wins after uncovering a cell. */
function winsAfter(view, layouts, cell, opened = []) {
  const shown = (layout) => around(view.width, view.height, cell).filter((other) => layout.includes(other)).length;
  const survivors = layouts.filter((layout) => !layout.includes(cell));
  const others = range(view.cells.length).filter(
    (other) => !/\d/.test(view.cells[other]) && other !== cell && !opened.includes(other),
  );
  return [...new Set(survivors.map(shown))].reduce((wins, number) => {
    const part = survivors.filter((layout) => shown(layout) === number);
    return (
      wins + (part.length === 1 ? 1 : Math.max(...others.map((next) => winsAfter(view, part, next, [...opened, cell]))))
    );
  }, 0);
}

test("in a small endgame the best guess wins as often as any", () => {
  const endgames = smallPositions().filter((view) => {
    const covered = view.cells.filter((glyph) => !/\d/.test(glyph)).length;
    return covered <= 7 && covered > view.mines && !mineRisks(view).includes(0);
  });
  fc.assert(
    fc.property(endgames, (view) => {
      const layouts = mineLayouts(view);
      const wins = view.cells.map((glyph, cell) => (/\d/.test(glyph) ? 0 : winsAfter(view, layouts, cell)));
      expect(wins[analyse(view, never).best().cell]).toBe(Math.max(...wins));
    }),
    { numRuns: 100 },
  );
});

test("a 50/50 that nothing can settle is taken before a safer cell", () => {
  // A1 and B1 hold one mine, and C1 and C2, the only cells that could tell them apart, are mines.
  const { risks, best } = oddsOf(20, "*100", "*432", ...Array(20).fill("****"));
  expect(Math.min(...risks.filter((risk) => risk !== null))).toBeLessThan(0.5);
  expect(best()).toMatchObject({ reason: "unavoidable", risk: expect.closeTo(0.5) });
});

test("tosses that may come are weighed, and a guess is credited with those that it rules out", () => {
  // A1 and A2 are a toss if B3 is a mine, and B3 and C3 are one if A2 is. Each of those is so half the time.
  const { frontier, odds, risks } = surveyed(positionView({ mines: 3, board: ["***", "13*", "01*"] }));
  const { survival, relief, unavoidable } = new Tosses(risks, odds, Infinity, never);
  expect(unavoidable).toBeUndefined();
  expect(survival).toBeCloseTo(0.75 * 0.75);
  expect(survival * relief[frontier.spotOf(1)]).toBeCloseTo(1);
  expect(survival * relief[frontier.spotOf(0)]).toBeCloseTo(0.5);
});

test("after a 1 in a corner, the guess is another corner, though most cells are as safe", () => {
  const analysis = oddsOf(99, ...expert("1"));
  expect([29, 450, 479]).toContain(analysis.best().cell);
  expect([29, 450, 479]).not.toContain(safestOf(analysis).cell);
});

test("the weights are for the traits, and give a new expert game about its true chance", () => {
  const { frontier, odds, risks } = surveyed(positionView({ mines: 99, board: expert("1") }));
  for (const row of [weights.direct, ...weights.hidden]) expect(row).toHaveLength(traitsOf(risks, odds, []).length + 1);
  const tosses = new Tosses(risks, odds, Infinity, never);
  const guess = candidateAt(frontier.spotOf(29), risks, tosses);
  // About 34 in 100 games are won from here.
  expect(new Lookahead(frontier, never).score(odds, guess, 8) * tosses.survival).toBeCloseTo(0.34, 1);
});

test("play and its explanation make the same guesses, also after work was cut short", () => {
  const stopped = (checks) => () => {
    if (checks-- === 0) throw new Error("stopped");
    return false;
  };
  const guesses = range(12).map((index) => {
    const puzzle = setter.generate({ size: "10x10/20", random: true, start: "corner" }, "guesses", index, never);
    try {
      autoplay(puzzle, stopped(index));
    } catch (error) {
      expect(error.message).toBe("stopped");
    }
    const guessed = explain(puzzle, never).steps.filter(({ rule }) => [bestGuess.name, fiftyFifty.name].includes(rule));
    const won = guessed.at(-1)?.cells[0].value !== "mine";
    expect(autoplay(puzzle, never)).toMatchObject({ won, guesses: guessed.length });
    return guessed.length;
  });
  expect(Math.max(...guesses)).toBeGreaterThan(2);
});

test("a supposition is taken back whole, even if numbers were dropped within it", () => {
  const frontier = Frontier.of(positionView({ mines: 2, board: ["1***1"] }));
  const before = structuredClone(frontier);
  frontier.suppose(() => {
    frontier.prove(frontier.spotOf(1), true);
    frontier.dropSpentNumbers();
  });
  expect(structuredClone(frontier)).toEqual({ ...before, stale: [] });
});
