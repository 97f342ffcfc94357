import { cpSync, readdirSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { sandbox, typed, WINNING_MOVES } from "../support/cli.js";

const WIN = typed(...WINNING_MOVES, "abc");
const PLAY = ["play", "puzzle1.txt"];
const CLEAN = { won: 1, aided: 0, streak: 1, bestMs: expect.any(Number) };
const AIDED = { won: 1, aided: 1, streak: 0, bestMs: null };

test.each([
  ["a hint", ["hint"], AIDED],
  ["the odds", ["odds"], AIDED],
  ["an undone uncover", ["u a2", "undo"], AIDED],
  ["an undone flag", ["f a2", "undo"], CLEAN],
])("a win after %s", (_, help, record) => {
  const { run, json } = sandbox();
  run(["mines", "wide.txt"], typed(...help, "u a12", "f c10", "f a1"));
  expect(json(["stats"])).toMatchObject([{ played: 1, ...record }]);
});

test("a puzzle is known by its content, so a win after giving up sets no record", () => {
  const { run, json } = sandbox();
  run(PLAY, typed("q"));
  run(["convert", "puzzle1.txt", "--out", "renamed.json"]);
  run(["play", run(["convert", "renamed.json", "--format", "boats"]).stdout.trim()], WIN);
  expect(json(["stats"])).toMatchObject([{ played: 2, ...AIDED }]);
});

test.each([
  ["a branch that was given up", (run) => run(["resume", "--at", "1"], typed("q"))],
  ["a hint in a second attempt", (run) => run(PLAY, typed("hint"))],
  ["the solver's log", (run) => run(["solve", "puzzle1.txt", "--record"])],
])("an answer seen in %s aids the first attempt only if it comes before the win", (_, peek) => {
  const records = [true, false].map((isBefore) => {
    const { run, json } = sandbox();
    const [, id] = /resume (\S+)/.exec(run(PLAY, typed("d", "y")).stderr);
    if (isBefore) peek(run);
    run(["resume", id], WIN);
    if (!isBefore) peek(run);
    return json(["stats"])[0];
  });
  expect(records).toMatchObject([
    { played: 1, ...AIDED },
    { played: 1, ...CLEAN },
  ]);
});

test.each([
  ["is only looked at", [], 1],
  ["is played in too", ["b,g w"], 2],
])("a game that is open in a second window, which %s, counts once", async (_, moves, logs) => {
  const { run, start, json } = sandbox();
  run(PLAY, typed("d", "y"));
  const [real, other] = [start(["resume"]), start(["resume"])];
  for (const game of [real, other]) await game.until(({ stdout }) => stdout.includes("(q)uit"));
  await delay(1100);
  other.child.stdin.end(typed(...moves));
  await other.closed;
  real.child.stdin.end(WIN);
  await real.closed;
  expect(json(["logs"])).toHaveLength(logs);
  expect(json(["stats"])).toMatchObject([{ played: 1, ...CLEAN }]);
});

test("a copy of a log counts once, and a damaged one is named", () => {
  const { run, json, read, write } = sandbox();
  run(PLAY, WIN);
  const [{ path }] = json(["logs"]);
  write(join(dirname(path), "copy.jsonl"), read(path));
  write(join(dirname(path), "junk.jsonl"), "junk\n");
  expect(json(["stats"])).toMatchObject([{ played: 1, ...CLEAN }]);
  expect(run(["stats"]).stderr).toMatch(/^Warning: .*junk.jsonl, line 1: /);
});

test("the latest game is the one last played, whatever the files' times say", () => {
  const { run, json, cwd, env } = sandbox();
  const [, first] = /resume (\S+)/.exec(run(PLAY, typed("a,g s")).stderr);
  run(["mines", "field.txt"], typed("f a1"));
  run(["resume", first], typed("a,j s"));
  cpSync(join(cwd, "home"), join(cwd, "copy"), { recursive: true });
  for (const name of readdirSync(join(cwd, "copy/logs"))) {
    const time = name.startsWith("ships") ? 1 : 2;
    utimesSync(join(cwd, "copy/logs", name), time, time);
  }
  env.BATTLESWEEPER_HOME = join(cwd, "copy");
  expect(json(["logs"]).map(({ game }) => game)).toEqual(["ships", "mines"]);
});

test("a version 1 log with a flag on an uncovered cell opens, replays and is reviewed", () => {
  const { run, json } = sandbox();
  expect(json(["replay", "mines-v1-flag-on-open.jsonl"])).toMatchObject([{ status: "won", steps: 14 }]);
  expect(run(["review", "mines-v1-flag-on-open.jsonl"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Won after"),
  });
});

test("a version 1 game that forked from an open window counts once", () => {
  const { run, json, read, write } = sandbox();
  run(PLAY, WIN);
  const [{ id, path }] = json(["logs"]);
  const [first, move, ...rest] = read(path).split("\n");
  const started = { ...JSON.parse(first), version: 1 };
  const fork = { ...started, at: new Date(Date.parse(started.at) + 1).toISOString(), parent: { id, step: 1 } };
  write(path, `${JSON.stringify(started)}\n${move}\n`);
  write(join(dirname(path), "fork.jsonl"), [JSON.stringify(fork), move, ...rest].join("\n"));
  expect(json(["stats"])).toMatchObject([{ played: 1, ...CLEAN }]);
});

test("a line of play from the bookmark cannot lose by filling the grid, though it can by a mine", () => {
  const { run, json } = sandbox();
  const flood = [..."abcdef"].flatMap((row) => [row, "y"]);
  expect(run(PLAY, typed("bookmark", ...flood)).stdout).toContain("this line of play fails");
  expect(run(PLAY, typed("bookmark", "accept", ...flood)).stdout).not.toContain("this line of play fails");
  run(PLAY, typed(...flood));
  run(["mines", "wide.txt"], typed("bookmark", "u a1"));
  expect(json(["logs"]).map(({ status }) => status)).toEqual(["lost", "lost", "lost", "playing"]);
});

test("convert gives away nothing of an unfinished game", () => {
  const { run, json } = sandbox();
  const converted = () => json(["convert", json(["logs"])[0].id])[0];
  run(["play", "puzzle1.txt"], typed("a,g s"));
  expect(converted()).not.toHaveProperty("solution");
  run(["mines", "beginner", "--seed", "a"], typed("u e5"));
  expect(converted()).toEqual({ game: "mines", name: "beginner", mines: 10, board: json(["replay"])[0].board });
  run(["resume"], typed("q"));
  expect(converted().layout).toHaveLength(9);
});

test("the daily follows the player's own date, and an earlier day can be played", () => {
  const { run, json, env } = sandbox();
  const nameIn = (TZ, ...args) => {
    run(["play", "mines", "--daily", ...args], typed("q"), { env: { ...env, TZ } });
    return json(["logs"])[0].name;
  };
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
    expect(nameIn(timeZone)).toBe(`daily-${new Date().toLocaleDateString("sv", { timeZone })}`);
  expect(nameIn("UTC", "--date", "2020-02-29")).toBe("daily-2020-02-29");
  for (const day of ["2999-01-01", "2020-02-30", "soon"])
    expect(run(["play", "--date", day]).stderr).toContain("is not today or an earlier day");
});
