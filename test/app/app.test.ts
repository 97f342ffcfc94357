import { expect, test, vi } from "vitest";
import { createActor } from "xstate";
import { gamePage } from "../../src/app/pages/game.js";
import { puzzleToShare } from "../../src/app/pages/page.js";
import { resultPage } from "../../src/app/pages/result.js";
import { backUp, ownLogsIn, restore } from "../../src/app/saving/backup.js";
import { attemptsOf } from "../../src/events/projections/attempts.js";
import { dailyStreak } from "../../src/events/projections/daily.js";
import { fingerprintOf } from "../../src/events/projections/summary.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import { createApp, memoryStore, mines, runHere, ships, storeOf } from "../../src/index.js";
import { innermost, machinesUnder } from "../../src/machines/meta.js";
import { FIELD } from "../support/games.js";

const HOUR = 3_600_000;
const TINY = { game: "mines", name: "tiny", layout: ["*.."] };

/** The whole application, on a store in memory and a clock that the test sets. */
function open({ date = Date.parse("2027-03-01T12:00Z"), store = storeOf(memoryStore), ...options } = {}) {
  const time = { now: 0, date };
  const clock = { now: () => time.now, date: () => time.date };
  const app = createApp({ games: [ships, mines], store, runner: runHere, clock, ...options });
  const lobby = createActor(app.lobby, { input: { request: { type: "home" } } }).start();
  /** The actor of a screen, once it is on show. */
  const at = (screen) =>
    vi.waitUntil(
      () => {
        const found = innermost(machinesUnder(lobby), "screen");
        return found?.value === screen && !found.actor.getSnapshot().hasTag("busy") && found.actor;
      },
      { interval: 2, timeout: 20_000 },
    );
  async function play(request, ...commands) {
    lobby.send(request);
    const session = await at("game");
    for (const command of commands) {
      time.now += 1000;
      time.date += 1000;
      session.send(command.cell === undefined && !command.cells ? command : { type: "command", command });
    }
    return session;
  }
  async function result() {
    const actor = await at("result");
    await vi.waitUntil(() => actor.getSnapshot().context.outcome, { interval: 2 });
    return resultPage(actor.getSnapshot());
  }
  return { app, lobby, store, time, at, play, result };
}

const uncover = (cell) => ({ type: "uncover", cell });
const labelsOf = (picker) => picker.getSnapshot().context.options.map(({ label }) => label);

test("a game is left, offered at home, continued, won, and said to be a best", async () => {
  const { lobby, at, play, result } = open();
  await play({ type: "puzzle", puzzle: { ...TINY, layout: ["*.*"] } }, { type: "flag", cell: 0 });
  lobby.send({ type: "home" });
  const picker = await at("picker");
  expect(labelsOf(picker)[0]).toBe("Continue Minesweeper");
  picker.send({ type: "choose" });
  const session = await at("game");
  expect(gamePage(session.getSnapshot(), 0).view.cells).toEqual(["F", "*", "*"]);

  await play({ type: "puzzle", puzzle: { ...TINY, layout: [".*."] } }, uncover(0), { type: "look" }, uncover(2));
  expect((await result()).headline.text).toBe("You win! Solved in 2.0s.");
  await play({ type: "puzzle", puzzle: TINY }, uncover(1), uncover(2));
  const page = await result();
  expect(page.message[0].text).toBe("A personal best! A streak of 2 wins. 3BV/s 1, efficiency 0.5.");
  expect(structuredClone(page)).toEqual(page);
});

test("the last water is filled once every ship is rightly placed", async () => {
  const { play, result } = open();
  const cells = [...STARTERS[0].solution.join("")].flatMap((glyph, cell) =>
    glyph !== "." && STARTERS[0].givens.join("")[cell] === "?" ? cell : [],
  );
  await play({ type: "puzzle", puzzle: STARTERS[0] }, { type: "mark", cells, mark: "ship" });
  expect((await result()).headline.text).toContain("Congratulations!");
});

test("setting the clock back does not make a second attempt the first", async () => {
  const { app, time, play, result } = open();
  await play({ type: "puzzle", puzzle: TINY }, uncover(0));
  await result();
  time.date -= HOUR;
  await play({ type: "puzzle", puzzle: TINY }, uncover(2));
  await result();
  expect(attemptsOf(await app.saved.list()).map(({ summary, isClean }) => [summary.status, isClean])).toEqual([
    ["lost", true],
    ["won", false],
  ]);
});

test("nor does it hide that the answer was seen while a game was left", async () => {
  const { app, time, play, result } = open();
  await play({ type: "puzzle", puzzle: TINY }, { type: "flag", cell: 0 });
  const [{ id }] = await app.saved.list();
  await play({ type: "puzzle", puzzle: TINY }, { type: "giveUp" });
  await result();
  time.date -= HOUR;
  await play({ type: "continue", log: id }, uncover(2));
  await result();
  expect(attemptsOf(await app.saved.list()).find((attempt) => attempt.id === id)).toMatchObject({
    summary: { status: "won" },
    isClean: false,
  });
});

test.each([
  ["JSON", (snapshot) => JSON.parse(JSON.stringify(snapshot))],
  ["structuredClone", structuredClone],
])("a snapshot of a long game with a hint on show survives %s, and plays on", async (_, copy) => {
  const { app, lobby, play } = open();
  const flags = Array(6001).fill({ type: "flag", cell: 0 });
  const session = await play({ type: "puzzle", puzzle: FIELD }, uncover(4), ...flags, { type: "ask", aid: "hint" });
  await vi.waitUntil(() => session.getSnapshot().context.advice);
  const restored = createActor(app.lobby, { snapshot: copy(lobby.getPersistedSnapshot()) })
    .start()
    .getSnapshot().children.session;
  expect(gamePage(restored.getSnapshot(), 0).message).toEqual(gamePage(session.getSnapshot(), 0).message);
  restored.send({ type: "undo" });
  expect(restored.getSnapshot().context.play.board.cells[0]).toBe("*");
  expect((await app.saved.list())[0].summary.steps).toBe(6003);
});

test("a log of a game that is not installed is named as that, and left alone", async () => {
  const { app, store, play } = open();
  await play({ type: "puzzle", puzzle: TINY }, { type: "flag", cell: 0 });
  await app.notices.settled();
  const other = open({ games: [ships], store });
  expect(labelsOf(await other.at("picker")).join()).not.toContain("Minesweeper");
  expect(await other.app.saved.list()).toMatchObject([
    { fault: { code: "not-installed", message: expect.stringContaining('"mines" is not installed') } },
  ]);
});

test("a backup merges: the longer of one game is kept, and both of two that have parted", async () => {
  const [here, there] = [open(), open()];
  const session = await here.play({ type: "puzzle", puzzle: FIELD }, { type: "flag", cell: 0 });
  async function carry() {
    await here.app.notices.settled();
    for (const log of ownLogsIn((await backUp(here.store, 0)).join(""), "").logs) await restore(there.store, log);
    return (await there.app.saved.list()).map(({ summary }) => summary.steps).sort();
  }
  expect([await carry(), await carry()]).toEqual([[1], [1]]);
  session.send({ type: "undo" });
  expect(await carry()).toEqual([2]);
  await there.play({ type: "continue", log: (await there.app.saved.list())[0].id }, { type: "flag", cell: 5 });
  await there.app.notices.settled();
  for (const type of ["redo", "undo"]) session.send({ type });
  expect([await carry(), await carry()]).toEqual([
    [3, 4],
    [3, 4],
  ]);
});

test.each([
  [
    "two evenings in Los Angeles",
    "America/Los_Angeles",
    [
      ["03-01", "03-01T23:00"],
      ["03-02", "03-03T05:00"],
    ],
    "03-02",
    2,
  ],
  [
    "a streak by UTC, and then by the date in Tokyo",
    "Asia/Tokyo",
    [
      ["02-28", "02-28T22:00"],
      ["03-01", "03-01T22:00"],
      ["03-03", "03-02T22:00"],
    ],
    "03-03",
    3,
  ],
  [
    "a streak by UTC of a morning and an evening",
    "America/Los_Angeles",
    [
      ["03-01", "03-01T16:00"],
      ["03-02", "03-02T04:00"],
      ["03-03", "03-03T16:00"],
    ],
    "03-03",
    3,
  ],
  [
    "an earlier day's puzzle, played late",
    "UTC",
    [
      ["02-28", "03-03T12:00"],
      ["03-01", "03-03T12:00"],
      ["03-02", "03-02T12:00"],
    ],
    "03-03",
    1,
  ],
])("the streak of %s", (_, zone, wins, today, days) => {
  vi.stubEnv("TZ", zone);
  const attempts = wins.map(([day, at]) => ({
    summary: { name: `daily-2027-${day}`, status: "won", startedAt: `2027-${at}Z` },
  }));
  expect(dailyStreak(attempts, `2027-${today}`)).toBe(days);
  vi.unstubAllEnvs();
});

test("a link to a game in progress holds no more than its player has seen", async () => {
  const { play, at } = open();
  const shared = (actor) => puzzleToShare(actor.getSnapshot().context.play);
  const session = await play({ type: "puzzle", puzzle: STARTERS[0] });
  expect(shared(session)).toMatchObject({ givens: STARTERS[0].givens });
  expect(shared(session).solution).toBeUndefined();
  expect(shared(await play({ type: "puzzle", puzzle: TINY }, uncover(1)))).toMatch(/when the game is over/);
  await play({ type: "puzzle", puzzle: TINY }, uncover(0));
  expect(shared(await at("result"))).toMatchObject(TINY);
});

test("a win on a board that was seen before is not shared as one with no help", async () => {
  const { play, result } = open();
  await play({ type: "puzzle", puzzle: TINY }, uncover(2));
  expect((await result()).share).toMatch(/with no help/);
  await play({ type: "puzzle", puzzle: TINY }, uncover(2));
  expect((await result()).share).toMatch(/outside the records/);
});

test("a hint's first stage offers none of its reason to read", async () => {
  const session = await open().play({ type: "puzzle", puzzle: STARTERS[0] }, { type: "ask", aid: "hint" });
  await vi.waitUntil(() => session.getSnapshot().context.advice);
  expect(gamePage(session.getSnapshot(), 0).reading).toBeUndefined();
  session.send({ type: "explain" });
  expect(gamePage(session.getSnapshot(), 0).reading).not.toHaveLength(0);
});

test("puzzles of a game that tells no answer, and differ only deep inside, are different puzzles", () => {
  const logs = [1, 2].map((height) => ({
    id: `${height}`,
    summary: {
      clues: fingerprintOf({ game: "own", name: "a", clues: { top: [height] } }),
      ...{ startedAt: `2027-01-0${height}`, playedAt: height, status: "won", origin: "own", unaided: true },
    },
  }));
  expect(attemptsOf(logs).map(({ isClean }) => isClean)).toEqual([true, true]);
});

test("an order with a bare option is refused by name", async () => {
  await expect(open().app.open({ type: "new", game: "mines", order: { size: true } })).rejects.toThrow(
    '"size" needs a value',
  );
});

const namesOf = (session) => gamePage(session.getSnapshot(), 0).actions.map(({ name }) => name);

test("a game is left for another of its kind, and stays saved", async () => {
  const { app, at, play } = open();
  const first = await play({ type: "puzzle", puzzle: STARTERS[0] }, { type: "cycle", cell: 0 });
  first.send(gamePage(first.getSnapshot(), 0).actions.find(({ keys }) => keys.includes("f2")).event);
  const { puzzle } = (await at("game")).getSnapshot().context.play.started;
  expect(puzzle.givens).toHaveLength(STARTERS[0].givens.length);
  expect(fingerprintOf(puzzle)).not.toBe(fingerprintOf(STARTERS[0]));
  expect(await app.saved.list()).toMatchObject([{ summary: { status: "playing", steps: 1 } }]);
});

test("after a puzzle of the collection, another is the next that is not solved", async () => {
  const puzzles = ["*..", "..*", "*..."].map((row) => ({ ...TINY, name: row, layout: [row] }));
  const { at, play } = open({ games: [mines], collection: async () => puzzles });
  async function another() {
    (await at("result")).send({ type: "again" });
    return (await at("game")).getSnapshot().context.play.started.puzzle.name;
  }
  await play({ type: "puzzle", puzzle: puzzles[1] }, uncover(0));
  expect(await another()).toBe("*...");
  await play({ type: "puzzle", puzzle: puzzles[0] }, uncover(2));
  expect(await another()).toBe("*...");
});

test("the home tells apart the logs of a game that went on in two windows", async () => {
  const here = open();
  const session = await here.play({ type: "puzzle", puzzle: FIELD }, { type: "flag", cell: 0 });
  const there = open({ store: here.store });
  await there.play({ type: "continue", log: (await here.app.saved.list())[0].id }, { type: "flag", cell: 1 });
  await there.app.notices.settled();
  session.send({ type: "command", command: { type: "flag", cell: 2 } });
  here.lobby.send({ type: "home" });
  const { options } = (await here.at("picker")).getSnapshot().context;
  const notes = options.filter(({ section }) => section === "Go on").map(({ note }) => note);
  expect(notes.map((note) => note.startsWith("branched at step 1;")).sort()).toEqual([false, true]);
});

test("returning and accepting are offered only while there is a bookmark", async () => {
  const session = await open().play({ type: "puzzle", puzzle: STARTERS[0] });
  expect(namesOf(session)).not.toContain("return");
  session.send({ type: "bookmark" });
  expect(namesOf(session)).toEqual(expect.arrayContaining(["return", "accept"]));
});

test("a snapshot of a page that is loaded late is restored too", async () => {
  const { app, lobby, at } = open();
  const labels = labelsOf(await at("picker"));
  const restored = createActor(app.lobby, { snapshot: structuredClone(lobby.getPersistedSnapshot()) }).start();
  expect(labelsOf(restored.getSnapshot().children.picker)).toEqual(labels);
});
