import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatsOf } from "../../src/games/reading/read.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import { mines, Refusal, readPuzzles, ships } from "../../src/index.js";
import { FIELD, readOne } from "../support/games.js";
import { smallPuzzles } from "../support/oracles.js";

const write = (puzzle, name) =>
  formatsOf(puzzle.game === "ships" ? ships : mines)
    .find((format) => format.name === name)
    .write(puzzle);
const essence = ({ name, solution, difficulty, rating, ...rest }) => rest;
const LIST = readFileSync("fixtures/transcripts/puzzle1.txt", "utf8");
const POSITION = { game: "mines", name: "p", mines: 2, board: ["F100", "*211", "****"] };
const STARTED = { ...FIELD, start: [0, 4] };

const SAMPLES = [
  ...["json", "board", "list", "puzzlink", "boats"].map((name) => [name, STARTERS[0]]),
  ...["json", "board", "tatham", "discord"].map((name) => [name, STARTED]),
  ["grid", FIELD],
  ...["json", "board", "mine"].map((name) => [name, POSITION]),
];

describe("round trips", () => {
  const large = fc.record({
    size: fc.constantFrom("30x30", "21x4", "4x27"),
    fleet: fc.constantFrom("9,6,1", "4,3,2,1"),
  });
  const puzzles = fc.oneof(
    smallPuzzles(),
    large.map((order) => ships.setter.generate({ ...order, difficulty: "easy" }, "trip", 1)),
  );
  test.each(["json", "board", "puzzlink", "boats"])("Battleships through %s", (name) => {
    fc.assert(
      fc.property(puzzles, (puzzle) => void expect(essence(readOne(write(puzzle, name)))).toEqual(essence(puzzle))),
    );
  });

  const layouts = (widest, tallest) =>
    fc
      .tuple(fc.integer({ min: 2, max: widest }), fc.integer({ min: 1, max: tallest }), fc.nat())
      .map(([width, height, pick]) =>
        mines.setter.generate(
          { size: `${width}x${height}/${1 + (pick % (width * height - 1))}`, random: true },
          "trip",
          1,
        ),
      );
  test.each(["json", "board", "tatham", "grid", "mbf", "discord"])("Minesweeper through %s", (name) => {
    fc.assert(
      fc.property(name === "discord" ? layouts(13, 12) : layouts(45, 30), (puzzle) => {
        const { layout, start } = readOne(write(puzzle, name));
        expect({ layout, start }).toEqual({
          layout: puzzle.layout,
          start: ["grid", "mbf"].includes(name) ? undefined : puzzle.start,
        });
      }),
    );
  });

  test.each(["json", "board", "puzzlink", "boats"])("a batch through %s", (name) => {
    const entries = [...readPuzzles(Buffer.from(STARTERS.map((puzzle) => write(puzzle, name)).join("")))];
    expect(entries.map(({ puzzle }) => essence(puzzle))).toEqual(STARTERS.map(essence));
  });
});

const SAVED = {
  "as written": (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with CR": (text) => text.replaceAll("\n", "\r"),
  "with a byte-order mark": (text) => `\ufeff${text}`,
  "as UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "with blank lines": (text) => `\n \n${text.replaceAll("\n", "\n\n")}`,
  "with stray spaces and tabs": (text) => text.replaceAll(" ", " \t").replace(/^|$/gm, "\t "),
  "with no last line end": (text) => text.trimEnd(),
};

describe.each(SAMPLES)("%s (%#)", (name, puzzle) => {
  test.each(Object.keys(SAVED))("reads the same %s", (how) => {
    expect(essence(readOne(SAVED[how](write(puzzle, name))))).toEqual(essence(puzzle));
  });
});

test.each([
  ["in upper case", LIST.toUpperCase()],
  ["on one line", LIST.replaceAll("\n", " ")],
  ["in any order", "c,j a,j b,j\nf,k\nc,h c,g\na,l\ne,g e,h\na,g\n2\nf,k\na,h"],
  ["with spaces after commas", LIST.replaceAll(",", ", ")],
])("a list %s", (_, text) => {
  expect(readOne(text)).toMatchObject({ ...STARTERS[0], name: "puzzle" });
});

test.each([
  ["with no labels or spaces", "3 2 0 3 1 1\n?.???? 3\n?????? 1\n?????? 3\n?????? 0\n?????? 2\n????O? 1"],
  ["with the tallies at the bottom", "? . ? ? ? ? 3\n?????? 1\n?????? 3\n?????? 0\n?????? 2\n????o? 1\n3 2 0 3 1 1"],
  ["with tallies run together, and bars", "320311\n?.????|3\n??????|1\n??????|3\n??????|0\n??????|2\n????o?|1"],
  [
    "from a spreadsheet",
    "3,2,0,3,1,1,\n?,.,?,?,?,?,3\n?,?,?,?,?,?,1\n?,?,?,?,?,?,3\n?,?,?,?,?,?,0\n?,?,?,?,?,?,2\n?,?,?,?,o,?,1",
  ],
  [
    "from a web page, under a title",
    `# Sunday\n${write(STARTERS[0], "board").replaceAll(" ", "\u00a0").replaceAll("?", "·").replace("o", "●")}`,
  ],
  ["pasted with its prompt", `${write(STARTERS[0], "board").toUpperCase()}\nRow,column or (q)uit: `],
])("a magazine puzzle %s", (_, text) => {
  expect(essence(readOne(text))).toEqual(essence(STARTERS[0]));
});

test("a list of IDs may mix formats", () => {
  const text = write(STARTERS[0], "boats") + write(STARTERS[1], "puzzlink") + write(STARTED, "tatham");
  expect([...readPuzzles(Buffer.from(text))].map(({ puzzle }) => essence(puzzle))).toEqual(
    [STARTERS[0], STARTERS[1], STARTED].map(essence),
  );
});

test("indented JSON, with fields of its own", () => {
  expect(readOne(JSON.stringify({ ...STARTERS[0], notes: [{ by: "x" }, { by: "y" }] }, null, 2))).toEqual(STARTERS[0]);
});

test("an unmasked Mines ID, and one with a mine count", () => {
  expect(readOne("4x2n2:1,0,u81")).toMatchObject({ layout: ["*...", "...*"], start: [0, 1] });
});

test.each([
  [LIST.replace("a,l", "b,h"), 2, "the ship at b,h touches the one at a,g"],
  [LIST.replace("b,j c,j", "b,j b,k"), 6, "the ship at a,j bends or has a gap"],
  [LIST.replace("e,g e,h", "e,g"), 5, "one too many of length 1"],
  [LIST.replace("a,l\n", ""), 6, "the fleet is 3 2 2 1 1 1, but the ships listed have lengths 1, 1, 2, 2 and 3"],
  [LIST.replace("a,l", "a,m"), 2, '"a,m" is off the board'],
  [LIST.replace("\n2\n", "\n3\n"), 7, "the number of given cells is 3, but the file lists 2 cells"],
  ["*..\n\n..\n", 3, "the row has 2 cells where 3 are expected"],
  ["*..\n.x.\n", 2, 'has "X"'],
  ["1 1 1 1\n? ? ? ? 1\n? ? ? 1\n", 3, "row b has 3 cells where 4 are expected"],
  ['{\n"game":"mines",\n"layout":["*."],\n"start":[0,0]\n}', 4, 'the "start" cell is a mine'],
  ['{\n"game":"mines"\n"layout":[]}', 3, "not valid JSON"],
  [JSON.stringify({ ...STARTERS[0], rows: [3, 1, 3, 0, 1, 2] }), 1, "row e has 2 ship cells, but its tally is 1"],
  ["9x9:5,1,m76d2", 1, "4 hex digits where 21 are expected"],
  ["https://puzz.link/p?battleship/31/6/0//c", 1, "the limit is 1x1 to 30x30"],
  ["999999x999999f9:1,1,1,", 1, "the limit is 1x1 to 30x30"],
  ["\n\nhello", 3, "does not begin a puzzle"],
  ["", 1, "empty"],
  ["1 1 1 1\n# ? ? ? 1\n", 2, 'has "#"'],
  ["1 1 1 1\n- - - - 1\n", 2, 'has "-"'],
  ["1 ".repeat(3_000_000), 1, "the limit for a line"],
])("a fault is named with its line: %#", (text, line, message) => {
  expect(readOne(text)).toMatchObject({ line, message: expect.stringContaining(message) });
});

test.each([
  ["list", { ...STARTERS[0], rows: [null, 1, 3, 0, 2, 1] }, "cannot hide a tally"],
  ["grid", POSITION, "a position does not say"],
  ["mine", FIELD, "would lose where the mines are"],
  ["mine", { ...POSITION, mines: undefined }, "needs the number of mines"],
  ["boats", { ...STARTERS[0], fleet: [10, 1] }, "no ship longer than 9"],
])("%s refuses what it cannot hold", (name, puzzle, message) => {
  expect(() => write(puzzle, name)).toThrow(message);
});

test("any input gives a puzzle or one clear error", () => {
  const written = [...SAMPLES, ["mbf", FIELD]].map(([name, puzzle]) =>
    Buffer.from(write(puzzle, name)).toString("latin1"),
  );
  const shared = readdirSync("fixtures/boards").filter((file) => file.endsWith(".txt"));
  const samples = [...written, ...shared.map((file) => readFileSync(`fixtures/boards/${file}`, "latin1"))];
  const scraps = fc.oneof(
    fc.string({ maxLength: 3, unit: "binary-ascii" }),
    fc.constantFrom("\n", "-1", "999999999999", "null", "[]", "{}", "1e999", "/", ",", "\xff"),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(400)), fc.nat(12), scraps), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
      const text = changes.reduce(
        (now, [at, cut, scrap]) =>
          now.slice(0, at % (now.length + 1)) + scrap + now.slice((at % (now.length + 1)) + cut),
        sample,
      );
      for (const entry of readPuzzles(Buffer.from(text, "latin1"))) {
        if (entry instanceof Refusal) {
          expect(entry.line).toBeGreaterThan(0);
          expect(entry.message).not.toMatch(/undefined|NaN|\n/);
        } else expect(essence(readOne(write(entry.puzzle, "json")))).toEqual(essence(entry.puzzle));
      }
    }),
    { numRuns: 4000 },
  );
});
