import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { parseCell } from "../../../src/games/ships/rules/labels.js";
import { diagonal } from "../../../src/games/ships/solver/board/deductions.js";
import { take } from "../../../src/games/ships/solver/board/known.js";
import { Reasoner } from "../../../src/games/ships/solver/board/reasoner.js";
import { argue } from "../../../src/games/ships/techniques/argument.js";
import { LADDER, nextStep } from "../../../src/games/ships/techniques/index.js";
import { tell } from "../../../src/games/ships/techniques/telling.js";
import { explainShips, ships } from "../../../src/index.js";
import { after, ask, never, startOf } from "../../support/games.js";
import { smallPuzzles } from "../../support/oracles.js";
import { readThrough } from "../../support/reader.js";

const input = (name) => JSON.parse(readFileSync(`fixtures/inputs/${name}.json`, "utf8"));

const PLACE = /\b[a-z]+[A-Z]+(?:-[a-z]+[A-Z]+)?/g;

/** Checks each link of a step, and its words, and returns the kinds of its statements. */
function check(puzzle, reasoner, step) {
  const { board } = reasoner;
  const { links } = argue(reasoner, step);
  readThrough(puzzle, board.glyphs(), links, step);
  const { text, details, frames } = tell(reasoner, step);
  const cellsNamed = (words) => (words.match(/[a-z]+[A-Z]+/g) ?? []).map((name) => parseCell(board, name));
  const whole = [text, ...details].join(" ");
  const faults = [
    /highlighted|as drawn/.test(whole) && whole,
    ...[whole, ...frames.map((frame) => frame.text)].map(
      (words) =>
        (/undefined|NaN| [ ,.]/.test(words.replace(/(\.) +/g, "$1 ")) || cellsNamed(words).includes(undefined)) &&
        words,
    ),
    ...frames.map(
      (frame) =>
        (frame.text.match(PLACE)?.length > 3 || (/highlighted/.test(frame.text) && frame.lit.length === 0)) &&
        frame.text,
    ),
  ];
  expect(faults.filter(Boolean)).toEqual([]);
  return links.map(({ kind }) => kind);
}

function checkHints(puzzle) {
  const reasoner = Reasoner.of(puzzle);
  const kinds = [];
  for (let step = nextStep({ reasoner, deadline: never }); step; step = nextStep({ reasoner, deadline: never })) {
    kinds.push(...check(puzzle, reasoner, step));
    take(reasoner.board, step);
  }
  return kinds;
}

test("every link of every technique is true, and the links lead to the result", () => {
  fc.assert(
    fc.property(smallPuzzles(), fc.uniqueArray(fc.nat(24), { maxLength: 14 }), (puzzle, known) => {
      const answer = puzzle.solution.join("").replace(/[^.]/g, "S");
      const cells = [...puzzle.givens.join("")].map((glyph, cell) =>
        glyph === "?" && known.includes(cell) ? answer[cell] : glyph,
      );
      const reasoner = Reasoner.of(puzzle, cells);
      for (const technique of LADDER.flat()) {
        if (technique.level === "medium")
          for (let row = 1; row <= reasoner.board.height; row++) diagonal(reasoner.board, reasoner.fleet, row);
        const step = nextStep({ reasoner, deadline: never }, [[technique]]);
        if (step) check(puzzle, reasoner, step);
      }
    }),
    { numRuns: 60 },
  );
});

/** It takes cases within cases. */
const TANGLED = {
  fleet: [4, 3, 3, 2, 2, 1, 1, 1],
  rows: [2, 3, 0, 2, 2, 3, 2, 3],
  columns: [2, 2, 1, 5, 0, 2, 3, 2],
  givens: Array(8).fill("????????"),
};

test("so is every link of the hints through expert puzzles", () => {
  const puzzles = range(8).map((index) => ships.setter.generate({ size: "8x8", difficulty: "expert" }, "words", index));
  expect([TANGLED, input("four-as-three"), ...puzzles].flatMap(checkHints)).toEqual(
    expect.arrayContaining(["places", "growths", "fillings", "last-cells", "untried", "only-place", "fleet-count"]),
  );
});

test("the reader refuses a reason that leaves out an obstacle, and an argument that leaves out a way", () => {
  const puzzle = input("four-as-three");
  const reasoner = Reasoner.of(puzzle);
  const next = () => nextStep({ reasoner, deadline: never });
  while (next().technique.name !== "common-ground") take(reasoner.board, next());
  const { links } = argue(reasoner, next());
  const read = (changed) => () => readThrough(puzzle, reasoner.board.glyphs(), changed, next());
  const unhindered = { ...links[0], facts: { ...links[0].facts, obstacles: { overfilled: [], others: [] } } };
  expect(read(links.with(0, unhindered))).toThrow("the stretches");
  expect(
    read(
      links.toSpliced(
        links.findLastIndex(({ role }) => role),
        1,
      ),
    ),
  ).toThrow("untrue");
});

test("a ship that full lines keep out is said to be kept out by them", () => {
  expect(explainShips(input("untrue-reason"), never).steps[4].details[0]).toContain("would overfill row a or row b");
});

test("a supposed 4-ship is not counted as a 3-ship", () => {
  let play = startOf(input("four-as-three"));
  for (const _ of range(14)) play = after(play, ...ask(play, "hint").commands);
  const { frames } = ask(after(play, { type: "mark", cells: [26], mark: "water" }), "hint");
  const tried = frames.findIndex(({ text }) => text.startsWith("Try the 4-ship within eO-iO"));
  expect(frames[tried + 1].text).toMatch(/^That fails: .* only at iR-iT .* only one 3-ship fits/);
});
