import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, sandbox } from "../support/cli.js";
import { TWO_WAYS } from "../support/games.js";
import { shipSolutions } from "../support/oracles.js";

const PICTURE = "XXX..\n....X\nX...X\n.....\n..X..\n";

describe("generate", () => {
  test("lists share the count evenly, under distinct names", () => {
    const lists = ["--size", "6x6, 8x8", "--difficulty", "easy,Medium"];
    const puzzles = sandbox().json(["generate", "ships", ...lists, "--count", "6", "--seed", "winter"]);
    const kinds = puzzles.map(({ rows, difficulty }) => `${rows.length} ${difficulty}`);
    expect(kinds).toEqual(["6 easy", "8 medium", "8 easy", "6 medium", "6 easy", "8 medium"]);
    expect(new Set(puzzles.map(({ name }) => name)).size).toBe(6);
  });

  test("--from makes a picture a puzzle with that one solution, and goes on past a level that it refuses", () => {
    const { run } = sandbox();
    const { stdout, stderr, status } = run(
      ["generate", "ships", "--from", "-", "--difficulty", "expert,easy", "--json"],
      PICTURE,
    );
    const [puzzle] = jsonLines(stdout);
    expect(puzzle).toMatchObject({ fleet: [3, 2, 1, 1], difficulty: "easy" });
    expect(shipSolutions(puzzle)).toEqual([["<+>..", "....^", "o...v", ".....", "..o.."]]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Error: standard input.*expert; it can be easy.*\n$/)]);
  });

  test("--from refuses ships that touch, by file, line and cell", () => {
    const { run, write } = sandbox();
    write("fleet.txt", `# Monday\n${PICTURE.replace("....X", "...X.")}`);
    const { stderr, status } = run(["generate", "ships", "--from", "fleet.txt"]);
    expect([status, stderr]).toEqual([1, "Error: fleet.txt, line 2: the ship cells aH and bI touch at a corner\n"]);
  });
});

describe("convert", () => {
  test("takes several files, and tells apart the puzzles that share a name", () => {
    const { json, write } = sandbox();
    write("a.json", JSON.stringify({ ...TWO_WAYS, name: "same" }));
    write("b.json", JSON.stringify({ ...TWO_WAYS, name: "same-2" }));
    const names = json(["convert", "a.json", "a.json", "b.json", "a.json"]).map(({ name }) => name);
    expect(names).toEqual(["same", "same-3", "same-2", "same-4"]);
  });

  test("writes an SVG for each puzzle, in which a name stays text", () => {
    const { run, read, write, cwd } = sandbox();
    write("a.json", JSON.stringify({ ...TWO_WAYS, name: "<script>&\u0007" }));
    expect(run(["convert", "a.json", "a.json", "--format", "svg", "--out", "pictures/"]).status).toBe(0);
    expect(readdirSync(join(cwd, "pictures"))).toEqual(["script-2.svg", "script.svg"]);
    const svg = read("pictures/script.svg");
    expect(svg).toContain("<title>Battleships: &#60;script&#62;&#38;\ufffd</title>");
    expect([...svg.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit).join("")).toBe("101101");
  });
});

test("solve shows where solutions differ and names the repair, or the givens that are not needed", () => {
  const { run, json } = sandbox();
  const [{ repair }] = json(["solve", JSON.stringify(TWO_WAYS)]);
  expect(repair).toEqual([
    { row: expect.any(Number), column: expect.any(Number), glyph: expect.stringMatching(/^[o.]$/) },
  ]);
  const { stdout } = run(
    ["solve", "-"],
    [TWO_WAYS, { ...TWO_WAYS, givens: ["o??", "?.?", "???"] }].map((each) => JSON.stringify(each)).join("\n"),
  );
  expect(stdout).toMatch(/a {3}\? \. \? {3}1\nb {3}\. \. \. {3}0\nc {3}\? \. \? {3}1/);
  expect(stdout).toMatch(/To leave one solution, give (o|water) at [ac][DF]\./);
  expect(stdout).toContain("It still has one solution without\n  the given at bE: the level stays easy\n");
});
