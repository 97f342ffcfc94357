import fc from "fast-check";
import { expect, test } from "vitest";
import { diagonal } from "../../../src/games/ships/solver/board/deductions.js";
import { Reasoner } from "../../../src/games/ships/solver/board/reasoner.js";
import { LADDER, nextStep } from "../../../src/games/ships/techniques/index.js";
import { tell } from "../../../src/games/ships/techniques/telling.js";
import { explainShips, mines, ships } from "../../../src/index.js";
import { never } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

const shared = (solutions, cells, isShip) =>
  cells.filter((cell) => solutions.every((rows) => (rows.join("")[cell] !== ".") === isShip));

test("each technique, on its own, settles only what brute force does", () => {
  const seen = new Set();
  fc.assert(
    fc.property(smallPuzzles(), fc.uniqueArray(fc.nat(24), { maxLength: 14 }), (puzzle, known) => {
      const answer = puzzle.solution.join("").replace(/[^.]/g, "S");
      const cells = [...puzzle.givens.join("")].map((glyph, cell) =>
        glyph === "?" && known.includes(cell) ? answer[cell] : glyph,
      );
      const solutions = shipSolutions(puzzle, cells);
      const reasoner = Reasoner.of(puzzle, cells);
      for (const technique of LADDER.flat()) {
        if (technique.level === "medium")
          for (let row = 1; row <= reasoner.board.height; row++) diagonal(reasoner.board, reasoner.fleet, row);
        const step = nextStep({ reasoner, deadline: never }, [[technique]]);
        if (!step) continue;
        seen.add(technique.name);
        expect(step.ship.length + step.water.length).toBeGreaterThan(0);
        expect([shared(solutions, step.ship, true), shared(solutions, step.water, false)]).toEqual([
          step.ship,
          step.water,
        ]);
      }
    }),
    { numRuns: 100 },
  );
  expect([...seen].sort()).toEqual(ships.coach.techniques.map(({ name }) => name).sort());
});

test("an explanation settles just the cells that all solutions share", () => {
  fc.assert(
    fc.property(smallPuzzles(), (puzzle) => {
      const solutions = shipSolutions(puzzle);
      const open = [...puzzle.givens.join("")].flatMap((glyph, cell) => (glyph === "?" ? [cell] : []));
      const { steps, difficulty } = explainShips(puzzle, never);
      const settled = (kind) => steps.flatMap((step) => step[kind]).sort((a, b) => a - b);
      expect([settled("ship"), settled("water")]).toEqual([
        shared(solutions, open, true),
        shared(solutions, open, false),
      ]);
      expect(difficulty !== undefined).toBe(solutions.length === 1);
    }),
    { numRuns: 100 },
  );
});

test("no two techniques share a name, in either game", () => {
  const names = [...ships.coach.techniques, ...mines.coach.techniques].map(({ name }) => name);
  expect(new Set(names).size).toBe(names.length);
});

/** It has one solution, which takes cases within cases to reach. */
const TANGLED = {
  fleet: [4, 3, 3, 2, 2, 1, 1, 1],
  rows: [2, 3, 0, 2, 2, 3, 2, 3],
  columns: [2, 2, 1, 5, 0, 2, 3, 2],
  givens: ["????????", "????????", "????????", "????????", "????????", "????????", "????????", "????????"],
};

test("an argument has a frame for each link, and a way that fails ends in a clash", () => {
  const reasoner = Reasoner.of(TANGLED);
  const used = new Set();
  for (let step = nextStep({ reasoner, deadline: never }); step; step = nextStep({ reasoner, deadline: never })) {
    const before = reasoner.board.glyphs();
    const { frames } = tell(reasoner, step);
    expect(reasoner.board.glyphs()).toEqual(before);
    // The last frame of an argument only draws the result.
    expect(step.links).toBeGreaterThanOrEqual(frames.length - 1);
    for (const frame of frames.slice(0, Math.max(frames.length - 1, 1))) {
      if (/that fails/i.test(frame.text)) expect(frame.clash.length + frame.lines.length).toBeGreaterThan(0);
      expect(frame.ghosts.filter(([cell]) => before[cell] !== "?")).toEqual([]);
    }
    const result = [...step.ship.map((cell) => [cell, "S"]), ...step.water.map((cell) => [cell, "."])];
    expect(new Map(frames.at(-1).ghosts)).toEqual(new Map(result));
    for (const [cell, glyph] of result) reasoner.board.enter(cell, glyph);
    used.add(step.technique.name);
  }
  expect(reasoner.board.countUnknown()).toBe(0);
  expect([...used]).toEqual(expect.arrayContaining(["what-if", "cases"]));
});

test("an explanation cites the step that ruled a way out, and does not argue it again", () => {
  const { steps } = explainShips(TANGLED, never);
  const citations = steps.flatMap(({ details }, index) =>
    [...details.join("\n").matchAll(/[:;] ([^:;(\n]*) \(step (\d+)\)/g)].map(([, way, at]) => ({
      way,
      at,
      index,
    })),
  );
  expect(citations).not.toEqual([]);
  for (const { way, at, index } of citations) {
    expect(Number(at)).toBeLessThanOrEqual(index);
    expect(steps[at - 1].details.join("\n")).toContain(way.match(/[a-z][A-Z]/)[0]);
  }
});
