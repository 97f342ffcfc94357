import { expect, test } from "vitest";
import { analyseMines, mines } from "../../../src/index.js";
import { never } from "../../support/games.js";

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

test("each rule of the first lesson comes with a step that uses it, and the last clears the board", () => {
  const steps = tutor.primer();
  expect(steps.map(({ rule }) => (/flag (that cell|it|one)/.test(rule) ? "all-mines" : "all-found"))).toEqual(
    steps.map(({ technique }) => technique),
  );
  expect(steps.at(-1).position.board.join("").match(/\*/g)).toHaveLength(steps.at(-1).cells.length);
});
