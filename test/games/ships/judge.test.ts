import fc from "fast-check";
import { expect, test } from "vitest";
import { explainShips, ships } from "../../../src/index.js";
import { never } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

const viewOf = ({ fleet, rows, columns, givens }, cells) => ({
  width: columns.length,
  height: rows.length,
  ...{ fleet, rows, columns, givens, cells },
});

/** The judgement on each move, given as its mark and its cells. */
function judged(puzzle, ...moves) {
  const cells = [...puzzle.givens.join("")];
  const judge = ships.coach.judge(viewOf(puzzle, [...cells]));
  return moves.map(([mark, ...marked]) => {
    const judgement = judge.weigh(viewOf(puzzle, [...cells]), { type: "marked", cells: marked, mark }, never);
    for (const cell of marked) cells[cell] = { ship: "S", water: ".", unknown: "?" }[mark];
    return judgement;
  });
}

const PUZZLE = {
  fleet: [3, 2, 2, 1, 1, 1],
  rows: [3, 1, 3, 0, 2, 1],
  columns: [3, 2, 0, 3, 1, 1],
  givens: ["?.????", "??????", "??????", "??????", "??????", "????o?"],
};

test("a filled column is explained by that column", () => {
  const [, fill] = judged(PUZZLE, ["water", 32], ["water", 2, 8, 14, 20, 26]);
  expect(fill).toMatchObject({
    verdict: "proved",
    technique: "tally",
    text: "Column i has a tally of 0, so it is all water.",
  });
});

test("a move that needs two reasons gets both", () => {
  expect(judged(PUZZLE, ["water", 2, 18])[0].text).toMatch(/^Row d has a tally of 0.* Column i has a tally of 0/);
});

test("obvious water counts as known, though it is not marked", () => {
  expect(judged(PUZZLE, ["ship", 24])[0]).toMatchObject({
    verdict: "proved",
    text: expect.stringMatching(/Row e needs 2 ship cells and has just 2 unknown cells/),
  });
});

test("a blind first mark that is right is a needless guess, and the easiest step is named", () => {
  const puzzle = ships.setter.generate({ difficulty: "hard" }, "test", 1);
  const { ship } = explainShips(puzzle, never).steps.findLast((step) => step.ship.length > 0);
  expect(judged(puzzle, ["ship", ship[0]])[0]).toMatchObject({
    verdict: "needless-guess",
    risk: 0,
    technique: expect.any(String),
    text: expect.stringMatching(
      /^It is right, but no short argument proves it yet\. Another move could be proved\. \w/,
    ),
  });
});

test("the steps of an explanation are proved, also when marked a cell at a time", () => {
  const puzzle = ships.setter.generate({ size: "8x8", difficulty: "expert" }, "test", 1);
  const moves = explainShips(puzzle, never).steps.flatMap(({ ship, water }) => [
    ...ship.map((cell) => ["ship", cell]),
    ...water.map((cell) => ["water", cell]),
  ]);
  const judgements = judged(puzzle, ...moves);
  expect(judgements.filter(({ verdict }) => verdict !== "proved")).toEqual([]);
  expect(judgements.map(({ technique }) => technique)).toContain("what-if");
});

/** Its explanation leaves out a step that a later, longer one makes needless. */
const DETOUR = {
  fleet: [4, 3, 3, 2, 2, 1, 1, 1],
  rows: [4, 2, 1, 2, 2, 2, 4, 0],
  columns: [0, 4, 2, 3, 2, 1, 1, 4],
  givens: Array(8).fill("????????"),
};

test("the steps of an explanation are proved, also where it passes over an easier one", () => {
  const moves = explainShips(DETOUR, never).steps.flatMap(({ ship, water }) => [
    ["ship", ...ship],
    ["water", ...water],
  ]);
  const judgements = judged(DETOUR, ...moves.filter((move) => move.length > 1));
  expect(new Set(judgements.map(({ verdict }) => verdict))).toEqual(new Set(["proved"]));
});

test("what only follows from a wrong mark is no new blunder, and a fresh mistake still is", () => {
  const judgements = judged(PUZZLE, ["ship", 6], ["water", 9], ["water", 13], ["ship", 20]);
  expect(judgements.map(({ verdict }) => verdict)).toEqual(["blunder", "follow-on", "follow-on", "blunder"]);
  expect(judgements[1].text).toMatch(
    /^It follows from an earlier wrong mark, at bG\. Row b already has its 1 ship cell/,
  );
});

test("a first mark is a blunder just when no solution has it, and is proved only if all do", () => {
  fc.assert(
    fc.property(smallPuzzles(), fc.nat(24), fc.constantFrom("ship", "water"), (puzzle, cell, mark) => {
      fc.pre(puzzle.givens.join("")[cell] === "?");
      const solutions = shipSolutions(puzzle);
      const kept = solutions.filter((rows) => (rows.join("")[cell] === ".") === (mark === "water"));
      const [{ verdict, risk, technique }] = judged(puzzle, [mark, cell]);
      expect(verdict === "blunder").toBe(kept.length === 0);
      expect(risk).toBeCloseTo(1 - kept.length / solutions.length);
      expect(technique === undefined).toBe(verdict === "forced-guess");
    }),
    { numRuns: 80 },
  );
});

const EXPERT = {
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  rows: [4, 1, 5, 0, 1, 2, 4, 3],
  columns: [3, 1, 3, 2, 2, 3, 3, 3],
  givens: ["????????", "????????", "???<???o", ...Array(5).fill("????????")],
};

test("a wrong mark that only cases refute is answered with the easy step that was on offer", () => {
  const [{ verdict, technique, details }] = judged(EXPERT, ["ship", 0]);
  expect([verdict, technique, details]).toEqual(["blunder", "given-shape", undefined]);
});

test("a follow-on names only the wrong marks that its reason uses", () => {
  const { verdict, text } = judged(EXPERT, ["ship", 35], ["water", 34], ["water", 51]).at(-1);
  expect([verdict, text]).toEqual(["follow-on", expect.stringContaining("wrong mark, at eL. Column l")]);
});

test("the drill of a mistake asks about its cell, or one nearby", () => {
  const puzzle = ships.setter.generate({ size: "8x8", difficulty: "medium" }, "test", 1);
  const [givens, solution] = [puzzle.givens.join(""), puzzle.solution.join("")];
  const distances = [...givens.matchAll(/\?/g)].map(({ index: cell }) => {
    const move = { type: "marked", cells: [cell], mark: solution[cell] === "." ? "ship" : "water" };
    const { cells, position } = ships.tutor.drillAt(viewOf(puzzle, [...givens]), never, move);
    expect(position.givens.join("")[cell]).toBe("?");
    const distance = (other) => Math.max(Math.abs((other >> 3) - (cell >> 3)), Math.abs((other % 8) - (cell % 8)));
    return Math.min(...cells.map((each) => distance(each.cell)));
  });
  expect(distances.filter((distance) => distance === 0).length / distances.length).toBeGreaterThan(0.8);
  expect(Math.max(...distances)).toBeLessThanOrEqual(2);
});
