import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { parseEditLog } from "../../src/events/edit/log.js";
import "../../src/games/ships/index.js";
import { sandbox } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

test("a puzzle is typed in, comes back after a kill, is played, and is saved over a file only on a yes", async () => {
  const box = sandbox();
  const first = fullScreen(["edit", "--size", "4x4"], { box });
  await first.shows("Type this column's tally");
  first.press("21012011");
  await first.shows("Several solutions (3)");
  first.child.kill("SIGKILL");
  await first.closed;

  box.write("monday.json", "precious");
  const { press, shows, closed } = fullScreen(["edit", "--out", "monday.json"], { box });
  await shows(/never saved[\s\S]*Several solutions \(3\)[\s\S]*Press a/);
  press("a");
  await shows(/One solution: easy, rating 1/);
  press("p");
  await shows("0:00");
  press("q", "S", "enter");
  await shows("monday.json exists");
  expect(box.read("monday.json")).toBe("precious");
  press("y");
  await shows("Wrote monday.json");
  press("q");
  await closed;
  expect(JSON.parse(box.read("monday.json"))).toMatchObject({
    name: "monday",
    columns: [2, 1, 0, 1],
    rows: [2, 0, 1, 1],
  });
  expect(readdirSync(join(box.cwd, "home", "edits"))).toEqual([]);
});

test("drawn mines stay unsaved in a format that drops them, and come back from json", async () => {
  const { press, shows, closed, read, ...box } = fullScreen(["edit", "mines", "--size", "5x5"]);
  await shows("Editing Minesweeper");
  press("tab", "space", "right", "space", "down", "g", "right", "g", "S", "mines.txt", "enter");
  await shows(/does not hold the drawing[\s\S]*unsaved/);
  press("q");
  await shows("k: keep");
  press("s", "enter");
  await closed;
  expect(JSON.parse(read("untitled.json")).solution[0]).toBe("**...");
  expect(box.run(["convert", "untitled.json", "--format", "grid"]).stdout).toMatch(/^\*\*\.\.\.\n/);
});

test("a file is saved in the format that it was opened in", async () => {
  const box = sandbox();
  box.write("typed.txt", "2 1 0 1\n???? 2\n???? 0\n???? 1\n???? 1\n");
  const { press, shows } = fullScreen(["edit", "typed.txt"], { box });
  await shows("Press a");
  press("a", "S", "enter");
  await shows("typed.txt exists");
  press("y");
  await shows("Wrote typed.txt");
  expect(box.read("typed.txt")).toMatch(/^ +2 1 0 1\n[\s\S]*o/);
});

const BOARD = "2 1 0 1\n???? 2\n???? 0\n???? 1\n???? 1\n";
const AS_JSON = JSON.stringify({
  game: "ships",
  fleet: [2, 1, 1],
  rows: [2, 0, 1, 1],
  columns: [2, 1, 0, 1],
  givens: Array(4).fill("????"),
});

test.each([
  ["a document", "notes.md", readFileSync("fixtures/inputs/notes.md", "utf8"), [], "notes.json"],
  ["a text with a comment, when Tab leads to its extension", "notes.txt", `# Mine\n${BOARD}`, ["tab"], "notes-2.txt"],
  ["a file of two puzzles", "two.json", `${AS_JSON}\n${AS_JSON}\n`, [], "two-2.json"],
  ["a file with a field of its own", "more.json", AS_JSON.replace("{", '{"author":"me",'), [], "more-2.json"],
])("%s is not offered to be saved over", async (_, name, text, keys, offered) => {
  const box = sandbox();
  box.write(name, text);
  const { press, shows } = fullScreen(["edit", name], { box });
  await shows("Editing");
  press("S", ...keys, "enter");
  await shows(`Wrote ${offered}`);
  expect(box.read(name)).toBe(text);
});

test("nor is a file that has gained something since it was opened", async () => {
  const box = sandbox();
  box.write("typed.txt", BOARD);
  const { press, shows } = fullScreen(["edit", "typed.txt"], { box });
  await shows("Press a");
  box.write("typed.txt", `${BOARD}\n${BOARD}`);
  press("a", "S");
  await shows("[typed-2.txt]");
});

test("a sparse layout is not taken for a picture of a fleet", async () => {
  const box = sandbox();
  box.write("sparse.txt", ".....\n.....\n..*..\n.....\n");
  await fullScreen(["edit", "sparse.txt"], { box }).shows("Editing Minesweeper");
});

const editLogs = (box) => readdirSync(join(box.cwd, "home", "edits"));

/** Opens the editor, presses some keys, and ends with Ctrl-C. */
async function interrupted(box, args, ...keys) {
  const { press, shows, closed, seen } = fullScreen(["edit", ...args], { box });
  await shows("Editing");
  press(...keys, "\x03");
  await closed;
  return seen.stdout + seen.stderr;
}

test("edits come back only for the file that they were made on, and the latest for no file", async () => {
  const box = sandbox();
  // The two show the same numbers and have the same name.
  const layout = (row) =>
    JSON.stringify({ game: "mines", name: "x", layout: [row, ...Array(4).fill(".....")], start: [1, 0] });
  box.write("one.json", layout("**..*"));
  box.write("other.json", layout("**.*."));
  expect(await interrupted(box, ["one.json"], "n", "first", "enter")).toContain("not saved, but kept");
  expect(await interrupted(box, ["other.json"], "n", "second", "enter")).not.toContain("never saved");
  expect(await interrupted(box, ["one.json"], "n", "third", "enter")).toContain("first ·");
  expect(await interrupted(box, [])).toContain("third ·");
  expect(editLogs(box)).toEqual([expect.stringMatching(/jsonl$/), expect.stringMatching(/jsonl$/)]);
});

test("edits made after a save come back for the file that was written", async () => {
  const box = sandbox();
  const { press, shows, closed } = fullScreen(["edit", "--size", "4x4"], { box });
  await shows("Editing");
  press("21012011", "S", "monday.txt", "enter");
  await shows("Wrote");
  press("n", "later on", "enter", "\x03");
  await closed;
  expect(await interrupted(box, ["monday.txt"])).toContain("later on ·");
});

test("a second window leaves a live log alone, and no claim outlasts a kill", async () => {
  const box = sandbox();
  const first = fullScreen(["edit"], { box });
  await first.shows("Editing");
  first.press("n", "precious", "enter");
  await first.shows("precious ·");
  const second = fullScreen(["edit"], { box });
  await second.shows(/untitled[\s\S]*Another window/);
  second.press("3", "q", "d");
  await second.closed;
  first.child.kill("SIGKILL");
  await first.closed;
  await interrupted(box, ["mines"]);
  expect(editLogs(box)).toEqual([expect.stringMatching(/jsonl$/)]);
  expect(await interrupted(box, [])).toContain("precious ·");
});

test("a version 1 log goes on as version 2, with its undos", async () => {
  const box = sandbox();
  mkdirSync(join(box.cwd, "home", "edits"), { recursive: true });
  cpSync("fixtures/logs/edits-v1.jsonl", join(box.cwd, "home", "edits", "ships-20270101-114306.jsonl"));
  expect(await interrupted(box, [])).toContain("not saved, but kept");
  await interrupted(box, [], "uu");
  const [name, ...others] = editLogs(box);
  const { opened, editing } = parseEditLog(box.read(join("home", "edits", name)));
  expect([others, opened.version, editing.design.answer]).toEqual([[], 2, undefined]);
  expect(editing.design.lineClues).toEqual([null, null, null, null, 2, 1, 0, 1]);
});

test.each([
  ["ships", "2 1 0 1\n<??? 2\n.??? 0\n???? 1\n???o 1\n"],
  ["mines", '{"game":"mines","mines":1,"board":["*10","110","000"]}'],
])("a given of %s that could be dropped says what that does to the level", async (_, text) => {
  const box = sandbox();
  box.write("spare.txt", text);
  await fullScreen(["edit", "spare.txt"], { box, width: 160 }).shows(/Drop .*: the level stays easy\./);
});

test("300 quick presses on a large puzzle do not pile up threads", async () => {
  const box = sandbox();
  const rows = Array.from({ length: 30 }, (_, row) =>
    Array.from({ length: 30 }, (_, column) =>
      row % 2 === 0 && (column + row * 2) % 9 < 1 + (row % 5) ? "X" : ".",
    ).join(""),
  );
  box.write("large.txt", rows.join("\n"));
  box.write("threads", "");
  const preload = ["fake-terminal", "count-threads"].map(
    (name) => `--require "${resolve(`test/support/${name}.cjs`)}"`,
  );
  const variables = { NODE_OPTIONS: preload.join(" "), TEST_THREADS: join(box.cwd, "threads") };
  const { press, shows } = fullScreen(["edit", "large.txt"], { box, variables });
  await shows("Editing");
  for (let presses = 0; presses < 300; presses++) {
    press("space");
    await setTimeout(5);
  }
  press("n", "done", "enter");
  await shows("done ·");
  await expect.poll(() => box.read("threads")).not.toBe("");
  // Three work at once, and a few more may be starting or stopping. With no gate there are hundreds.
  expect(Math.max(...box.read("threads").split("\n").map(Number))).toBeLessThan(20);
});
