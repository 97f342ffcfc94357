import { expect, test } from "vitest";
import { LADDER } from "../../../src/games/ships/techniques/index.js";
import { explainShips, ships, solveShips } from "../../../src/index.js";
import { after, never, readOne, startOf } from "../../support/games.js";

const { tutor, coach } = ships;
const drilled = coach.techniques.filter(({ lesson }) => lesson).map(({ name }) => name);
const rungOf = (name) => LADDER.findIndex((rung) => rung.some((each) => each.name === name));
const other = (value) => (value === "ship" ? "water" : "ship");

const dealt = new Map();
function drillOf(name) {
  if (!dealt.has(name)) dealt.set(name, tutor.drill(name, "test", 1, never));
  return dealt.get(name);
}

test.each(drilled)("a drill of %s has no easier step, and its answers are proved", (name) => {
  const { technique, position, cells, advice } = drillOf(name);
  expect(readOne(JSON.stringify(position))).toEqual(position);
  const [first] = explainShips(position, never).steps;
  expect([technique, rungOf(first.rule)]).toEqual([name, rungOf(name)]);
  expect(advice.nudge.lit.length + advice.nudge.lines.length).toBeGreaterThan(0);

  const { count, solutions } = solveShips(position, 2, never);
  expect(count).toBe(1);
  for (const { cell, value } of cells) expect(solutions[0].join("")[cell] === ".").toBe(value === "water");
  const [{ cell, value }] = cells;
  expect(tutor.assess(position, { cell, value }, never).isProved).toBe(true);
  expect(tutor.assess(position, { cell, value: other(value) }, never)).toMatchObject({
    isProved: false,
    text: expect.stringMatching(new RegExp(`^[a-z][A-Z] cannot be ${other(value)}\\. \\w`)),
  });
});

/** How often each way to answer without reasoning passes a drill. Among equal cells, it picks at random. */
function luckOn({ position }) {
  const { rows, columns, givens } = position;
  const unknown = givens.flatMap((glyphs, row) =>
    [...glyphs].flatMap((glyph, column) =>
      glyph === "?" ? [{ row, column, cell: row * columns.length + column }] : [],
    ),
  );
  const tallies = ({ row, column }) => (rows[row] ?? 2) + columns[column];
  const openAround = (at) =>
    unknown.filter(({ row, column }) => Math.hypot(row - at.row, column - at.column) < 2).length;
  const shareOf = (value, rank) => {
    const picked = unknown.filter((at) => rank(at) === Math.min(...unknown.map(rank))).slice(0, 4);
    return picked.filter(({ cell }) => tutor.assess(position, { cell, value }, never).isProved).length / picked.length;
  };
  return {
    waterAtLowest: shareOf("water", tallies),
    shipAtHighest: shareOf("ship", (at) => -tallies(at)),
    waterAtFirst: shareOf("water", ({ cell }) => cell),
    waterAtLoneliest: shareOf("water", openAround),
    shipAtMostOpen: shareOf("ship", (at) => -openAround(at)),
  };
}

test("the tallies alone pass no drill, and other hunches few", () => {
  const lucks = drilled.map(drillOf).map(luckOn);
  const mean = (hunch) => lucks.reduce((total, luck) => total + luck[hunch], 0) / lucks.length;
  expect([mean("waterAtLowest"), mean("shipAtHighest")]).toEqual([0, 0]);
  for (const hunch of ["waterAtFirst", "waterAtLoneliest", "shipAtMostOpen"]) expect(mean(hunch)).toBeLessThan(0.25);
});

test("drills depend on their seed and number alone", () => {
  const position = (seed, index) => tutor.drill("only-place", seed, index, never).position;
  expect(position("a", 1)).toEqual(position("a", 1));
  expect(new Set([position("a", 1), position("a", 2), position("b", 1)].map((each) => JSON.stringify(each))).size).toBe(
    3,
  );
});

test("a technique with no lesson has no drills", () => {
  expect(() => tutor.drill("cases", "test", 1, never)).toThrow("cases has no drills");
});

test("a right answer does not count if it takes more than the drill's one step", () => {
  const { position } = tutor.primer()[0];
  const answer = (cell, value) => tutor.assess(position, { cell, value }, never);
  expect(answer(3, "water")).toMatchObject({
    isProved: false,
    text: expect.stringMatching(/^aH is water, but that takes more/),
  });
  expect(answer(0, "ship").isProved).toBe(true);
});

test("the first lesson shows a middle, finishes its puzzle, and is short", () => {
  const steps = tutor.primer();
  expect(steps[1].advice.text).toBe("aF is the middle of a ship that has no room to run down, so aE and aG are ship.");
  const { position, cells } = steps.at(-1);
  expect(position.givens.join("").match(/\?/g)).toHaveLength(cells.length);
  expect(steps.flatMap(({ rule }) => rule.split(" ")).length).toBeLessThan(180);
});

test("in the first lesson, every wrong answer gets a reason that needs no technique", () => {
  const [solution] = solveShips(tutor.primer()[0].position, 1, never).solutions;
  for (const { position } of tutor.primer()) {
    for (const { index: cell } of position.givens.join("").matchAll(/\?/g)) {
      const value = solution.join("")[cell] === "." ? "ship" : "water";
      const { text, technique = "tally" } = tutor.assess(position, { cell, value }, never);
      expect(text).toContain(`cannot be ${value}`);
      expect(["tally", "given-shape", "diagonal", "full-length"]).toContain(technique);
    }
  }
});

test("a player's position becomes a drill without its wrong marks", () => {
  const mark = (cell) => ({ type: "mark", cells: [cell], mark: "ship" });
  const { board } = after(startOf(), mark(0), mark(6));
  const { position } = tutor.drillAt(ships.rules.view(board, "playing"), never);
  expect(position.givens.slice(0, 2).map((row) => row[0])).toEqual(["S", "?"]);
  expect(position).not.toHaveProperty("solution");
});
