import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { afterChecks } from "../../src/games/common/deadline.js";
import { solve } from "../../src/games/ships/solver/solve.js";
import { jsonLines, sandbox, typed } from "../support/cli.js";
import { readOne } from "../support/games.js";

const pathOf = (name) => resolve(process.env.PUZZLE_DATA ?? "", `${name}.jsonl`);
const load = (name) => jsonLines(readFileSync(pathOf(name), "utf8"));
const lines = (values) => typed(...values.map((value) => JSON.stringify(value)));

test("the 303 get their published solutions, and are explained to the last cell", { timeout: 120_000 }, () => {
  const results = sandbox().json(["solve", pathOf("ships-csplib-303"), "--explain"]);
  const puzzles = load("ships-csplib-303");
  expect(results.map(({ solutions, solution }) => [solutions, solution])).toEqual(
    puzzles.map((puzzle) => [1, puzzle.expect.solution]),
  );
  for (const [index, { steps }] of results.entries()) {
    const grid = puzzles[index].givens.map((row) =>
      [...row].map((glyph) => ({ "?": "?", ".": "water" })[glyph] ?? "ship"),
    );
    for (const { row, column, value } of steps.flatMap(({ cells }) => cells))
      grid[row][column] = grid[row][column] === "?" ? value : "twice";
    expect(grid).toEqual(
      puzzles[index].expect.solution.map((row) => [...row].map((glyph) => (glyph === "." ? "water" : "ship"))),
    );
  }
});

test("the 303 without their givens get their published counts", () => {
  const puzzles = load("ships-csplib-303");
  const bare = puzzles.map((puzzle) => ({ ...puzzle, givens: Array(10).fill("?".repeat(10)) }));
  const results = sandbox().json(["solve", "-", "--count"], lines(bare));
  expect(results.map(({ solutions }) => solutions)).toEqual(
    puzzles.map((puzzle) => puzzle.expect.solutionsWithoutGivens),
  );
});

test("the large puzzles get valid solutions, and only the unique one is called so", () => {
  const puzzles = load("ships-csplib-large");
  const results = sandbox().json(["solve", pathOf("ships-csplib-large"), "--no-repair"]);
  expect(results.map(({ solutions }) => solutions)).toEqual(puzzles.map((puzzle) => (puzzle.expect.unique ? 1 : 2)));
  for (const [index, { solution }] of results.entries())
    expect(readOne(JSON.stringify({ ...puzzles[index], solution }))).toMatchObject({ solution });
});

test("the puzzles from janko.at get their published solutions", () => {
  const results = sandbox().json(["solve", pathOf("ships-janko")]);
  expect(
    results.map(({ solutions, solution }) => [solutions, solution.map((row) => row.replace(/[^.]/g, "S"))]),
  ).toEqual(load("ships-janko").map((puzzle) => [1, puzzle.expect.ships]));
});

test("the crowded puzzles are answered within a bounded effort", () => {
  const answers = load("ships-crowded").map((puzzle) => solve(puzzle, 2, afterChecks(20_000)));
  expect(answers.filter(({ timedOut, count }) => timedOut || count === 0)).toEqual([]);
  // CP-SAT finds just these lines to have one solution.
  expect(answers.flatMap(({ count }, index) => (count === 1 ? [index + 1] : []))).toEqual([9, 31, 41]);
});

test("the odds match to 1e-9", () => {
  const results = sandbox().json(["solve", pathOf("mines-positions")]);
  const near = (rows) => rows.map((row) => row.map((risk) => (risk === null ? null : expect.closeTo(risk, 9))));
  expect(results.map(({ probabilities }) => probabilities)).toEqual(
    load("mines-positions").map((each) => near(each.expect.probabilities)),
  );
});

test.each([
  ["boats", "ships-ids"],
  ["puzzlink", "ships-ids"],
  ["tatham", "mines-ids"],
])("%s IDs are read and written as their own programs do", (format, file) => {
  const { run, json } = sandbox();
  const samples = load(file);
  const [ids, puzzles] = [samples.map((sample) => sample[format]), samples.map(({ puzzle }) => puzzle)];
  expect(json(["convert", "-"], typed(...ids)).map(({ name, ...puzzle }) => puzzle)).toEqual(puzzles);
  const withoutHost = (text) => text.replace(/^http.*\?/gm, "");
  expect(withoutHost(run(["convert", "-", "--format", format], lines(puzzles)).stdout)).toBe(
    withoutHost(typed(...ids)),
  );
});
