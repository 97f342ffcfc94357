import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, typed, WINNING_MOVES } from "../support/cli.js";

const HEADER = "=== BATTLESWEEPER PLAYERS ===\n";
const win = (...initials) => ["3", "1", ...WINNING_MOVES, ...initials];

test("a win is written to the history, read back, and also found in the logs", () => {
  const { run, read } = sandbox();
  const { stdout } = run(["--starters"], typed(...win("?!", "é.b"), "4", "history.txt"));
  expect(stdout).toContain("Enter your initials: Enter your initials: \n");
  expect(read("history.txt")).toBe(`${HEADER}\nÉB: puzzle1\n`);
  expect(run(["history.txt"], typed("1")).stdout).toContain("\nÉB: puzzle1\n");
  expect(run(["stats", "--players"]).stdout).toBe(read("history.txt"));
});

test("a history that would destroy something keeps it first, under a fresh name each time", () => {
  const { run, read, write, cwd } = sandbox();
  const players = read("players.txt");
  expect(run(["players.txt"], typed("4", "players.txt")).stderr).toBe("");
  expect(existsSync(join(cwd, "players.txt.bak"))).toBe(false);
  expect(run([], typed("4", "players.txt")).stderr).toContain("kept as players.txt.bak");
  write("players.txt", "my shopping list");
  run([], typed("4", "players.txt"));
  expect(["players.txt.bak", "players.txt.2.bak", "players.txt"].map(read)).toEqual([
    players,
    "my shopping list",
    HEADER,
  ]);
});

test.each(["nowhere/history.txt", ".", "bad\0name"])("the history name %j gets a notice and exit 0", (name) => {
  const { run, cwd } = sandbox();
  const before = readdirSync(cwd);
  expect(run([], typed("4", name))).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^The history was not saved.*\n$/),
  });
  expect(readdirSync(cwd)).toEqual(before);
});

test("a missing players file suggests a command, and a bad one stops the run at its line", () => {
  const { run, write } = sandbox();
  expect(run(["replya"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Did you mean "battlesweeper replay"?'),
  });
  write("bad.txt", "ABC: one\n\nno colon here\n");
  expect(run(["bad.txt"])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Error: bad.txt, line 3: .*\n$/),
  });
});

test("loading names a puzzle by its file, replaces it in place, and displaces the starters", () => {
  const { run, read, write } = sandbox();
  write("my \x1b[31mpuzzle.txt", read("puzzle1.txt"));
  const { stdout } = run(
    ["--starters"],
    typed("3", "4", "2", "my \x1b[31mpuzzle.txt", "2", "oblong.json", "2", "my \x1b[31mpuzzle.txt", "3"),
  );
  expect(stdout).toContain("1. puzzle1\n2. puzzle2\n3. puzzle3\n4. Go Back");
  expect(stdout).toContain("1. my__[31mpuzzle\n2. oblong\n3. Go Back");
});

test("a bad puzzle gets one Error line and loads nothing", () => {
  const { run, read, write } = sandbox();
  write("bent.txt", read("puzzle1.txt").replace("c,j", "b,k"));
  write("none.txt", "1 1 1 1\n???? 1\n???? 1\n???? 1\n???? 2\n");
  const { stdout } = run([], typed("2", "bent.txt", "2", "none.txt", "2", "field.txt", "3"));
  expect(stdout.match(/Error: .*/g)).toEqual([
    "Error: bent.txt, line 6: the ship at a,j bends or has a gap",
    "Error: none.txt, line 1: the puzzle has no solution: the row tallies add up to 5, but the fleet of this 4x4 board (2 1 1) has 4 cells",
    'Error: field.txt, line 1: this is a Minesweeper puzzle; open it with "battlesweeper play"',
  ]);
  expect(stdout).toContain("\n1. Go Back");
});

test("mines asks for a size until it gets one that works", () => {
  const { stdout, stderr } = sandbox().run(
    ["mines", "--seed", "1"],
    typed("9x9/90", "", "ue5", "u z1", "what", "c e5", "q"),
  );
  expect(stdout).toMatch(
    /^Size \[beginner\]: A 9x9 board takes 1 to 80 mines, not 90\.\nSize \[beginner\]: \nTotal Mines {5}: 10\n/,
  );
  expect(stdout.match(/cell: (.+)/g)).toEqual([
    "cell: That cell is off the board, which runs from A1 to I9.",
    "cell: Type U, F or C and a cell (U A1), or undo, redo, hint, odds, help or q.",
    "cell: E5 has nothing left to uncover.",
  ]);
  expect(stderr).toContain("battlesweeper play '9x9:4,4,m");
});

test("the ID of a finished game gives a friend the same board", () => {
  const { run } = sandbox();
  const mine = run(["mines", "expert"], typed("u c3", "q"));
  const theirs = run(["mines", /'(.*)'/.exec(mine.stderr)[1]], typed("q"));
  expect(mine.stdout.endsWith(theirs.stdout)).toBe(true);
  expect(theirs.stdout).toContain("Quitter.");
});
