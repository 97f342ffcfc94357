import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../src/games/common/lists.js";
import { LEVELS } from "../../../src/games/contract/technique.js";
import { explain } from "../../../src/games/mines/coach/explain.js";
import { leastUncovers } from "../../../src/games/mines/coach/figures.js";
import { minesOf, numbersOf } from "../../../src/games/mines/rules/puzzle.js";
import { autoplayMines, mines } from "../../../src/index.js";
import { after, ask, never, startOf } from "../../support/games.js";
import { around } from "../../support/oracles.js";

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
    { numRuns: 12 },
  );
});

test.each([
  ["expert", 40],
  ["30x16/170", 10],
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
  const layouts = range(1000).map((index) => mines.setter.generate({ size: "expert" }, "natural", index).layout);
  const mean = (measure) => sum(layouts.map(measure)) / layouts.length;
  const density = (cells) =>
    mean((layout) => cells.filter((cell) => layout.join("")[cell] === "*").length) / cells.length / (99 / 471);
  expect(
    Math.abs(mean((layout) => leastUncovers({ width: 30, height: 16 }, numbersOf(layout)).length) / 170 - 1),
  ).toBeLessThan(0.03);
  expect(Math.abs(density([...range(30), ...range(16).map((row) => row * 30)]) - 1)).toBeLessThan(0.05);
  expect(Math.abs(density([0, 29, 450, 479]) - 1)).toBeLessThan(0.1);
});

test("a board that cannot be made is refused, and never swapped for one with a guess", () => {
  expect(() => mines.setter.generate({ size: "3x3/1" }, "test", 1)).toThrow(/--random/);
});

/** Whether a layout is cleared by a plain solver that compares at most so many numbers, one or two, at a time. */
function isClearedBy(most, layout, start) {
  const [width, height, numbers] = [layout[0].length, layout.length, numbersOf(layout)];
  const near = range(numbers.length).map((cell) => around(width, height, cell));
  const known = new Set([start]);
  for (let before = 0; known.size > before; ) {
    before = known.size;
    const clues = [...known]
      .filter((cell) => numbers[cell] !== "X")
      .map((cell) => near[cell].filter((other) => !known.has(other)))
      .filter((cells) => cells.length > 0)
      .map((cells) => ({ cells, need: cells.filter((cell) => numbers[cell] === "X").length }));
    const none = { cells: [], need: 0 };
    for (const one of [none, ...clues]) {
      for (const other of most === 2 || one === none ? [none, ...clues] : [none]) {
        const own = one.cells.filter((cell) => !other.cells.includes(cell));
        if (one.need - other.need !== own.length) continue;
        for (const cell of [...own, ...other.cells.filter((each) => !one.cells.includes(each))]) known.add(cell);
      }
    }
  }
  return known.size === numbers.length;
}

test.each([
  ["easy", 1],
  ["medium", 2],
  ["hard", undefined],
  ["expert", undefined],
])("at %s, a board needs a technique of its level and none above, from any first cell", (difficulty, numbersNeeded) => {
  const levelOf = ({ rule }) => mines.coach.techniques.find(({ name }) => name === rule).level;
  for (const cell of [0, 4, 10, 40, 53, 80]) {
    const { board } = after(startOf(mines.setter.deal({ difficulty }, `${cell}`)), { type: "uncover", cell });
    const layout = board.numbers.replace(/\d/g, ".").replaceAll("X", "*").match(/.{9}/g);
    expect([1, 2].find((most) => isClearedBy(most, layout, cell))).toBe(numbersNeeded);
    const { steps } = explain({ game: "mines", name: "", layout, start: [Math.floor(cell / 9), cell % 9] }, never);
    expect(LEVELS.findLast((level) => steps.map(levelOf).includes(level))).toBe(difficulty);
    expect(steps.map(({ rule }) => rule).join()).not.toMatch(/guess|fifty/);
  }
});

test.each([
  ["hard", "beginner", 2],
  ["hard", "intermediate", 5],
  ["expert", "beginner", 3],
  ["expert", "expert", 15],
])("at %s, a board of %s size stays hard, with %i hard steps or more", (difficulty, size, least) => {
  const isHard = ({ rule, links }) => /hole|corner|chain|group|mine-count/.test(rule) && links > 1;
  const games = range(5).map(
    (index) => explain(mines.setter.generate({ size, difficulty }, "stays", index), never).steps,
  );
  const rules = games.map((steps) => steps.filter(isHard).map(({ rule }) => rule));
  const thirds = games.map(
    (steps) => new Set(steps.flatMap((step, at) => (isHard(step) ? Math.floor((3 * at) / steps.length) : []))),
  );
  expect(rules.filter(({ length }) => length >= least).length).toBeGreaterThanOrEqual(3);
  expect(rules.map((each) => /group|mine-count/.test(each.join()))).toEqual(Array(5).fill(difficulty === "expert"));
  expect(new Set(rules.flat()).size).toBeGreaterThanOrEqual(3);
  expect(thirds.filter((hit) => hit.size === 3 || size === "beginner").length).toBeGreaterThanOrEqual(4);
});

test("a sparse board can be hard too", () => {
  expect(explain(mines.setter.generate({ size: "20x20/20", difficulty: "hard" }, "sparse", 1), never).difficulty).toBe(
    "hard",
  );
});

test("a board's rating is the one that explaining it gives, and rises with the level", () => {
  for (const [index, difficulty] of [...LEVELS, undefined].entries()) {
    const puzzle = mines.setter.generate({ size: "intermediate", difficulty }, "rated", 1);
    expect(explain(puzzle, never).rating).toBe(puzzle.rating);
    if (difficulty) expect([puzzle.difficulty, Math.floor(puzzle.rating)]).toEqual([difficulty, index + 1]);
  }
});

test("records are kept by level", () => {
  const levels = mines.setter.levels.map(({ order }) => mines.rules.category(mines.setter.deal(order, "seed")).level);
  expect(levels).toEqual(["no-guess", ...LEVELS, "random", "pencil, medium"]);
});

test("by the classic rule the corner is safe, and need not be a zero", () => {
  const puzzles = range(40).map((index) =>
    mines.setter.generate({ size: "9x9/20", random: true, start: "corner" }, "s", index),
  );
  expect(puzzles.map(({ start }) => `${start}`)).toEqual(Array(40).fill("0,0"));
  expect([...new Set(puzzles.map(({ layout }) => numbersOf(layout)[0]))].sort().join("")).toMatch(/^012?3?$/);
});

test.each([
  [{ difficulty: "tricky" }, "easy, medium, hard or expert"],
  [{ difficulty: "hard", random: true }, "has no level"],
  [{ start: "corner" }, "add --random"],
  [{ pencil: true, size: "31x31" }, "at most 480 cells"],
  [{ difficulty: "hard", size: "20x1/3" }, "no hard 20x1/3 board"],
])("the order %j is refused", (order, message) => {
  expect(() => mines.setter.generate(order, "seed", 1)).toThrow(message);
});
