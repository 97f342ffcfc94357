import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, sandbox, typed } from "../support/cli.js";
import { avf, eventsOf, evf, evfs, rawvf, rmv } from "../support/replays.js";

const layout = ["..*..", ".....", "....*"];
const WON = { layout, player: "Zoë", events: eventsOf("rc rr A3; lc lr A1; lc lr A1; lc rc lr rr B3; lc lr A5") };
const LOST = { layout, player: "\x1b]0;x\x07Al", events: eventsOf("lc lr A1; lc lr C5") };

test("a folder of replays is kept once, and apart from the records", () => {
  const { cwd, run, json, write } = sandbox();
  mkdirSync(join(cwd, "mine/older"), { recursive: true });
  write("mine/a.evf", evf({ ...WON, ms: 300 }));
  write("mine/older/same game.txt", rawvf(WON));
  write("mine/older/B.RMV", rmv(LOST));
  write("mine/cut.avf", avf(LOST).subarray(0, 80));
  write("mine/notes.txt", "my best games");

  const first = run(["import", "mine"]);
  expect(first.stderr).toMatch(/^Error: mine.cut\.avf: .*cut short.*\nImported 2 games; 1 was saved already\..*\n$/);
  expect([first.status, first.stdout.includes("\x1b")]).toEqual([1, false]);
  const [again] = json(["import", "mine/older/B.RMV"]);
  expect(again).toMatchObject({ new: false, status: "lost", program: "Viennasweeper" });
  expect(json(["logs"]).map(({ id }) => id)).toEqual(
    expect.toSatisfy((ids) => ids.length === 2 && ids.includes(again.id)),
  );
  expect(json(["stats"])).toEqual([]);
  expect(json(["stats", "--imported", "--review"])).toMatchObject([
    { played: 2, won: 1, trendMs: [300], trend3bvPerSecond: [expect.any(Number)] },
  ]);
  expect(json(["convert", again.id])).toMatchObject([{ name: "B", layout, start: [0, 0] }]);
});

test("a replay is reviewed, converted and taken over as a log is", () => {
  const { run, json, write, read } = sandbox();
  write("game.evf", evf({ ...WON, ms: 300 }));
  const before = read("game.evf");
  const lines = json(["review", "game.evf"]);
  expect(lines.find(({ move }) => move === "uncover A1").verdict).toBe("proved");
  expect(lines.at(-1).summary).toMatchObject({
    status: "won",
    ms: 300,
    "3bv": 2,
    left: 3,
    right: 1,
    double: 1,
    wasted: 1,
  });
  expect(jsonLines(run(["convert", "-", "--json"], avf(LOST)).stdout)).toMatchObject([{ layout, start: [0, 0] }]);

  run(["resume", "game.evf", "--at", "3"], typed("u a5", "f c5"));
  expect([json(["logs"]), read("game.evf")]).toMatchObject([[{ status: "won" }], before]);
});

test("a set gives each of its games, even if it is cut short, and an emptied log is written again", () => {
  const { cwd, run, json, write, read } = sandbox();
  mkdirSync(join(cwd, "mine"));
  write("mine/evening.evfs", evfs([WON, LOST, WON]).subarray(0, -20));
  expect(run(["import", "mine"]).stderr).toMatch(/^Error: mine.evening\.evfs: game 3: .*cut short\nImported 2 games\./);
  expect(run(["review", "mine/evening.evfs"]).stderr).toMatch(/several games; the import command/);

  const [{ path }] = json(["import", "mine"]);
  const saved = read(path);
  for (const damaged of ["", saved.slice(0, saved.lastIndexOf("{"))]) {
    write(path, damaged);
    expect(json(["import", "mine"]).map((game) => game.new)).toEqual([true, false]);
    expect(read(path)).toBe(saved);
  }
});

test("a mode is named, and where mines move no guess is judged or kept as a mistake", () => {
  const { run, json, write } = sandbox();
  const reviewed = (mode) => {
    write("game.evf", evf({ ...LOST, events: eventsOf("lc lr A1; lc lr A3"), mode }));
    const lines = json(["review", "game.evf"]);
    return [lines.pop().summary.mode, ...lines.map(({ verdict }) => verdict)];
  };
  expect([0, 1, 10].map(reviewed)).toEqual([
    ["classic", "proved", "blunder"],
    ["upk", "proved", "blunder"],
    ["weak-guessable", "proved"],
  ]);
  const [{ id }] = json(["import", "game.evf"]);
  expect(run(["review", id]).stdout).toMatch(/Mode: weak-guessable\. The program changes the board/);
});

test("shared boards load in the menu, from a file or as a link", () => {
  const { cwd, run } = sandbox();
  cpSync("fixtures/boards", cwd, { recursive: true });
  const link = "<https://puzz.link/p?type=editor&battleship/6/6/320311313021g0zr6g//c>";
  const { stdout } = run([], typed("2", "boats-save.txt", "2", link, "2", "6x6f3de#123", "3"));
  expect(stdout).toContain("1. boats-save\n2. puzzle\n3. Go Back");
  expect(stdout).toMatch(/Error: .*seed of Boats/);
});

test("what is not understood gets its cause, and an example that works", () => {
  const { run } = sandbox();
  const [error, heading, ...example] = run(["solve", "-"], "0 0 1 ?\n0 0 1\n0 0 1 ?\n").stderr.trimEnd().split("\n");
  expect(error).toMatch(/line 2: .*Minesweeper position/);
  expect(heading).toBe("Text like this can be read:");
  expect([example.length, run(["solve", example.join("\n")]).status]).toEqual([3, 0]);
});
