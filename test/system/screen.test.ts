import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN } from "../support/cli.js";
import { terminal } from "../support/terminal.js";

test("a real terminal's mouse, paste and clock", async () => {
  const { launch, shows, mouse, screen, tmux, json } = terminal();
  launch("play field.txt");
  await shows("5 mines left");
  const rows = screen().split("\n");
  mouse(0, [rows.find((row) => /1 +2 +3/.test(row)).indexOf("5"), rows.findIndex((row) => /^ *A /.test(row))]);
  tmux("set-buffer", "f j f q");
  tmux("paste-buffer", "-p");
  await shows("0:01");
  expect(json(["logs"])).toMatchObject([{ steps: 1 }]);
});

test("a resize during Ctrl-Z is noticed", async () => {
  const { launch, shows, press, resize } = terminal();
  launch("play field.txt");
  await shows("5 mines left");
  press("C-z");
  await shows("ready>");
  resize(40, 14);
  press("fg", "Enter");
  await shows(/^.{30,36}0:00\n[\s\S]*Paused[\s\S]*\? help/);
});

test.each(["bash", "zsh"])("Tab completes commands, options and file names in %s", async (shell) => {
  const { write, press, shows, screen, cwd } = terminal();
  write("battlesweeper", `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`);
  chmodSync(join(cwd, "battlesweeper"), 0o755);
  press(`PATH="$PWD:$PATH" SHELL=${shell} ZDOTDIR=. ${shell} ${shell === "zsh" ? "-f" : "--norc"}`, "Enter");
  press("source <(battlesweeper completion); clear; echo sourced $((1 + 1))", "Enter");
  await shows("sourced 2");
  for (const [begun, whole] of [
    ["gen", "generate"],
    ["generate sh", "generate ships"],
    ["solve --expl", "solve --explain"],
    ["solve obl", "solve oblong."],
    ["play puzzle1", "play puzzle1.txt"],
  ]) {
    press("C-u", `battlesweeper ${begun}`, "Tab");
    await shows(`battlesweeper ${whole}`);
  }
  expect(screen()).not.toContain("Error");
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
