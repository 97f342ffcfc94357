import { spawnSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, sandbox, typed, WINNING_MOVES } from "../support/cli.js";

/** A sandbox with one unfinished game of two steps. */
function withGame() {
  const box = sandbox();
  const { stderr } = box.run(["play", "puzzle1.txt"], typed("a,g s", "a,j s"));
  const [{ id, path }] = box.json(["logs"]);
  return { ...box, stderr, id, path, firstRow: (...args) => box.json(["replay", ...args])[0].board[0] };
}

test("a game that was only looked at is not saved, but a hint or giving up is", () => {
  const { run, json } = sandbox();
  for (const input of ["bookmark", "hint", "q"]) run(["play", "puzzle1.txt"], typed(input));
  expect(json(["logs"]).map(({ status, steps }) => `${status} ${steps}`)).toEqual(["gave-up 0", "playing 0"]);
});

test("the end of input leaves a game that resumes, undoes across the break, and is signed when won", () => {
  const { run, json, stderr, id, firstRow } = withGame();
  expect(stderr).toBe(`Saved. To go on: battlesweeper resume ${id}\n`);
  run(["resume"], typed("undo"));
  expect(firstRow()).toBe("S.????");
  run(["resume", id], typed(...WINNING_MOVES, "zoe"));
  expect(json(["logs"])).toMatchObject([{ id, game: "ships", name: "puzzle1", status: "won", steps: 17 }]);
  expect(json(["stats", "--players"])).toEqual([{ initials: "ZOE", puzzles: ["puzzle1"] }]);
  expect(run(["resume", id])).toMatchObject({ status: 1, stderr: expect.stringContaining("--at 16") });
});

test("Ctrl-C leaves the game saved, and says how to resume", async () => {
  const game = sandbox().start(["mines", "field.txt"]);
  await game.say("u a5");
  game.child.kill("SIGINT");
  expect(await game.closed).toEqual([130, null]);
  expect(game.seen.stderr).toContain("battlesweeper resume");
});

test("going on from before a loss makes a new log, and leaves the loss in the records", () => {
  const { run, json, read } = sandbox();
  run(["mines", "wide.txt"], typed("u a12", "f c10", "u a1"));
  const [lost] = json(["logs"]);
  const before = read(lost.path);
  run(["resume", "--at", "2"], typed("f a1"));
  const [won] = json(["logs"]);
  expect(won).toMatchObject({ status: "won", steps: 3 });
  expect(JSON.parse(read(won.path).split("\n")[0]).parent).toEqual({ id: lost.id, step: 2 });
  expect(read(lost.path)).toBe(before);
  expect(json(["stats"])).toMatchObject([{ played: 1, won: 0, bestMs: null }]);
});

test("a log replays with nothing but its file, however it was saved", () => {
  const { run, json, read, write } = sandbox();
  write("copy.jsonl", `\ufeff${read("ships-v1.jsonl").replaceAll("\n", "\r\n\r\n")}`);
  expect(json(["replay", "copy.jsonl"])).toMatchObject([{ game: "ships", name: "puzzle1", status: "won", steps: 23 }]);
  const { stdout } = run(["replay", "copy.jsonl", "--to", "2"]);
  expect(stdout.match(/^Step .*/gm)).toEqual([
    "Step 0 of 2, 0:00: the start",
    "Step 1 of 2, 0:00: water at aG",
    "Step 2 of 2, 0:00: undo",
  ]);
  expect(run(["replay", "copy.jsonl", "--to", "24"])).toMatchObject({
    status: 1,
    stderr: "Error: there is no step 24: the game has 23 steps\n",
  });
});

test.each([
  ["a torn last line is dropped", 9, "S.???S"],
  ["a whole last line with no end is kept", 1, "S.?S?S"],
])("%s, and the game goes on from there", (_, cut, row) => {
  const { run, read, write, path, firstRow } = withGame();
  write(path, read(path).slice(0, -cut));
  expect(run(["resume"], typed("a,l s")).status).toBe(0);
  expect(firstRow()).toBe(row);
});

test("damage is reported with its line, touches nothing, and locks nobody out", () => {
  const { run, json, read, write, id, path, firstRow } = withGame();
  const damaged = `${read(path)}garbage\n{"type":"undone","ms":9}\n`;
  write(path, damaged);
  write(join(dirname(path), "junk.jsonl"), "\0\0\0");
  for (const command of ["resume", "replay"]) {
    expect(run([command, id])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Error: .*, line 4: .*--at 2"\n$/),
    });
  }
  expect(firstRow(id, "--to", "2")).toBe("S.?S??");
  run(["resume", id, "--at", "2"], typed("a,l s"));
  expect(
    json(["logs"])
      .map(({ status, steps }) => `${status} ${steps}`)
      .sort(),
  ).toEqual(["damaged 0", "damaged 2", "playing 3"]);
  expect(run(["logs"]).status).toBe(0);
  expect(read(path)).toBe(damaged);
});

test("of two games on one log, the second to write is told, and neither loses a move", async () => {
  const { start, json, id, firstRow } = withGame();
  const [first, second] = [start(["resume", id]), start(["resume", id])];
  await second.until(({ stdout }) => stdout.includes("(q)uit"));
  await first.say("a,l s");
  await second.say("a,i w");
  await first.say("a,k w");
  await second.until(({ stderr }) => stderr.includes("goes on in a new log"));
  expect(first.seen.stderr).toBe("");
  expect([firstRow(id), firstRow(json(["logs"]).find((log) => log.id !== id).id)]).toEqual(["S.?S.S", "S..S??"]);
});

test("games that race on one log never damage it", async () => {
  const { start, json, id } = withGame();
  const games = [0, 1, 2].map(() => start(["resume", id]));
  for (const game of games) await game.until(({ stdout }) => stdout.includes("(q)uit"));
  for (const game of games) game.child.stdin.end(typed("b,g s", "undo").repeat(200));
  await Promise.all(games.map(({ closed }) => closed));
  expect(json(["logs"]).map(({ status, steps }) => `${status} ${steps}`)).toEqual(Array(3).fill("playing 402"));
});

test("a lock left by a killed process does not block resume", () => {
  const { run, write, path, firstRow } = withGame();
  write(`${path}.lock`, "");
  run(["resume"], typed("a,l s"));
  expect(firstRow(path)).toBe("S.?S?S");
});

test("with nowhere to save, the game says so once and plays on", () => {
  const { run, write } = sandbox();
  write("home", "a file where the folder should be");
  const { stdout, stderr, status } = run(["play", "puzzle1.txt"], typed(...WINNING_MOVES, "abc"));
  expect([status, stdout.includes("Congratulations!")]).toEqual([0, true]);
  expect(stderr).toMatch(/^This game is not being saved: .*\n$/);
});

test.skipIf(process.platform === "win32")(
  "when the disk fills up mid-game, it says so once and the log stays whole",
  () => {
    const { cwd, env, json } = sandbox();
    const input = typed("b,g s", "undo").repeat(40) + typed("q");
    const { stdout, stderr } = spawnSync(
      "sh",
      ["-c", 'ulimit -f 2; exec "$@"', "sh", process.execPath, BIN, "play", "puzzle1.txt"],
      { cwd, env, input, encoding: "utf8" },
    );
    expect(stdout).toContain("Quitter.");
    expect(stderr).toMatch(/^This game is not being saved: .*\n$/);
    expect(json(["logs"])).toMatchObject([{ status: "playing" }]);
  },
);

test("the cache of summaries can be deleted or spoilt", () => {
  const { json, write, path } = withGame();
  const [listed, cache] = [json(["logs"]), join(dirname(path), ".summaries-3.json")];
  rmSync(cache);
  expect(json(["logs"])).toEqual(listed);
  write(cache, '{"a":');
  expect(json(["logs"])).toEqual(listed);
});

test("a log that is replaced or deleted during play still gets every move", async () => {
  const { start, read, write, id, path, firstRow } = withGame();
  const game = start(["resume", id]);
  await game.say("a,l s");
  write(`${path}.copy`, read(path));
  renameSync(`${path}.copy`, path);
  await game.say("a,i w");
  expect(firstRow(id)).toBe("S..S?S");
  rmSync(path);
  await game.say("a,k w");
  expect([firstRow(id), game.seen.stderr]).toEqual(["S..S.S", ""]);
});
