import { resolve } from "node:path";
import { expect, test } from "vitest";
import { winRateLine } from "../../src/cli/terminal/win-rate.js";
import { sandbox } from "../support/cli.js";

const TANGLED = resolve("fixtures/boards/tangled-position.json");

test("a tangled position gets a safe cell, and the true reason why it has no odds", () => {
  const { run } = sandbox();
  const [slow, hurried] = ["100", "0.001"].map((seconds) =>
    JSON.parse(run(["solve", TANGLED, "--json", "--timeout", seconds]).stdout),
  );
  expect(slow).toMatchObject({ probabilities: null, best: [4, 16], timedOut: false, lacks: "memory" });
  expect(hurried).toMatchObject({ probabilities: null, best: [4, 16], timedOut: true, lacks: "time" });
  expect(slow.proved.safe).toEqual(expect.arrayContaining(hurried.proved.safe));
}, 120_000);

test("a position with no count of mines gets what is certain, and its steps", () => {
  const position = JSON.stringify({ game: "mines", board: ["***", "***", "121", "000"] });
  const { stdout } = sandbox().run(["solve", "-", "--explain"], position);
  expect(stdout).toContain("B2 is safe");
  expect(stdout).toContain("Proved: 1 safe cell and 2 mines. The rest have no figure: odds need the count of mines.");
  expect(stdout).toMatch(/^ {2}1\. /m);
});

test("a batch's win rate has Wilson's interval, and leaves out what is not a finished game", () => {
  const games = (count, won) => Array(count).fill(won);
  expect(winRateLine([...games(41, true), ...games(59, false), null])).toBe(
    "Won 41 of 100 games: 41.00% (95% interval 31.87% to 50.80%). Not counted: 1 game that timed out.",
  );
  expect(winRateLine(games(10, false))).toContain("0.00% (95% interval 0.00% to 27.75%)");
  expect(winRateLine([{ won: true }, {}])).toBeUndefined();
});
