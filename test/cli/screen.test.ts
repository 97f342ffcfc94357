import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { sandbox, typed } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

test("Battleships by mouse and keys: a drag is one move, and ships look the same in the legend", async () => {
  const { shows, hides, mouse, press, at, json, closed } = fullScreen(["play", "puzzle1.txt"], { height: 20 });
  await shows("5 ships left");
  mouse(0, at("c", "g"), at("c", "h"));
  press("a");
  await shows(/c +◀██▶ +~[\s\S]* ◀██▶ +✓·/);
  mouse(2, at("d", "j"), at("d", "l"));
  await shows(/d( +~){6}/);
  press("u");
  await hides(/d( +~){4}/);
  press("s");
  await shows("! Row d has 1 ship cell, but its tally is 0.");
  press("c");
  await shows(/went wrong at step \d+: dL cannot be\s+ship/);
  press("u", "q");
  await closed;
  expect(json(["replay"])[0].board.slice(1, 4)).toEqual(["...???", "SS.???", "...???"]);
});

test("a hint comes in three stages, and hints alone win a game begun in the typed view", async () => {
  const box = sandbox();
  box.run(["play", "puzzle1.txt"], typed("a,g s"));
  const { shows, press, screen, json } = fullScreen(["play"], { box });
  await shows(/> +Continue Battleships/);
  press("enter");
  await shows("ships left");
  press("i");
  await shows("i why");
  expect(screen()).not.toContain("[");
  press("i");
  await shows(/\[~\][\s\S]*i play it/);
  press(...Array(90).fill("i"));
  await shows(/Congratulations! Solved in .*, with help\./);
  press("a");
  await shows(/6x6 · medium.*ships? left/);
  expect(
    json(["review"])
      .slice(1, -2)
      .map(({ hinted }) => hinted),
  ).not.toContain(undefined);
});

test("Minesweeper: odds, a loss, its review, going on, a chord, and the last flags", async () => {
  const { shows, mouse, press, at, json } = fullScreen(["play", "field.txt"], { height: 20 });
  await shows("5 mines left");
  mouse(0, at("A", 5));
  press("o");
  await shows(/D +1 +! +1[\s\S]*✓ is safe/);
  mouse(0, at("D", 4));
  await shows("Boom! D4 was a mine.");
  press("v");
  await shows("Step 2, uncover D4: blunder");
  press("m", "i");
  await shows(/Step 2 of 2: before uncover D4[\s\S]*Blunder/);
  press("r");
  await shows("Try it again");
  press("q");
  await shows("Step 2 of 2");
  press("q");
  await shows("u take it back");
  press("u");
  await shows(/D +1 +■ +1/);
  mouse(2, at("D", 4));
  mouse(1, at("D", 3));
  for (const cell of [at("F", 4), at("G", 4), at("G", 5)]) mouse(0, cell);
  await shows("You win!");
  expect(json(["logs"]).map(({ status }) => status)).toEqual(["won", "lost"]);
});

test("the odds are figures where cells have room for them", async () => {
  const { shows, press } = fullScreen(["play", "field.txt"]);
  await shows("5 mines left");
  press("o");
  await shows(/A( +9%){8}[\s\S]*D5: the chance of a mine is 8.9%/);
});

test("a pause hides the board, the help gives the rules, and giving up asks first", async () => {
  const { shows, press, screen } = fullScreen(["play", "field.txt"]);
  await shows("5 mines left");
  press("p");
  await shows("Paused");
  expect(screen()).not.toContain("■");
  press("p", "G");
  await shows("Give up");
  press("n", "?");
  await shows(/Each number counts the mines[\s\S]*Keys/);
  press("q", "G", "y");
  await shows("You gave up.");
});

test("draft marks are logged and make no step, and marks since the bookmark look tentative", async () => {
  const { shows, hides, press, json, read, closed } = fullScreen(["play", "puzzle1.txt"], { height: 20 });
  await shows("ships left");
  press("d", "right", "d", "d", "right", "b", "w");
  await shows(/d +· +· +· +s +w \(~\)/);
  press("A");
  await hides("(~)");
  press("q");
  await closed;
  const [{ steps, path }] = json(["logs"]);
  expect([steps, read(path).match(/drafted/g).length]).toEqual([1, 3]);
});

test("input that is not understood does nothing", async () => {
  const { shows, send, press, at, json, closed } = fullScreen(["play", "field.txt"]);
  await shows("5 mines left");
  press("b", "f");
  await shows("4 mines left");
  const [x, y] = at("A", 1).map((place) => place + 1);
  send(`\x1b[200~f  jjj f q${"f ".repeat(5000)}\x1b[201~\x1bf\x1b[<128;${x};${y}M\x1b[M f \x1b[1;5B\x1b]0;f \x07`);
  for (const wait of [80, 250]) {
    send("\x1b");
    await delay(wait);
    send("[B");
  }
  await shows(/^ *F5$/m);
  press("q");
  await closed;
  expect(json(["logs"])).toMatchObject([{ steps: 1 }]);
});

test("while a slow puzzle is dealt the screen says so, Esc cancels it, and Ctrl-C leaves at once", async () => {
  const slow = ["play", "mines", "--size", "255x255/30000"];
  const [cancelled, interrupted] = [fullScreen(slow), fullScreen(slow)];
  await cancelled.shows("Thinking");
  cancelled.press("escape");
  await interrupted.shows("Thinking");
  interrupted.send("\x03");
  expect([await cancelled.closed, await interrupted.closed]).toEqual([
    [0, null],
    [130, null],
  ]);
});

test("expert fits 80x24, and reads with no colour and in plain ASCII", async () => {
  const { shows, press, screen, seen } = fullScreen(["play", "mines", "--size", "expert", "--seed", "a", "--ascii"], {
    variables: { NO_COLOR: "1" },
  });
  await shows("99 mines left");
  press("space", "o");
  await shows(/ 30\n +A [\s\S]*\n +P .*\n[\s\S]*\+ safe[\s\S]*\? help/);
  expect(screen()).toMatch(/^[\n -~]*$/);
  expect(seen.stdout.replaceAll("\x1b", "")).not.toMatch(/\[(\d+;)*([34][0-8]|9\d)[;m]/);
});

test("on a large screen the board is centred and grown, with its words beside it and the cursor's lines lit", async () => {
  const { shows, press, at, rows, groundAt } = fullScreen(["play", "puzzle1.txt"], { width: 200, height: 55 });
  await shows("ships left");
  press("c");
  await shows("So far, so good");
  const [[left, top], [right, bottom]] = [at("a", "g"), at("f", "l")];
  expect([left > 40, right - left, bottom - top]).toEqual([true, 45, 20]);
  expect(rows().findIndex((row) => row.includes("So far"))).toBeLessThan(bottom);
  expect(groundAt(at("d", "h"))).not.toBe(groundAt(at("c", "g")));
});

test("a wide name leaves the clock in view", async () => {
  const box = sandbox();
  box.write("wide.json", JSON.stringify({ game: "mines", name: "海戦パズル問題集".repeat(6), layout: ["*.."] }));
  await fullScreen(["play", "wide.json"], { box }).shows(/海戦.* 1 mine left {2}0:00$/m);
});

test.each([
  [1, 1],
  [3, 2],
  [12, 5],
  [40, 3],
  [30, 12],
])("a %ix%i screen is survived", async (width, height) => {
  const { press, closed, seen } = fullScreen(["play", "puzzle1.txt"], { width, height });
  for (const key of [..."ii?qppGyv?qqn", "down", "enter"]) {
    press(key);
    await delay(15);
  }
  press("q", "q");
  expect([await closed, /Error/.test(seen.stderr)]).toEqual([[0, null], false]);
});

test("the viewer plays, steps, jumps and takes over", async () => {
  const { shows, press, json } = fullScreen(["replay", "ships-v1.jsonl"]);
  await shows(/Step 23 of 23[\s\S]*Won after 23 steps/);
  press("5");
  await shows("go to step 5_");
  press("enter");
  await shows(/Step 5 of 23.*paused/);
  press("left", "right", "right", "+");
  await shows(/Step 6 of 23.*paused at 2x/);
  await shows("n next guess");
  press("home", "n");
  await shows(/Step 1 of 23[\s\S]*Blunder/);
  press("t");
  await shows("space cycle");
  expect(json(["logs"])).toMatchObject([{ status: "playing", steps: 1 }]);
});

test("a replay is drawn on the least of screens, and Ctrl-C leaves it even just after Esc", async () => {
  const { send, until, closed } = fullScreen(["replay", "ships-v1.jsonl", "--to", "0"], { width: 1, height: 1 });
  await until(({ stdout }) => stdout.includes("\x1b[2K"));
  send("\x1b\x03");
  expect(await closed).toEqual([130, null]);
});
