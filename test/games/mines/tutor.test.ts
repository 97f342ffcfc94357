import { expect, test } from "vitest";
import { range, sum } from "../../../src/games/common/lists.js";
import { analyseMines, mines } from "../../../src/index.js";
import { never } from "../../support/games.js";
import { around } from "../../support/oracles.js";

const { tutor } = mines;
const drilled = mines.coach.techniques.filter(({ lesson }) => lesson).map(({ name }) => name);

test.each(drilled)("in a drill of %s that is the easiest step, and just the certain cells are accepted", (name) => {
  const { technique, position, cells } = tutor.drill(name, "seed", 1, never);
  const view = tutor.viewOf(position);
  const hint = mines.coach.advise("hint", { view, changedAt: new Map(), deadline: never });
  expect([technique, hint.technique, hint.cells]).toEqual([name, name, cells.map(({ cell }) => cell)]);
  const { risks } = analyseMines(view, never);
  for (const { cell, value } of cells) expect(risks[cell]).toBe(Number(value === "mine"));
  for (const cell of [...risks.keys()].filter((each) => view.cells[each] === "*" && each % 3 === 0))
    expect(tutor.assess(position, { cell, value: "safe" }, never).isProved).toBe(risks[cell] === 0);
  expect(tutor.drill(name, "seed", 2, never).position).not.toEqual(position);
});

test.each(drilled)("no way of answering without reasoning passes half the drills of %s", (name) => {
  const drills = range(5).map((index) => tutor.viewOf(tutor.drill(name, "naive", index, never).position));
  const numbersAt = ({ cells }, cell) =>
    around(9, 9, cell)
      .map((other) => Number(cells[other]))
      .filter(Number.isInteger);
  const rankings = {
    "any cell": () => 0,
    "the first or last cell": (_, cell) => cell,
    "touched or not": (view, cell) => Math.sign(numbersAt(view, cell).length),
    "how many numbers": (view, cell) => numbersAt(view, cell).length,
    "the highest number": (view, cell) => Math.max(0, ...numbersAt(view, cell)),
    "how many covered cells": ({ cells }, cell) => around(9, 9, cell).filter((other) => cells[other] === "*").length,
  };
  const risks = drills.map((view) => analyseMines(view, never).risks);
  for (const [strategy, rank] of Object.entries(rankings)) {
    for (const [risk, extreme] of [0, 1].flatMap((risk) => [
      [risk, Math.min],
      [risk, Math.max],
    ])) {
      const chances = drills.map((view, index) => {
        const covered = range(81).filter((cell) => view.cells[cell] === "*");
        const best = extreme(...covered.map((cell) => rank(view, cell)));
        const picked = covered.filter((cell) => rank(view, cell) === best);
        return picked.filter((cell) => risks[index][cell] === risk).length / picked.length;
      });
      expect(sum(chances) / drills.length, strategy).toBeLessThan(0.5);
    }
  }
});

test.each([
  ["all-found", /^\d$/],
  ["1-1", /^11$/],
  ["1-2", /^(12|21)$/],
  ["1-2-1", /^121$/],
  ["corner", /^\d{3}$/],
  ["mine-count", /^\d+$/],
])("the lesson on %s speaks of the numbers that its drill lights", (name, numbers) => {
  const { position, advice } = tutor.drill(name, "seed", 1, never);
  expect(advice.nudge.lit.map((cell) => position.board.join("")[cell]).join("")).toMatch(numbers);
  expect(mines.coach.techniques.find((each) => each.name === name).lesson).toMatch(/\blit\b/);
});

test("a wrong answer is told why, and a guess is shown another way to meet the numbers", () => {
  const position = { game: "mines", name: "", mines: 2, board: ["11*", "***", "***"] };
  expect(tutor.assess(position, { cell: 2, value: "mine" }, never).text).toMatch(/^1-1 pattern\..*A3 and B3 are safe/);
  expect(tutor.assess(position, { cell: 3, value: "mine" }, never)).toMatchObject({
    isProved: false,
    text: "B1 would be a guess: its chance of a mine is 50%. The numbers that it touches could just as well have a mine at B2 and none at B1.",
  });
});

test("a mistake comes back without its wrong flags", () => {
  const drill = tutor.drillAt(tutor.viewOf({ game: "mines", name: "", mines: 1, board: ["F1F", "11*"] }), never);
  expect([drill.technique, drill.position.board]).toEqual(["all-found", ["F1*", "11*"]]);
});

test("a mistake leads to a safe cell, and not only to a mine that was left unflagged", () => {
  const drill = tutor.drillAt(tutor.viewOf({ game: "mines", name: "", mines: 1, board: ["*1*", "11*"] }), never);
  expect(drill.position.board).toEqual(["*1*", "11*"]);
  expect(drill.cells).toEqual([2, 5].map((cell) => ({ cell, value: "safe" })));
  expect(drill.advice.text).toMatch(/A1 is a mine\. .* A3 and B3 are safe\.$/);
});

test("a mistake is drilled at its own place, though an easier step is on offer elsewhere", () => {
  const view = tutor.viewOf({ game: "mines", name: "", mines: 4, board: ["11****0", "*******", "*******"] });
  const cellsAfter = (move) => tutor.drillAt(view, never, move).cells.map(({ cell }) => cell);
  expect(cellsAfter({ type: "flagged", cells: [2] })).toEqual([2, 9]);
  expect(cellsAfter({ type: "uncovered", cell: 7 })).toEqual([2, 9]);
  expect(cellsAfter({ type: "uncovered", cell: 20 })).toEqual([5, 12, 13]);
  const blunder = tutor.drillAt(tutor.viewOf({ game: "mines", name: "", mines: 1, board: ["*1*", "11*"] }), never, {
    type: "uncovered",
    cell: 0,
  });
  expect(blunder.cells).toEqual([{ cell: 0, value: "mine" }]);
});

test("the first lesson refutes each wrong answer by single numbers, which are all that it teaches", () => {
  for (const { position } of tutor.primer()) {
    for (const cell of range(30).filter((each) => position.board.join("")[each] === "*")) {
      const answers = ["mine", "safe"].map((value) => tutor.assess(position, { cell, value }, never));
      expect(answers.filter(({ isProved }) => !isProved)).toMatchObject([
        { technique: expect.stringMatching(/^all-/), cells: expect.arrayContaining([cell]) },
      ]);
    }
  }
});

test("each rule of the first lesson comes with a step that uses it, and the last clears the board", () => {
  const steps = tutor.primer();
  expect(steps.map(({ rule }) => (/flag (that cell|it|one)/.test(rule) ? "all-mines" : "all-found"))).toEqual(
    steps.map(({ technique }) => technique),
  );
  expect(steps.at(-1).position.board.join("").match(/\*/g)).toHaveLength(steps.at(-1).cells.length);
});
