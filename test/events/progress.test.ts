import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePractice, RESULTS } from "../../src/events/practice/log.js";
import { DAY } from "../../src/events/projections/daily.js";
import { gamesToSearch } from "../../src/events/projections/mistakes.js";
import { dueAfter, standingsOf, triesIn } from "../../src/events/projections/progress.js";
import { ratingsIn } from "../../src/events/projections/rating.js";
import { formatEvents } from "../../src/events/store/lines.js";
import { seeded } from "../../src/games/common/random.js";
import { mines, ships } from "../../src/index.js";

const HOUR = DAY / 24;
const tried = (days, result = "right", ms = 1000) => ({
  type: "drilled",
  technique: "1-1",
  result,
  ms,
  date: days * DAY,
});
const daysDue = (...tries) => (dueAfter(0, tries, Infinity) + 4 * HOUR) / DAY;

test("the gap starts at a day, grows with each pass, and starts again on a failure", () => {
  expect(daysDue()).toBe(1);
  expect(daysDue(tried(1))).toBe(1 + 2.5);
  expect(daysDue(tried(1), tried(3.5))).toBe(3.5 + 6.25);
  for (const result of ["wrong", "hinted", "shown"]) expect(daysDue(tried(1), tried(3.5, result))).toBe(4.5);
});

test("practice that is early, late or repeated earns no more than the gap that was waited out", () => {
  expect(daysDue(tried(0.25))).toBe(0.25 + 1);
  expect(daysDue(tried(100))).toBe(100 + 2.5);
  expect(daysDue(tried(1), tried(1.01), tried(1.02), tried(1.03, "wrong"))).toBe(1 + 2.5);
  expect(daysDue(tried(1, "skipped"))).toBe(1);
});

test("success and speed are of the latest drills, and speed of those that were right", () => {
  const old = Array.from({ length: 30 }, () => tried(0, "wrong"));
  const recent = Array.from({ length: 20 }, (_, index) => tried(1, index < 5 ? "hinted" : "right", index * 100));
  const standings = standingsOf([mines], [...old, ...recent], Infinity);
  expect(standings.filter(({ seen }) => seen > 0)).toMatchObject([{ seen: 50, success: 0.75, medianMs: 1200 }]);
  expect(standings[0]).toMatchObject({ seen: 0, success: null, medianMs: null, dueAt: null });
});

const written = (events) =>
  formatEvents([
    { type: "opened", version: 1, at: new Date(0) },
    ...events.map(({ date, ...event }) => ({ ...event, at: new Date(date) })),
  ]);

test("a drill that was done with the clock a year ahead does not put off the next", () => {
  const due = (...tries) => (dueAfter(tries[0].date, tries, 2 * DAY) + 4 * HOUR) / DAY;
  expect([due(tried(365)), due(tried(2, "wrong"), tried(365))]).toEqual([2, 3]);
});

test("a practice log cut anywhere gives back its whole lines, and is not called damaged", () => {
  const event = fc.record({
    type: fc.constant("drilled"),
    technique: fc.string(),
    result: fc.constantFrom(...RESULTS),
    ms: fc.nat(),
    date: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(event, { minLength: 1, maxLength: 4 }), fc.nat(), (events, cut) => {
      const whole = written(events);
      const text = whole.slice(0, cut % (whole.length + 1));
      const lines = whole.slice(0, text.length + 1).split("\n").length - 1;
      expect(parsePractice(text)).toEqual({ events: events.slice(0, Math.max(lines - 1, 0)) });
    }),
  );
});

test("a bad line is named and costs only itself, and a newer format is not guessed at", () => {
  const line = written([tried(1)]).replace(/.*\n/, "");
  expect(parsePractice(`${written([tried(1)])}{"type":"drilled"}\n${line}`)).toMatchObject({
    events: [tried(1), tried(1)],
    damage: { line: 3, message: expect.stringContaining('"technique" is missing') },
  });
  expect(parsePractice(`{"type":"opened","version":3,"at":"2027-01-01"}\n${line}`)).toMatchObject({
    events: [],
    damage: { message: expect.stringContaining("upgrade") },
  });
});

test("a busy day does not crowd out older games, imported ones, or one that has been drilled", () => {
  const games = (kind, count, fields) =>
    Array.from({ length: count }, (_, index) => ({
      id: `${kind}${index}`,
      summary: { game: "mines", status: "lost", origin: "own", playedAt: 0, ...fields },
    }));
  const logs = [
    ...games("today", 100, { playedAt: 9 * DAY }),
    ...games("solver", 1, { origin: "solver" }),
    ...games("unfinished", 1, { status: "playing" }),
    ...games("old", 100),
    ...games("imported", 1, { origin: "imported" }),
  ];
  const ids = gamesToSearch(logs, [{ ...tried(1), log: "old99" }], 9 * DAY).map(({ id }) => id);
  expect(ids).toEqual([...games("today", 30), ...games("old", 30)].map(({ id }) => id).concat("old99", "imported0"));
});

test("a skipped drill is seen, and changes nothing else", () => {
  const standing = (...tries) => standingsOf([mines], tries, Infinity).find(({ technique }) => technique === "1-1");
  const skips = Array.from({ length: 25 }, () => tried(2, "skipped"));
  expect(standing(tried(0, "skipped"), tried(1), ...skips)).toEqual({ ...standing(tried(1)), seen: 27 });
  expect(standing(...skips)).toMatchObject({ success: null, dueAt: null });
});

const mixed = (days, result, rating) => ({ ...tried(days, result), rating });
const ratings = (game, ...events) => ratingsIn(game, triesIn(events, 10 * DAY)).map(({ value }) => value);

test("only answers in a game's own trainer move its rating, and one from the future is not the latest", () => {
  const events = [mixed(1, "right", 1000), tried(2, "wrong"), mixed(3, "skipped", 1000), mixed(4, "hinted", 1120)];
  expect([ratings(mines, ...events), ratings(ships, ...events)]).toEqual([[1000, 1120, 1012], [1000]]);
  expect(ratings(mines, mixed(365, "right", 1000), mixed(4, "wrong", 1120))).toEqual([1000, 1120, 1012]);
});

test.each([700, 1400, 2100])("the rating finds a player whose strength is %i", (strength) => {
  const [random, tries] = [seeded("player", strength), []];
  for (let count = 0; count < 100; count++) {
    const rating = ratingsIn(mines, tries).at(-1).value - 300 + random(400);
    const isRight = random(1000) < 1000 / (1 + 10 ** ((rating - strength) / 400));
    tries.push(mixed(1, isRight ? "right" : "wrong", rating));
  }
  expect(Math.abs(ratingsIn(mines, tries).at(-1).value - strength)).toBeLessThan(150);
});
