import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../src/games/grid.js";
import { countClicks, minesOf, numbersOf } from "../../../src/games/mines/puzzle.js";
import { autoplayMines, mines } from "../../../src/index.js";
import { after, ask, never, startOf } from "../../support/games.js";

test("following only the hints wins from any first uncover, flags included", () => {
  const sizes = fc.constantFrom("beginner", "beginner", "intermediate", "12x6/24", "20x1/4");
  fc.assert(
    fc.property(sizes, fc.string(), fc.nat(), fc.nat(), (size, seed, first, stray) => {
      let play = startOf(mines.setter.deal({ size }, seed));
      const { length } = play.board.cells;
      play = after(play, { type: "uncover", cell: first % length });
      if (play.board.cells[stray % length] === "*") play = after(play, { type: "flag", cell: stray % length });
      for (let hints = 0; play.status === "playing" && hints < 2 * length; hints++) {
        const { text, cells, commands } = ask(play, "hint");
        const { odds } = ask(play, "odds");
        expect(text).not.toMatch(/guess/);
        for (const cell of cells) expect([0, 1]).toContain(odds[cell]);
        for (const { type, cell } of commands) if (type === "uncover") expect(odds[cell]).toBe(0);
        play = after(play, ...commands);
      }
      expect(play.status).toBe("won");
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["expert", 100],
  ["30x16/170", 30],
  ["9x9/55", 10],
  ["255x255/13000", 1],
])("%s boards are cleared with no guess", (size, count) => {
  for (const index of range(count)) {
    const puzzle = mines.setter.generate({ size }, "test", index);
    expect(minesOf(puzzle.layout)).toHaveLength(Number(size.split("/")[1] ?? 99));
    expect(autoplayMines(puzzle, never)).toMatchObject({ won: true, guesses: 0 });
  }
});

test("expert boards are natural: the usual 3BV, and no pile-up at the rim", () => {
  const layouts = range(1500).map((index) => mines.setter.generate({ size: "expert" }, "natural", index).layout);
  const mean = (measure) => sum(layouts.map(measure)) / layouts.length;
  const density = (cells) =>
    mean((layout) => cells.filter((cell) => layout.join("")[cell] === "*").length) / cells.length / (99 / 471);
  expect(
    Math.abs(mean((layout) => countClicks({ width: 30, height: 16 }, numbersOf(layout)).total) / 170 - 1),
  ).toBeLessThan(0.03);
  expect(Math.abs(density([...range(30), ...range(16).map((row) => row * 30)]) - 1)).toBeLessThan(0.05);
  expect(Math.abs(density([0, 29, 450, 479]) - 1)).toBeLessThan(0.1);
});

test("a board that cannot be made is refused, and never swapped for one with a guess", () => {
  expect(() => mines.setter.generate({ size: "3x3/1" }, "test", 1)).toThrow(/--random/);
});
