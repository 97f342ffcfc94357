import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../src/games/grid.js";
import { analyse, examine } from "../../../src/games/mines/analyse.js";
import { positionView } from "../../../src/games/mines/puzzle.js";
import { never } from "../../support/games.js";
import { around, mineLayouts, mineRisks, smallPositions } from "../../support/oracles.js";

const oddsOf = (mines, ...board) => analyse(positionView({ mines, board }), never);

test("the odds match brute force, and are 0 or 1 only where that is certain", () => {
  fc.assert(
    fc.property(smallPositions(true), (view) => {
      const expected = mineRisks(view);
      if (!expected) return void expect(() => analyse(view, never)).toThrow(/impossible/);
      const exactly = (risk) => (risk === null || risk % 1 === 0 ? risk : expect.closeTo(risk, 12));
      expect(analyse(view, never).risks).toEqual(expected.map(exactly));
    }),
    { numRuns: 500 },
  );
});

test("with no count of mines, just what every count agrees on is proved", () => {
  fc.assert(
    fc.property(smallPositions(true), (view) => {
      const uncounted = { ...view, mines: undefined };
      const all = range(view.cells.length + 1).flatMap((mines) => [mineRisks({ ...view, mines })].filter(Boolean));
      if (all.length === 0) return void expect(() => examine(uncounted, never)).toThrow(/impossible/);
      const always = (risk) => range(view.cells.length).filter((cell) => all.every((risks) => risks[cell] === risk));
      expect(examine(uncounted, never)).toEqual({ lacks: "count", safe: always(0), mines: always(1) });
    }),
    { numRuns: 50 },
  );
});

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
    { numRuns: 60 },
  );
});

test("a 50/50 that nothing can settle is taken before a safer cell", () => {
  // A1 and B1 hold one mine, and C1 and C2, the only cells that could tell them apart, are mines.
  const { risks, best } = oddsOf(20, "*100", "*432", ...Array(20).fill("****"));
  expect(Math.min(...risks.filter((risk) => risk !== null))).toBeLessThan(0.5);
  expect(best()).toMatchObject({ reason: "unavoidable", risk: expect.closeTo(0.5) });
});

test("an impossible position names the numbers in conflict", () => {
  expect(() => oddsOf(3, "*1*1*", "*****", "4****")).toThrow("the 4 at C1 has too few covered neighbours");
  expect(() => oddsOf(3, "0*2", "***", "***")).toThrow("the 0 at A1 and the 2 at A3 cannot all be right");
  expect(() => oddsOf(2, "1*", "**")).toThrow("do not allow a total of 2 mines");
});

test("the largest board, with thousands of groups, neither overflows nor rounds to certainty", () => {
  const board = range(255).map((row) =>
    range(255)
      .map((column) => (row % 4 === 1 && [1, 3].includes(column % 8) ? "1" : "*"))
      .join(""),
  );
  for (const mines of [2060, 13_000]) {
    const risks = oddsOf(mines, ...board).risks.filter((risk) => risk !== null);
    expect(risks.every((risk) => risk > 0 && risk < 1)).toBe(true);
    expect(risks.reduce((total, risk) => total + risk)).toBeCloseTo(mines, 5);
  }
});

test("a position too tangled to finish gives no odds", () => {
  const board = range(60).map((row) =>
    range(60)
      .map((column) => (row % 2 === 1 && column % 2 === 1 ? "2" : "*"))
      .join(""),
  );
  expect(analyse(positionView({ mines: 800, board }), () => true)).toBeUndefined();
});
