import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
  await shows("(k)eep");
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

test("a document is not offered to be saved over", async () => {
  const box = sandbox();
  const notes = "Notes that I care about\n```\n2 1 0 1\n???? 2\n???? 0\n???? 1\n???? 1\n```\n";
  box.write("notes.md", notes);
  const { press, shows } = fullScreen(["edit", "notes.md"], { box });
  await shows("Press a");
  press("a", "S", "enter");
  await shows("Wrote notes.json");
  expect(box.read("notes.md")).toBe(notes);
});

test("a sparse layout is not taken for a picture of a fleet", async () => {
  const box = sandbox();
  box.write("sparse.txt", ".....\n.....\n..*..\n.....\n");
  await fullScreen(["edit", "sparse.txt"], { box }).shows("Editing Minesweeper");
});
