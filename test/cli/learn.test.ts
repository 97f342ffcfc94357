import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, sandbox, typed } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

const logsIn = ({ env }, folder) =>
  readdirSync(join(env.BATTLESWEEPER_HOME, folder))
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(env.BATTLESWEEPER_HOME, folder, name));

const moveFor = ({ row, column, value }, isRight = true) =>
  `${(value === "mine") === isRight ? "f" : "u"} ${"abcdefghi"[row]}${column + 1}`;

test("typed drills are those of --json, and what comes of them is progress and no game", () => {
  const box = sandbox();
  const args = ["learn", "1-2", "--seed", "s", "--count", "2"];
  const [first, second] = box.json(args).map(({ cells }) => cells[0]);
  const { stdout, status } = box.run(args, typed("d", moveFor(first), moveFor(second, false), "help", moveFor(second)));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Right\.[\s\S]*Wrong: \w+ is a mine\.[\s\S]*skip +the next drill[\s\S]*Right\.[\s\S]*1 of 2 right/,
  );
  expect(box.json(["learn"]).filter(({ seen }) => seen > 0)).toMatchObject([
    { game: "mines", technique: "1-2", seen: 2, success: 0.5, due: false },
  ]);
  const stats = box.run(["stats"]);
  expect([stats.stdout, stats.stderr]).toEqual([
    expect.stringMatching(/1-2 pattern +2 +50%/),
    expect.stringContaining("No game"),
  ]);
});

test("the list starts with the first lessons, and each game has at least eight techniques", () => {
  const { run, json } = sandbox();
  expect(run(["learn"], typed("1", "hint", "show", "q", "q")).stdout).toMatch(
    /^Start here\n 1 +ships .*\n 2 +mines [\s\S]*first lesson \(step 2 of/,
  );
  const lines = json(["learn"]);
  for (const name of ["ships", "mines"]) expect(lines.filter(({ game }) => game === name).length).toBeGreaterThan(7);
  expect(new Set(lines.map(({ technique }) => technique)).size).toBe(lines.length);
});

test("an unknown technique gets the nearest name", () => {
  expect(sandbox().run(["learn", "cornr"])).toMatchObject({
    status: 1,
    stderr: 'Error: there is no lesson "cornr". Did you mean "corner"?\n',
  });
});

test("a blunder comes back once however often its log is copied, after a day and then later", () => {
  const box = sandbox();
  box.write(
    "board.json",
    JSON.stringify({ game: "mines", layout: ["*.*...", "......", "......", "......"], start: [3, 0] }),
  );
  box.run(["mines", "board.json"], typed("u a1"));
  const [log] = logsIn(box, "logs");
  expect(box.run(["learn", "--mistakes"], typed("n")).stdout).toContain("The next is due in 20 hours.");

  const yesterday = new Date(Date.now() - 24 * 3_600_000).toISOString();
  box.write(log, box.read(log).replace(/"at":"[^"]*"/g, `"at":"${yesterday}"`));
  cpSync(log, log.replace(".jsonl", "-copy.jsonl"));
  const mistakes = box.json(["learn", "--mistakes"]);
  expect(mistakes).toMatchObject([
    {
      verdict: "blunder",
      move: "uncover A1",
      due: true,
      position: { board: ["***100", "121100", "000000", "000000"] },
    },
  ]);
  const { stdout } = box.run(["learn", "--mistakes"], typed("u a2", "q"));
  expect(stdout).toMatch(/You made a blunder here[\s\S]*Right[\s\S]*Your move was uncover A1/);
  expect(box.run(["learn", "--mistakes"], typed("y", "q")).stdout).toMatch(/due in 2 days[\s\S]*You made a blunder/);
  expect(box.json(["stats"])).toMatchObject([{ played: 1, trendMistakes: [1] }]);
});

test("the trends of a win are the figures of its review", () => {
  const box = sandbox();
  box.write("board.json", JSON.stringify({ game: "mines", layout: ["*.*.", "....", "....", "...."], start: [3, 0] }));
  box.run(["mines", "board.json"], typed("f a1", "f a3", "u a2", "u a4"));
  const { summary } = box.json(["review"]).at(-1);
  expect(box.json(["stats"])).toMatchObject([
    { won: 1, trendMistakes: [0], trend3bvPerSecond: [summary["3bvPerSecond"]], trendEfficiency: [summary.efficiency] },
  ]);
});

test("two windows, a kill and a deleted log lose nothing more, and a damaged log is named", async () => {
  const box = sandbox();
  const [one, other] = [box.start(["learn", "1-1"]), box.start(["learn", "1-1"])];
  for (const line of ["d", "skip"]) await one.say(line);
  rmSync(logsIn(box, "practice")[0]);
  for (const line of ["d", "skip"]) await other.say(line);
  await one.say("skip");
  one.child.kill("SIGKILL");
  await other.say("skip");
  const [log] = logsIn(box, "practice");
  appendFileSync(log, "nonsense\n");
  const { stdout, stderr } = box.run(["learn", "--json"]);
  // The deleted log is written again whole, unless the other window has taken its name in the same second.
  expect(stdout).toMatch(/"technique":"1-1".*"seen":[34]/);
  expect(stderr).toMatch(/^Warning: .*practice-.*\.jsonl, line \d: the log is damaged/);
});

test("on a full disk practice goes on, says so once, and leaves a whole log", () => {
  const box = sandbox();
  const { stdout, stderr, status } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, BIN, "learn", "all-found", "--count", "14"],
    { env: box.env, encoding: "utf8", input: typed(...Array(15).fill("skip")) },
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("14 skipped.")]);
  expect(stderr).toMatch(/^This practice is not being saved: [^\n]*\n$/);
  expect(box.read(logsIn(box, "practice")[0])).toMatch(/^(\{.*\}\n){2,14}$/);
});

test("Tab leads to a list's next section, and is not offered in a list of one", async () => {
  const lessons = fullScreen(["learn"]);
  await lessons.shows("tab Practise");
  lessons.press("tab");
  await lessons.shows(/> +Your mistakes/);

  const box = sandbox();
  box.run(["generate", "mines", "--count", "2", "--out", "two.jsonl"]);
  const puzzles = fullScreen(["play", "two.jsonl"], { box });
  await puzzles.shows("enter choose");
  expect(puzzles.screen()).not.toContain("tab ");
});

test("a newcomer takes a first lesson on the full screen, by mouse and by key", async () => {
  const screen = fullScreen(["learn"]);
  const [first, second] = screen.json(["learn", "mines"]).map(({ cells }) => cells[0]);
  const click = ({ row, column, value }, isRight) =>
    screen.mouse((value === "mine") === isRight ? 2 : 0, screen.at("ABCDEFGHI"[row], column + 1));
  await screen.shows("Start here");
  screen.press("down", "enter");
  await screen.shows("step 1 of");
  click(first, false);
  await screen.shows("Wrong: A5 is a mine.");
  screen.press("enter");
  await screen.hides("Wrong.");
  screen.press(first.value === "mine" ? "f" : "space");
  await screen.shows("Right.");
  screen.press("enter");
  await screen.shows("step 2 of");
  click(second, true);
  await screen.shows("Right.");
  screen.press("q");
  await screen.shows("Start here");
  screen.press("q");
  expect(await screen.closed).toEqual([0, null]);
});

test("a first lesson leads to a first game", async () => {
  const screen = fullScreen(["learn", "ships"]);
  for (const step of screen.json(["learn", "ships"]).keys()) {
    await screen.shows(`step ${step + 1} of`);
    screen.press("i", "i");
    await screen.shows("The answer:");
    screen.press("n");
  }
  await screen.shows("Those are all the rules");
  screen.press("p");
  await screen.shows(/6x6 · easy[\s\S]*u undo/);
});

test("one Enter too many does not answer a drill", async () => {
  const screen = fullScreen(["learn", "1-2", "--seed", "b"]);
  await screen.shows("worked example");
  screen.press("n");
  await screen.shows("drill 1");
  screen.press("enter", "i", "i");
  await screen.shows("The easiest step");
  expect(screen.read(logsIn(screen, "practice")[0]).match(/"result":"\w+"/g)).toEqual(['"result":"shown"']);
});

test("the mixed trainer deals the drills of --json without their names, and keeps a rating", () => {
  const box = sandbox();
  const args = ["learn", "mines", "--mixed", "--seed", "s", "--count", "2"];
  const [first, second] = box.json(args);
  const { stdout } = box.run(args, typed(moveFor(first.cells[0]), "skip"));
  const rating = 1000 + Math.round(240 * (1 - 1 / (1 + 10 ** ((first.rating - 1000) / 400))));
  expect(stdout).toMatch(
    /^Minesweeper trainer \(drill 1 of 2, your rating 1000\)\n[\s\S]*?\n\nMake a move that can be proved/,
  );
  expect(stdout).toMatch(new RegExp(`1 of 1 right at the first try.*1 skipped. Your rating is\\s${rating}`));
  expect(box.read(logsIn(box, "practice")[0])).toContain(`"rating":${second.rating}`);
  expect(box.run(["stats"]).stdout).toMatch(new RegExp(`mines +1 +${rating}`));
  expect(box.run(["learn", "1-1", "--mixed"]).stderr).toContain("so name ships or mines");
});

test("a drill and a game from a clock that was a year ahead come due all the same", () => {
  const box = sandbox();
  const ahead = new Date(Date.now() + 365 * 24 * 3_600_000).toISOString();
  box.write("board.json", JSON.stringify({ game: "mines", layout: ["*.*...", "......", "......"], start: [2, 0] }));
  box.run(["mines", "board.json"], typed("u a1"));
  box.run(["learn", "--mistakes"], typed("y", "show"));
  for (const log of [...logsIn(box, "logs"), ...logsIn(box, "practice")])
    box.write(log, `${box.read(log).replace(/"at":"[^"]*"/g, `"at":"${ahead}"`)}\n`);
  const seen = () => box.json(["learn"]).find(({ seen }) => seen > 0);
  expect([seen().due, box.json(["learn", "--mistakes"])[0].due]).toEqual([true, true]);
  box.run(["learn", "--mistakes"], typed("show"));
  for (const { dueAt } of [seen(), ...box.json(["learn", "--mistakes"])])
    expect((Date.parse(dueAt) - Date.now()) / 3_600_000).toBeCloseTo(20, 1);
});

test("the home leads to the player's progress, and back", async () => {
  const box = sandbox();
  const screen = fullScreen(["learn", "mines", "--mixed", "--count", "1"], { box });
  await screen.shows("drill 1 of 1");
  screen.press("i", "i");
  await screen.shows("Your rating went from 1000");
  const home = fullScreen(["play"], { box, height: 40 });
  await home.shows("Progress");
  home.mouse(0, [20, home.rows().findIndex((row) => row.includes("Progress"))]);
  await home.shows(/Progress[\s\S]*The trainer\s+game +drills +rating/);
  home.press("q");
  await home.shows("What would you like to play?");
});
