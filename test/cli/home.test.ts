import { expect, test } from "vitest";
import { sandbox, typed, WINNING_MOVES } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

test("the home shows today's puzzles, the streak and past games; a file's puzzles are ticked when solved", async () => {
  const box = sandbox();
  box.run(["play", "puzzle1.txt"], typed(...WINNING_MOVES, "abc"));
  box.run(["play", "mines", "--daily"], typed("q"));
  const home = fullScreen(["play"], { box });
  await home.shows(
    /Battleships puzzle +not played yet\n.*Minesweeper puzzle +given up[\s\S]*Review\n.*Minesweeper, given up/,
  );
  box.write(
    "two.txt",
    ["oblong.json", "puzzle1.txt"].map((name) => box.run(["convert", name, "--format", "boats"]).stdout).join(""),
  );
  const file = fullScreen(["play", "two.txt"], { box });
  await file.shows(/1 of 2 solved[\s\S]*> +two +Battleships\n +two-2 +✓/);
  file.press("enter");
  await file.shows(/Battleships {2}two ·/);
});

test("the home leads to a first lesson and to the editor, and back", async () => {
  const { shows, mouse, press, rows } = fullScreen(["play"], { height: 30 });
  const choose = async (label) => {
    await shows(label);
    mouse(0, [20, rows().findIndex((row) => row.includes(label))]);
  };
  await choose("Minesweeper: first lesson");
  await shows(/1 of \d/);
  press("q");
  await choose("Battleships editor");
  await shows("Fleet");
  press("q");
  await shows("What would you like to play?");
});

test("a daily of another size is not today's, and a file's puzzle goes on from its latest game", async () => {
  const box = sandbox();
  box.run(["play", "ships", "--daily", "--size", "6x6"], typed("q"));
  await fullScreen(["play"], { box }).shows(/Battleships puzzle +not played yet/);
  box.run(["play", "puzzle1.txt"], typed("a,g w"));
  box.run(["play", "puzzle1.txt"], typed("a,g s", "hint"));
  box.write(
    "two.txt",
    ["puzzle1.txt", "oblong.json"].map((name) => box.run(["convert", name, "--format", "boats"]).stdout).join(""),
  );
  const [{ path }] = box.json(["logs"]);
  const file = fullScreen(["play", "two.txt"], { box });
  await file.shows("begun");
  file.press("enter");
  await file.shows("Fleet");
  file.press("u");
  await expect.poll(() => box.read(path)).toContain('"undone"');
});

test("restarting a finished Minesweeper game keeps its mines", async () => {
  const { shows, press, json, read } = fullScreen(["play", "mines", "--seed", "again"]);
  await shows("mines left");
  press("space");
  await shows(/ 1 /);
  press("G", "y");
  await shows("restart");
  press("R");
  await shows("uncover");
  const [again, first] = json(["logs"]).map(({ path }) => /"layout":\[.*?\]/.exec(read(path))[0]);
  expect(again).toBe(first);
});
