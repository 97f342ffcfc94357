import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { jsonLines, sandbox, typed } from "../support/cli.js";
import { TWO_WAYS } from "../support/games.js";

const lines = (...values) => typed(...values.map((value) => JSON.stringify(value)));

describe("solve", () => {
  test("none, one and several are results, and a bad puzzle does not stop the batch", () => {
    const input = `${lines(TWO_WAYS, { ...TWO_WAYS, rows: [1, 1, 1] })}{"game":\n${lines({ ...TWO_WAYS, givens: ["o??", "???", "???"] })}`;
    const { stdout, stderr, status } = sandbox().run(["solve", "-", "--json"], input);
    expect(jsonLines(stdout)).toMatchObject([
      {
        name: "puzzle",
        solutions: 2,
        differences: [
          [0, 0],
          [0, 2],
          [2, 0],
          [2, 2],
        ],
        timedOut: false,
      },
      { name: "puzzle-2", solutions: 0, solution: null },
      { name: "puzzle-4", solutions: 1, solution: ["o..", "...", "..o"] },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Error: standard input, line 3: .*\n$/)]);
  });

  test("a timeout is never an answer", () => {
    const open = {
      game: "ships",
      fleet: [3, 2, 2, 1, 1, 1],
      rows: Array(20).fill(null),
      columns: Array(20).fill(null),
      givens: Array(20).fill("?".repeat(20)),
    };
    expect(sandbox().json(["solve", "-", "--count", "--timeout", "0.05"], lines(open))).toMatchObject([
      { solutions: null, timedOut: true },
    ]);
  });

  test("a magazine puzzle is explained to the last cell, and its recorded solution reviews as proved", () => {
    const { json } = sandbox();
    const [{ difficulty, steps, log }] = json(
      ["solve", "-", "--explain", "--record"],
      readFileSync("fixtures/magazine.txt"),
    );
    expect([difficulty, steps.flatMap(({ cells }) => cells).length]).toEqual(["expert", 61]);
    expect(json(["replay", log])[0].status).toBe("won");
    const review = json(["review"]);
    expect(review.at(-1).summary.verdicts).toEqual({
      proved: review.length - 1,
      "forced-guess": 0,
      "needless-guess": 0,
      blunder: 0,
    });
  });

  test("a position gets its odds, and a layout is played and recorded", () => {
    const { json } = sandbox();
    expect(json(["solve", '{"game":"mines","mines":2,"board":["*100","*211","****"]}'])).toMatchObject([
      {
        probabilities: [
          [0.5, null, null, null],
          [0.5, null, null, null],
          [0, 0, 1, 0],
        ],
        best: [2, 0],
        timedOut: false,
      },
    ]);
    const layouts = json(["generate", "mines", "--size", "expert", "--random", "--count", "6", "--seed", "a"]);
    const results = json(["solve", "-", "--record"], lines(...layouts));
    expect(results.map(({ log }) => json(["replay", log])[0].status)).toEqual(
      results.map(({ won }) => (won ? "won" : "lost")),
    );
    expect(new Set(results.map(({ won }) => won)).size).toBe(2);
  });

  test("a name cannot put control codes on the terminal", () => {
    const { run } = sandbox();
    const input = lines({ ...TWO_WAYS, name: "\x1b]0;x\x07\x9b\u202e" });
    const shown = [
      ["solve", "-", "--record"],
      ["solve", "-", "--json"],
      ["logs"],
      ["logs", "--json"],
      ["solve", "\x1b[2J"],
    ].map((args) => run(args, input));
    expect(shown.map(({ stdout, stderr }) => stdout + stderr).join("")).not.toMatch(/[^\n\P{Cc}]|\u202e/u);
  });
});

describe("generate and convert", () => {
  test.each(["ships", "mines"])("puzzle i of %s depends only on the options, the seed and i", (game) => {
    const { json } = sandbox();
    const batch = (count, seed) =>
      json(["generate", game, "--count", count, "--seed", seed]).map(({ name, ...rest }) => rest);
    expect(batch("3", "007").slice(0, 2)).toEqual(batch("2", "007"));
    expect(batch("1", "007")).not.toEqual(batch("1", "7"));
  });

  test("a seed gives the same puzzle on every machine", () => {
    const { run } = sandbox();
    expect(run(["generate", "ships", "--size", "6x6", "--seed", "x", "--format", "boats"]).stdout).toBe(
      "6x6f3,3,2,1:3,0,3,0,4,0,2,2,1,1,2,2,fSiBmB\n",
    );
    expect(run(["generate", "mines", "--seed", "x", "--format", "tatham"]).stdout).toBe(
      "9x9:4,4,mf7ef3055b9a1b76be8760\n",
    );
  });

  test("the daily puzzle is the same for everyone, with its start cell open", () => {
    const [one, other] = [0, 1].map(() => sandbox().run(["play", "mines", "--daily"], typed("q")).stdout);
    expect(one).toBe(other);
    expect(one.split("(U)ncover")[0]).toMatch(/^I \|.{24} {2}0/m);
  });

  test("a daily puzzle that was left goes on from there", () => {
    const { run, json } = sandbox();
    for (const cell of ["a1", "a2"]) run(["play", "mines", "--daily"], typed(`f ${cell}`));
    expect(json(["logs"])).toMatchObject([{ steps: 2 }]);
  });

  test("a format that holds one puzzle fills a folder, and overwrites nothing there", () => {
    const { run, json, cwd } = sandbox();
    for (const seed of "ab")
      expect(
        run(["generate", "mines", "--count", "2", "--seed", seed, "--format", "mbf", "--out", "boards"]).stderr,
      ).toMatch(/cannot hold the start cell, E5/);
    expect(readdirSync(join(cwd, "boards"))).toEqual([1, 2, 3, 4].map((number) => `mines-00${number}.mbf`));
    expect(json(["convert", "boards/mines-003.mbf"])[0].layout).toEqual(
      json(["generate", "mines", "--seed", "b"])[0].layout,
    );
  });

  test("a conversion that fails leaves the output file as it was", () => {
    const { run, read } = sandbox();
    const before = read("puzzle1.txt");
    expect(run(["convert", "oblong.json", "--format", "list", "--out", "puzzle1.txt"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("only 6x6"),
    });
    expect(read("puzzle1.txt")).toBe(before);
  });

  test("a solution that the clues do not settle is not dropped silently", () => {
    const { run } = sandbox();
    const input = lines({ ...TWO_WAYS, solution: ["o..", "...", "..o"] });
    expect(run(["convert", "-", "--format", "boats"], input).stderr).toContain("cannot hold the solution");
    expect(run(["convert", "puzzle1.txt", "--format", "boats"]).stderr).toBe("");
  });

  test("a closed pipe ends the run quietly", async () => {
    const batch = sandbox().start(["generate", "ships", "--count", "100000000"]);
    await batch.until(({ stdout }) => stdout.length > 0);
    batch.child.stdout.destroy();
    expect([await batch.closed, batch.seen.stderr]).toEqual([[0, null], ""]);
  });
});

test.each([
  ["--nonsense", 2],
  ["generate", 2],
  ["generate chess", 2],
  ["generate ships --count 0", 2],
  ["generate ships --random", 2],
  ["generate ships --difficulty cruel", 2],
  ["generate ships --format docx", 2],
  ["convert puzzle1.txt", 2],
  ["convert oblong.json --format board --out ./oblong.json", 2],
  ["replay --to -1", 2],
  ["solve puzzle1.txt --timeout soon", 2],
  ["play", 2],
  ["solve missing.txt", 1],
  ["solve .", 1],
  ["resume", 1],
  ["replay puzzle1.txt", 1],
  ["mines puzzle1.txt", 1],
  ["mines 256x256/10", 1],
  ["generate ships --size 31x31", 1],
  ["generate mines --format boats", 1],
])("%s exits %i with one error that says Error", (command, code) => {
  const { status, stdout, stderr } = sandbox().run(command.split(" "));
  expect({ status, stdout, stderr }).toEqual({
    status: code,
    stdout: "",
    stderr: expect.stringMatching(/^Error: .+\n(Run battlesweeper --help.*\n)?$/),
  });
});

test.each(["solve", "replay", "play"])("%s refuses a file past the limit without reading it", (command) => {
  const { run, write, cwd, env } = sandbox();
  write("huge.jsonl", "");
  truncateSync(join(cwd, "huge.jsonl"), 2 ** 28 + 1);
  const { status, stderr } = run([command, "huge.jsonl"], "", {
    env: { ...env, NODE_OPTIONS: "--max-old-space-size=32" },
  });
  expect([status, stderr]).toEqual([1, "Error: huge.jsonl: the file is larger than the limit of 256 MiB\n"]);
});

test("--version, --help and completion", () => {
  const { run } = sandbox();
  expect(run(["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
  expect(run(["--help"]).stdout).toMatch(/battlesweeper learn[\s\S]*battlesweeper edit[\s\S]*--starters/);
  expect(run(["generate", "--help"]).stdout).toMatch(/Examples:\n {2}battlesweeper generate ships/);
  expect(run(["completion"])).toMatchObject({
    stdout: expect.stringMatching(/###-end-battlesweeper-completions-###\s*$/),
    stderr: "",
  });
});

test.each([
  ["", "resume"],
  ["solve --", "--explain"],
  ["generate ", "ships"],
  ["play m", "mines"],
  ["mines ", "expert"],
  ["generate ships --format ", "puzzlink"],
  ["generate ships --format = pu", "puzzlink"],
  ["generate ships --format =", "puzzlink"],
  ["generate ships --format=pu", "--format=puzzlink"],
  ["generate ships --difficulty ", "expert"],
])("after %j the shell is offered %s", (line, word) => {
  const { run } = sandbox();
  const { stdout, stderr } = run(["--get-yargs-completions", "battlesweeper", ...line.split(" ")]);
  expect(stdout.split("\n")).toContain(word);
  expect([stderr, stdout.includes("$0")]).toEqual(["", false]);
});

test.each([
  ["solv puzzle1.txt", 'Did you mean "battlesweeper solve"?'],
  ["solve", "an argument is missing"],
  ["puzzle1.txt", 'It is a puzzle: use "battlesweeper play"'],
  ["solve ships-v1.jsonl", "is a game log"],
  ["play shps", "is not ships or mines"],
])("%s points the way", (command, advice) => {
  expect(sandbox().run(command.split(" ")).stderr).toContain(advice);
});

test("a typed pencil puzzle asks for safe marks, and uncovers nothing", () => {
  const { stdout } = sandbox().run(["play", "Total Mines: 2\n???\n121", "--lines"], "S A2\nF A1\nF A3\n");
  expect(stdout).toMatch(/Mark a cell \(S\)afe[\s\S]*A \| F S \*[\s\S]*You win!/);
});
