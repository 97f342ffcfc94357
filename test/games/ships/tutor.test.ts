import { expect, test } from "vitest";
import { explainShips, ships, solveShips } from "../../../src/index.js";
import { after, never, readOne, startOf } from "../../support/games.js";

const { tutor, coach } = ships;
const drilled = coach.techniques.filter(({ lesson }) => lesson).map(({ name }) => name);
const other = (value) => (value === "ship" ? "water" : "ship");

test.each(drilled)("a drill of %s has that as its easiest step, and its answers are proved", (name) => {
  const { technique, position, cells, advice } = tutor.drill(name, "test", 1, never);
  expect(readOne(JSON.stringify(position))).toEqual(position);
  const [first] = explainShips(position, never).steps;
  expect([technique, first.rule, first.text]).toEqual([name, name, advice.text]);
  expect(cells.map(({ cell }) => cell)).toEqual([...first.ship, ...first.water]);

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

test("a right answer that nothing short proves is a guess", () => {
  const { position } = tutor.drill("starved-line", "test", 1, never);
  const { ship, water } = explainShips(position, never).steps.at(-1);
  const answer = ship.length > 0 ? { cell: ship[0], value: "ship" } : { cell: water[0], value: "water" };
  expect(tutor.assess(position, answer, never)).toMatchObject({
    isProved: false,
    text: expect.stringMatching(/a guess/),
  });
});

test("the first lesson's rules go with its steps, which finish the puzzle", () => {
  const steps = tutor.primer();
  expect(steps.map(({ technique }) => technique).join(" ")).toBe(
    "tally tally given-shape tally diagonal tally tally only-place tally tally",
  );
  const { position, cells } = steps.at(-1);
  expect(position.givens.join("").match(/\?/g)).toHaveLength(cells.length);
});

test("a player's position becomes a drill without its wrong marks", () => {
  const mark = (cell) => ({ type: "mark", cells: [cell], mark: "ship" });
  const { board } = after(startOf(), mark(0), mark(6));
  const { position } = tutor.drillAt(ships.rules.view(board, "playing"), never);
  expect(position.givens.slice(0, 2)).toEqual(["S.????", "??????"]);
  expect(position).not.toHaveProperty("solution");
});
