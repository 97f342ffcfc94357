import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, sandbox } from "../support/cli.js";

const path = resolve(process.env.PUZZLE_DATA ?? "", "ships-janko.jsonl");

test("published puzzles are explained rightly, and nine in ten by named techniques", { timeout: 60_000 }, () => {
  const puzzles = jsonLines(readFileSync(path, "utf8"));
  const results = sandbox().json(["solve", path, "--explain"]);
  for (const [index, { steps }] of results.entries()) {
    const { givens, expect: answer } = puzzles[index];
    const cells = steps.flatMap((step) => step.cells);
    expect(cells).toHaveLength(givens.join("").match(/\?/g).length);
    expect(
      cells.filter(({ row, column, value }) => (answer.ships[row][column] === "S") !== (value === "ship")),
    ).toEqual([]);
  }
  const share = (test) => results.filter(({ steps }) => steps.every(test)).length / puzzles.length;
  expect(share(({ rule, links }) => rule !== "what-if" && rule !== "cases" && links <= 8)).toBeGreaterThan(0.9);
  expect(share(({ links }) => links <= 12)).toBeGreaterThan(0.985);
});
