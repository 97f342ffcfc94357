import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Refusal } from "../../src/games/common/refusal.js";
import { readReplay } from "../../src/games/mines/formats/replays/index.js";
import { formatEvents, mines, parseLog, playOf } from "../../src/index.js";
import { importMarkOf, logOfRecording } from "../../src/machines/imported.js";
import { avf, earlyMvf, eventsOf, evf, evfs, mvf, rawvf, rmv } from "../support/replays.js";

const layout = ["..*..", ".....", "....*"];
const logOf = (bytes, file = "") => logOfRecording(readReplay(bytes, file), "game", new Date(0));

const wordFor = ({ type, move, click, value }) => {
  if (type === "moved") return `${move.type} ${move.cell ?? move.cells}`;
  return [type, click, value].filter(Boolean).join(" ");
};
const story = (script, more = {}, write = rawvf) =>
  logOf(write({ layout, events: eventsOf(script), ...more }))
    .events.map(wordFor)
    .join("; ");

const WRITERS = {
  AVF: avf,
  "RMV 1": (game) => rmv(game, 1),
  "RMV 2": rmv,
  ...Object.fromEntries([1, 2, 3, 4].map((version) => [`EVF ${version}`, (game) => evf(game, version)])),
  RAWVF: rawvf,
  "MVF 0.97": (game) => mvf(game, 2005),
  "MVF 2007": mvf,
  "EVFS of one game": (game) => evfs([game]),
};
const WON = {
  layout,
  player: "Zoë 李",
  events: eventsOf(
    "lc lr A1; mv B1; rc rr A3; mv B1; mv B2; mv B3; lc rc lr rr B3; lc lr off; mc mr A1; lc lr B5; lc lr A5",
  ),
};

describe.each(Object.entries(WRITERS))("%s", (_, write) => {
  test("is an ordinary log, won without the last flags", () => {
    const { started, events } = logOf(write(WON));
    expect(events).toEqual([
      { type: "moved", ms: 0, move: { type: "laid", cell: 0, layout } },
      { type: "moved", ms: 200, move: { type: "flagged", cells: [2] } },
      { type: "moved", ms: 600, move: { type: "chorded", cell: 7 } },
      { type: "wasted", ms: 700, click: "left" },
      { type: "wasted", ms: 800, click: "double", cell: 0 },
      { type: "moved", ms: 900, move: { type: "uncovered", cell: 9 } },
      { type: "moved", ms: 1000, move: { type: "uncovered", cell: 4 } },
      { type: "moved", ms: 1000, move: { type: "flagged", cells: [14] } },
    ]);
    expect(started).toMatchObject({ player: "imported", source: { player: "Zoë 李" } });
    expect(parseLog(formatEvents([started, ...events])).play.status).toBe("won");
  });

  test("is refused when cut short", () => {
    const whole = write(WON);
    const ends =
      write === rawvf
        ? [30, 90, whole.indexOf("0.400") - 1, whole.length - 3]
        : [...Array(whole.length - (write === avf ? 26 : 0)).keys()].slice(6);
    for (const end of ends) expect(attempt(() => logOf(whole.subarray(0, end)))).toBeInstanceOf(Refusal);
  });

  test("gives a whole log or one clear line, however it is damaged", () => {
    const whole = write(WON);
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat(whole.length - 1)), fc.option(fc.nat(255))), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(edits, (changes) => {
        const bytes = [...whole];
        for (const [at, value] of changes) bytes.splice(at, 1, ...(value === null ? [] : [value]));
        const log = attempt(() => logOf(Buffer.from(bytes), "game.rmv"));
        if (log instanceof Refusal) return void expect(log.message).not.toMatch(/undefined|NaN|\n/);
        expect(parseLog(formatEvents([log.started, ...log.events])).events).toEqual(log.events);
      }),
      { numRuns: 120 },
    );
  });
});

test.each([
  ["the left button acts where it comes up", "lc A3; lr A1", "laid 0; gave-up"],
  [
    "a right press that flags may go on to a chord",
    "lc lr A1; rc A3; lc lr rr B3",
    "laid 0; flagged 2; chorded 7; gave-up",
  ],
  ["one that misses and then chords is one click", "lc lr A1; rc lc rr lr B3", "laid 0; wasted double; gave-up"],
  ["one that only misses is wasted", "lc lr A1; rc rr A1; rc rr off", "laid 0; wasted right; wasted right; gave-up"],
  ["the left button does nothing after a chord", "lc lr A1; lc rc rr A1; lr A3", "laid 0; wasted double; gave-up"],
  [
    "a held right button chords again",
    "lc lr A1; lc rc lr lc lr rr A1",
    "laid 0; wasted double; wasted double; gave-up",
  ],
  ["a chord off the board is called off", "lc lr A1; lc rc A1; lr rr off", "laid 0; gave-up"],
  ["Shift and the left button chord", "lc lr A1; rc rr A3; sc lr B3", "laid 0; flagged 2; chorded 7; gave-up"],
  ["a flag guards its cell", "lc lr A1; rc rr A3; lc lr A3", "laid 0; flagged 2; wasted left; gave-up"],
  ["a flag before the start counts", "rc rr A3; lc lr A3; lc lr A1", "flagged 2; wasted left; laid 0; gave-up"],
  ["one that is taken back does not", "rc rr rc rr A3; mc mr A3; lc lr A1", "laid 0; gave-up"],
  ["nothing follows a mine", "lc lr A1; lc lr A3; lc lr A5", "laid 0; uncovered 2"],
  ["even the first click may find one", "lc lr A3", "laid 2"],
  [
    "question marks may be switched on",
    "lc lr A1; mt rc rr rc rr A3",
    "laid 0; flagged 2; unflagged 2; drafted mine; gave-up",
  ],
])("%s", (_, script, events) => expect(story(script)).toBe(events));

test.each([avf, rmv, evf, rawvf, mvf])("a question mark comes between a flag and none: %#", (write) => {
  expect(story("lc lr A1; rc rr rc rr rc rr A4; rc rr rc rr B5; lc lr B5", { marks: true }, write)).toBe(
    "laid 0; flagged 3; unflagged 3; drafted mine; drafted; wasted right; flagged 9; unflagged 9; drafted mine; uncovered 9; gave-up",
  );
});

test.each([rmv, evf])("flags may stand before the recording: %#", (write) => {
  expect(story("lc lr A1", { preflags: [[2, 0]] }, write)).toBe("flagged 2; laid 0; gave-up");
});

test("EVF may leave out which way a button went, or which button", () => {
  expect(story("l l A1; r A3; cc l r B3; m m A1", {}, evf)).toBe(
    "laid 0; flagged 2; chorded 7; wasted double; gave-up",
  );
});

test("RAWVF may chord with the left button, and have cells of any size", () => {
  const events = eventsOf("lc lr A1; rc rr A3; lc lr B3").map(([kind, ms, x, y]) => [kind, ms, 4 * x, 4 * y]);
  expect(logOf(rawvf({ layout, events }, { SuperClick: "On", SquareSize: 64 })).events[2].move.type).toBe("chorded");
});

test("the clock starts at the first uncover", () => {
  const { events } = logOf(
    evf({ layout, events: eventsOf("rc rr A3; lc A1; lr A1; lc lr B5; lc lr A4; lc lr C5"), ms: 310 }),
  );
  expect(events.map(({ ms }) => ms)).toEqual([0, 0, 100, 200, 310]);
});

test("an AVF whose summary is short of its events takes their time", () => {
  expect(playOf(logOf(avf({ layout, events: eventsOf("lc lr A1; mv A1; lc lr A3"), ms: 50 }))).ms).toBe(200);
});

const rawvfAsConverted = ({ player, ...game }) =>
  Buffer.from(rawvf({ ...game, player: Buffer.from(player).toString("latin1") }).toString(), "latin1");

test.each([avf, mvf, rawvfAsConverted])("a name is text, in whichever code page: %#", (write) => {
  const playerOf = (player) => logOf(write({ ...WON, player })).started.source.player;
  expect([[0xc0, 0xee], [0x5a, 0x6f, 0xeb], "\x1b[2J\u202eAl"].map(playerOf)).toEqual(["李", "Zoë", "[2J Al"]);
});

test.each([
  [Buffer.from("\x11Minesweeper Clone\t2004-2009"), "", "unknown version"],
  [evfs([WON, WON]), "", "several games"],
  [Buffer.from(`${rawvf(WON)}`.replace(/^1\.000/gm, "9".repeat(400))), "", "damaged"],
  [
    avf({
      layout,
      ms: 0,
      events: [
        ["lc", 0, 0, 0],
        ["lr", 9000, 0, 0],
        ["mv", 100, 0, 0],
      ],
    }),
    "",
    "ends before it begins",
  ],
  [Buffer.from([30, 16, 0, 99, ...Array(400).fill(3)]), "", "two mines"],
  [Buffer.from(""), "old.MVF", "MVF"],
  [Buffer.from(""), "empty.avf", "cut short"],
  [Buffer.from("*rmv\0\x03"), "", "version 3"],
  [evf({ ...WON, mode: 11 }), "", "recursive"],
  [rawvf(WON, { Level: "Marathon" }), "", "marathon"],
  [rawvf({ layout, events: eventsOf("lc lr A1; lc lr A5").reverse() }), "", "earlier than"],
  [rawvf({ layout, events: eventsOf("rc rr A1") }), "", "no cell is ever uncovered"],
])("a refusal names the cause: %#", (bytes, file, cause) => expect(() => logOf(bytes, file)).toThrow(cause));

test("a board is not taken for a replay", () => {
  const mbf = mines.formats.find(({ name }) => name === "mbf");
  for (const rows of [
    ["..", "*."],
    [".....", ".....", ".....", "*...."],
  ])
    expect(readReplay(mbf.write({ layout: rows }))).toBeUndefined();
  for (const encoding of ["utf8", "utf16le"]) expect(readReplay(Buffer.from("\ufeff*..\n", encoding))).toBeUndefined();
});

const BEGINNER = { layout: [...Array(6).fill("........"), "**......", "********"], events: eventsOf("lc lr A1") };

test.each([
  ["0.75", "1234567890", undefined],
  ["0.76", `${"Al".padEnd(100)}1234567890`, "Al"],
  ["0.96", `${"Al".padEnd(100)}\0${"x".repeat(20)}\0`, "Al"],
])("MVF %s is told by its ending, and is refused without it", (_, ending, player) => {
  const whole = earlyMvf({ ...BEGINNER, events: eventsOf("lc lr G3; rc rr G2; lc lr A1") }, ending);
  const { play, started } = logOf(whole);
  expect([play.status, play.ms, started.source.player]).toEqual(["won", 200, player]);
  for (let end = 25; end < whole.length; end++) expect(() => logOf(whole.subarray(0, end))).toThrow("cut short");
});

test.each([
  [mvf(WON), {}],
  [mvf(WON, 0), {}],
  [mvf({ ...WON, mode: 2 }, 2006), { mode: "density" }],
  [mvf(WON, 2008), { mode: "upk" }],
  [rmv({ ...WON, mode: 2 }), { mode: "cheat" }],
  [evf({ ...WON, mode: 5 }), { mode: "competitive-solvable" }],
  [evf({ ...WON, mode: 6 }), { mode: "strong-solvable", rigged: true }],
  [rawvf(WON, { Mode: "Classic" }), {}],
  [rawvf(WON, { Mode: "Lucky" }), { mode: "lucky", rigged: true }],
])("a mode is named unless it is the classic one: %#", (bytes, expected) => {
  const { mode, rigged } = logOf(bytes).started.source;
  expect({ mode, rigged }).toEqual(expected);
});

test("a mine that was added to punish a guess is not among those that an EVF counts", () => {
  const punished = evf({ layout, events: eventsOf("lc lr A1; lc lr C5"), mode: 6 });
  punished[6]--;
  expect(logOf(punished).play.status).toBe("lost");
});

test("an unfinished RAWVF is cut short if its header tells of more, and otherwise given up", () => {
  const statusOf = (header) => {
    const log = attempt(() => logOf(rawvf({ layout, events: eventsOf("lc lr A1; mv A2") }, header)));
    return log instanceof Refusal ? /cut short/.exec(log.message)[0] : log.play.status;
  };
  for (const header of [{ Status: "Won" }, { Status: "lost" }, { Time: "0.5" }])
    expect(statusOf(header)).toBe("cut short");
  for (const header of [{}, { Time: "0.100" }, { Status: "abandoned", Time: "9" }])
    expect(statusOf(header)).toBe("gave-up");
});

test("RAWVF needs no line before its board, nor a version", () => {
  const bare = `${rawvf(WON)}`.replace("Board:\n", "");
  for (const text of [bare, bare.replace(/.*\n/, "")]) expect(logOf(Buffer.from(text)).play.status).toBe("won");
});

test("a game keeps the fingerprint by which it was saved", () => {
  expect(importMarkOf(logOf(avf(WON)))).toBe("101c372960");
});
