import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { typed } from "../support/cli.js";
import { terminal } from "../support/terminal.js";

/** Where a cell of a small board is drawn. Row -1 holds the column tallies. */
const at = (row, column) => [5 + 3 * column, 3 + row];

test("Battleships by mouse and keys: painting, filling, shapes, the fleet and a broken rule", async () => {
  const { launch, shows, mouse, press, json } = terminal();
  launch("play puzzle1.txt");
  await shows("5 ships left");
  mouse(0, at(2, 0), at(2, 1));
  mouse(0, at(-1, 2));
  await shows(/c +◀■+▶ +~/);
  await shows(/◀▶ +✓·/);
  mouse(2, at(3, 0), at(3, 3));
  await shows(/d +~ +~ +~ +~ +·/);
  press("Right", "s");
  await shows("! Row d has 1 ship cell, but its tally is 0.");
  await shows(/0!/);
  press("c");
  await shows("went wrong at step 7: d,k cannot be ship");
  press("u", "q");
  await shows("To go on: battlesweeper resume");
  expect(json(["replay"])[0].board.slice(2, 4)).toEqual(["SS.???", "....??"]);
});

test("a game begun in the typed view is continued from the picker, and won by hints", async () => {
  const { run, launch, shows, press, json } = terminal();
  run(["play", "puzzle1.txt"], typed("a,g s"));
  launch("play");
  await shows(/> +Continue Battleships/);
  press("Enter");
  await shows("ships left");
  press("i");
  await shows(/\[·\]\[·\].*[\s\S]*Row d has a tally of 0/);
  press(...Array(40).fill("i"));
  await shows(/Congratulations! Solved in .*, with help\./);
  press("n");
  await shows("What would you like to play?");
  expect(json(["logs"])).toMatchObject([{ status: "won" }]);
});

test("Minesweeper: odds, a loss, its review, going on, a chord, and the last flags", async () => {
  const { launch, shows, mouse, press, json } = terminal();
  launch("play field.txt");
  await shows("5 mines left");
  mouse(0, at(0, 4));
  press("o");
  await shows(/D +1 +! +1[\s\S]*✓ safe/);
  mouse(0, at(3, 3));
  await shows("Boom! D4 was a mine.");
  press("v");
  await shows(/Step 2 of 2: uncover D4[\s\S]*Blunder: /);
  press("q");
  await shows("go on from the move before");
  press("u");
  await shows(/D +1 +■ +1/);
  mouse(2, at(3, 3));
  mouse(1, at(3, 2));
  for (const cell of [at(5, 3), at(6, 3), at(6, 4)]) mouse(0, cell);
  await shows("You win!");
  expect(json(["logs"]).map(({ status }) => status)).toEqual(["won", "lost"]);
  expect(json(["stats"])).toMatchObject([{ played: 1, won: 0 }]);
});

test("the clock ticks by itself and stops on pause, and giving up asks first", async () => {
  const { launch, shows, press, screen } = terminal();
  launch("play field.txt");
  await shows("0:01");
  press("p");
  await shows("Paused");
  const paused = screen();
  expect(paused).not.toContain("■");
  await new Promise((resolve) => setTimeout(resolve, 1300));
  expect(screen()).toBe(paused);
  press("p", "G");
  await shows("Give up");
  press("n", "?");
  await shows(/Keys[\s\S]*bookmark/);
  press("q", "G", "y");
  await shows("You gave up.");
});

test("expert fits 80x24 beside the inspector's address, and NO_COLOR is honoured", async () => {
  const { launch, shows, press, screen } = terminal({ variables: { NO_COLOR: "1" } });
  launch("play mines --size expert --inspect");
  await shows(/Inspector: http:\/\/127/);
  press("Space", "i");
  await shows(/ 30\n +A [\s\S]*\n +P .*\n[\s\S]*The \d at[\s\S]*\? help/);
  expect(screen()).not.toContain("more");
  expect(screen("-e").replaceAll("\x1b", "")).not.toMatch(/\[(\d+;)*(3[0-8]|9\d)[;m]/);
});

test("a large board scrolls, and any resize is survived", async () => {
  const { launch, shows, press, resize } = terminal();
  launch("play mines --size 255x255/9000");
  await shows("more ←↑↓→");
  press(...Array(13).fill("J"), ...Array(13).fill("L"));
  await shows(/more ←↑ [\s\S]*IU255/);
  for (const [width, height] of [
    [1, 1],
    [3, 2],
    [12, 5],
    [200, 60],
    [40, 3],
  ]) {
    resize(width, height);
    press("?", "q", "h", "l");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  resize(80, 24);
  await shows(/9000 mines left[\s\S]*IU255/);
});

test("the replay viewer plays, steps, jumps and takes over", async () => {
  const { launch, shows, press, json } = terminal();
  launch("replay ships-v1.jsonl");
  await shows(/Step 23 of 23[\s\S]*Won after 23 steps/);
  press("5", "Enter");
  await shows(/Step 5 of 23.*paused/);
  press("Left", "Right", "Right", "+");
  await shows(/Step 6 of 23.*2x/);
  press("Home", "n");
  await shows(/Step 1 of 23[\s\S]*Blunder/);
  press("t");
  await shows("space cycle");
  expect(json(["logs"])).toMatchObject([{ status: "playing", steps: 1 }]);
});

const signal = (name) => (term) =>
  execFileSync("pkill", [`-${name}`, "-P", term.tmux("display-message", "-p", "#{pane_pid}").trim()]);

test.each([
  ["q", ({ press }) => press("q")],
  ["Ctrl-C", ({ press }) => press("C-c")],
  ["Ctrl-Z", ({ press }) => press("C-z")],
  ["SIGTERM", signal("TERM")],
  ["a crash", signal("USR2")],
])("the terminal is restored after %s, and the move is saved", async (how, end) => {
  const term = terminal();
  term.write("crash.cjs", 'process.on("SIGUSR2", () => { throw new Error("crash"); });');
  term.launch("play field.txt", "-r ./crash.cjs");
  await term.shows("5 mines left");
  term.press("f");
  await term.shows("4 mines left");
  expect(term.isRestored()).toBe(false);
  end(term);
  await term.shows("ready>");
  expect(term.isRestored()).toBe(true);
  term.press("stty -a | grep -c -- -icanon", "Enter");
  await term.shows(/^0$/m);
  expect(term.json(["logs"])).toMatchObject([{ steps: 1 }]);
  if (how !== "Ctrl-Z") return;
  term.press("fg", "Enter");
  await term.shows("Paused");
  term.press("p");
  await term.shows("4 mines left");
});

test("on a terminal the typed menu offers the starters, in colour, with line editing", async () => {
  const { launch, shows, press, screen } = terminal({ height: 50 });
  launch("");
  await shows("4. Quit");
  for (const [keys, wanted] of [
    [["3", "Enter"], "Go Back"],
    [["1", "Enter"], "(q)uit:"],
    [["g s"], "(q)uit: g s"],
    [["C-a"], "g s"],
    [["a"], "ag s"],
  ]) {
    press(...keys);
    await shows(wanted);
  }
  press("Enter");
  await shows("a   S . ?");
  expect(screen("-e")).toContain("\x1b[36m");
  press("C-c");
  await shows(/To go on: battlesweeper resume[\s\S]*ready>/);
});

test("the typed game's clock stops for Ctrl-Z", async () => {
  const { launch, shows, press, json } = terminal();
  launch("mines field.txt");
  await shows("(U)ncover");
  press("C-z");
  await shows("ready>");
  await new Promise((resolve) => setTimeout(resolve, 2500));
  press("clear; fg", "Enter");
  await shows(/^(?![\s\S]*Total)[\s\S]*\(U\)ncover/);
  press("f a1", "Enter");
  await shows("Flagged Mines   : 1");
  expect(json(["logs"])[0].ms).toBeLessThan(2500);
});
