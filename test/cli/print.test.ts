import fc from "fast-check";
import { expect, test } from "vitest";
import { divisionFor, layOut } from "../../src/cli/print/layout.js";
import { PUZZLES } from "../../src/cli/print/plans.js";
import { illustrator as minesIllustrator } from "../../src/games/mines/look/print.js";
import { illustrator as shipsIllustrator } from "../../src/games/ships/look/print.js";
import { mines, ships } from "../../src/index.js";
import { never } from "../support/games.js";

const AREA = { width: 500, height: 750 };

const figuresOf = (sides, headings = 4) =>
  sides.map(([width, height], index) => ({
    kind: `${width}x${height}`,
    drawings: [{ width, height, shapes: [] }],
    heading: `level ${Math.floor((index * headings) / sides.length)}`,
  }));

test("figures keep their order, stay on the page, never overlap, and have one scale to a size", () => {
  const sides = fc.array(fc.constantFrom([6, 7], [9, 11], [11, 13], [20, 16], [31, 34], [3, 30]), {
    minLength: 1,
    maxLength: 40,
  });
  fc.assert(
    fc.property(sides, (all) => {
      const figures = figuresOf(all);
      const pages = layOut(figures, AREA, PUZZLES);
      const slots = pages.flat();
      expect(slots.map(({ index }) => index)).toEqual(all.map((_, index) => index));
      expect(new Set(slots.map(({ index, cell }) => `${figures[index].kind} ${cell}`)).size).toBe(
        new Set(all.map(String)).size,
      );
      expect(slots.flatMap(({ heading }) => heading ?? [])).toEqual([
        ...new Set(figures.map(({ heading }) => heading)),
      ]);
      for (const page of pages) {
        const boxes = page.map(({ x, y, drawing, cell }) => [
          x,
          y,
          x + drawing.width * cell,
          y + PUZZLES.captionBand + drawing.height * cell,
        ]);
        const isApart = (a, b) => a === b || a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
        expect(
          boxes.every((a) => a[2] < AREA.width + 0.1 && a[3] < AREA.height + 0.1 && boxes.every((b) => isApart(a, b))),
        ).toBe(true);
      }
    }),
    { numRuns: 60 },
  );
});

test.each([1, 2, 3, 4, 5, 6, 9, 12])("%i to a page fills every page", (count) => {
  const figures = figuresOf(Array(3 * count).fill([11, 13]), 1);
  const plan = { ...PUZZLES, divisions: [divisionFor(count, figures, AREA, PUZZLES)], mostPerPage: count };
  expect(layOut(figures, AREA, plan).map((page) => page.length)).toEqual([count, count, count]);
});

test.each([
  [ships, shipsIllustrator],
  [mines, minesIllustrator],
])("the example on the title page has just the answer shown (%#)", (game, { example }) => {
  expect(game.workbench.appraise(example.puzzle, never)).toMatchObject({
    solutions: "one",
    solution: example.solution,
  });
});
