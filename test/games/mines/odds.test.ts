import fc from "fast-check";
import { expect, test } from "vitest";
import { afterChecks } from "../../../src/games/common/deadline.js";
import { range } from "../../../src/games/common/lists.js";
import { positionView } from "../../../src/games/mines/rules/puzzle.js";
import { analyse, examine } from "../../../src/games/mines/solver/analyse.js";
import { never } from "../../support/games.js";
import { around, mineRisks, smallPositions } from "../../support/oracles.js";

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

/** Every other cell of every other row is open, which leaves one group that fills the board. */
function lattice(width, height) {
  const isMine = (cell) => !isOpen(cell) && Math.imul(cell + 1, 0x9e3779b1) >>> 0 < 2 ** 32 / 3;
  const isOpen = (cell) => (cell % width) % 2 === 1 && Math.floor(cell / width) % 2 === 1;
  const all = range(width * height);
  const cells = all.map((cell) => (isOpen(cell) ? `${around(width, height, cell).filter(isMine).length}` : "*"));
  return { view: { width, height, mines: all.filter(isMine).length, cells, laid: true }, isMine };
}

test("a long tangle is counted along its narrow side, whichever way it lies", () => {
  const { view } = lattice(20, 9);
  const turned = (cells) => range(180).map((cell) => cells[(cell % 9) * 20 + Math.floor(cell / 9)]);
  const { risks } = analyse(view, afterChecks(100));
  const closeTo = (risk) => (risk === null ? null : expect.closeTo(risk, 10));
  const upright = { ...view, width: 9, height: 20, cells: turned(view.cells) };
  expect(analyse(upright, afterChecks(100)).risks).toEqual(turned(risks).map(closeTo));
  const sums = view.cells.map((glyph, cell) =>
    glyph === "*" ? null : around(20, 9, cell).reduce((total, other) => total + risks[other], 0),
  );
  expect(sums).toEqual(view.cells.map((glyph) => closeTo(glyph === "*" ? null : Number(glyph))));
});

test("when time runs out there are no odds, and what was proved is true", () => {
  const { view, isMine } = lattice(60, 60);
  expect(analyse(view, () => true)).toBeUndefined();
  const { lacks, safe, mines } = examine(view, afterChecks(40));
  expect(lacks).toBe("time");
  expect(safe.length).toBeGreaterThan(0);
  expect([safe.filter(isMine), mines.filter(isMine)]).toEqual([[], mines]);
});
