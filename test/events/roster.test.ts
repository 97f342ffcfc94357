import fc from "fast-check";
import { expect, test } from "vitest";
import { initialsOf } from "../../src/events/play/initials.js";
import { Roster } from "../../src/events/projections/roster.js";

test.each([
  ["becky", "BEC"],
  [" j. r. r. t.", "JRR"],
  ["e\u0301lo", "ÉLO"],
  ["straße", "STR"],
  ["ßß", "SSS"],
  ["山田太郎", "山田太"],
  ["a:1", "A1"],
  ["?!", ""],
])("the initials of %j are %j", (typed, initials) => {
  expect(initialsOf(typed)).toBe(initials);
});

test("whatever is typed, the history reads back the same", () => {
  const text = fc.string({ unit: "binary", minLength: 1 });
  fc.assert(
    fc.property(fc.array(fc.tuple(text.map(initialsOf).filter(Boolean), text)), (wins) => {
      const roster = new Roster();
      for (const [initials, puzzle] of wins) roster.add(initials, [puzzle]);
      expect(Roster.parse(roster.format()).players()).toEqual(roster.players());
    }),
    { numRuns: 500 },
  );
});

test("a file reads the same with no header, in lower case, and with a player twice", () => {
  expect(Roster.parse("ab : one  two\r\n\r\nAB: two three").players()).toEqual([
    { initials: "AB", puzzles: ["one", "two", "three"] },
  ]);
});
