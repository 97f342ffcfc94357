import fc from "fast-check";
import { expect, test } from "vitest";
import { after, ask, startOf, TWO_WAYS_SOLVED } from "../../support/games.js";
import { shipSolutions, smallPuzzles } from "../../support/oracles.js";

const mark = (cell, mark) => ({ type: "mark", cells: [cell], mark });

test("the first hint is the easiest that settles most, in the board's labels", () => {
  const play = after(startOf(), mark(24, "ship"), mark(25, "ship"), { type: "fill", line: 3 });
  expect(ask(play, "hint")).toMatchObject({
    text: "Row f already has its 1 ship cell, so the rest is water.",
    cells: [30, 31, 32, 33, 35],
    basis: [34],
    technique: "tally",
    nudge: { text: "Counting a line: look at row f.", lines: [5] },
  });
});

test("a hint and a check both name the step that went wrong", () => {
  const play = after(startOf(), mark(0, "ship"), mark(6, "ship"), mark(3, "ship"), mark(6, "ship"));
  for (const aid of ["hint", "check"])
    expect(ask(play, aid).text).toBe("The marks cannot be completed. They went wrong at step 2: bG cannot be ship.");
});

const scribbles = fc.array(fc.tuple(fc.nat(24), fc.constantFrom("ship", "water", "water")), { maxLength: 5 });
const scribbled = (puzzle, marks) => after(startOf(puzzle), ...marks.map(([cell, value]) => mark(cell, value)));

test("check agrees with brute force, however many solutions there are", () => {
  fc.assert(
    fc.property(smallPuzzles(), scribbles, (puzzle, marks) => {
      const play = scribbled(puzzle, marks);
      expect(ask(play, "check").text.startsWith("So far")).toBe(shipSolutions(puzzle, play.board.cells).length > 0);
    }),
    { numRuns: 100 },
  );
});

test("following the hints wins from any marks, and never fills a filled cell", () => {
  fc.assert(
    fc.property(smallPuzzles(), scribbles, (puzzle, marks) => {
      let play = scribbled(puzzle, marks);
      fc.pre(play.status === "playing");
      for (let hints = 0; play.status === "playing" && hints < 60; hints++) {
        const { commands } = ask(play, "hint");
        for (const { cells, mark } of commands)
          for (const cell of cells) expect(play.board.cells[cell] === "?").toBe(mark !== "unknown");
        play = after(play, ...commands);
      }
      expect(play.status).toBe("won");
    }),
    { numRuns: 50 },
  );
});

test("any solution wins, even where the file names another", () => {
  const puzzle = TWO_WAYS_SOLVED;
  const fills = [0, 1, 2].map((line) => ({ type: "fill", line }));
  expect(after(startOf(puzzle), mark(2, "ship"), mark(6, "ship"), ...fills).status).toBe("won");
  expect(after(startOf(puzzle), mark(0, "ship"), mark(6, "ship"), ...fills).status).toBe("lost");
});

test("cycling the last cell does not lose the game on the way to ship", () => {
  const puzzle = {
    game: "ships",
    name: "one",
    fleet: [1],
    rows: [1],
    columns: [1, 0],
    givens: ["?."],
    solution: ["o."],
  };
  expect(after(startOf(puzzle), { type: "cycle", cell: 0 }).status).toBe("won");
});

test("a hint on a wrong mark points at it, and says why it cannot stand", () => {
  const { nudge, frames, details } = ask(after(startOf(), mark(18, "ship")), "hint");
  expect(nudge).toEqual({ text: "One of the marks is wrong." });
  expect(frames).toMatchObject([{ clash: [18] }, { lines: [3] }]);
  expect(details).toEqual(["Row d has a tally of 0, so it is all water."]);
});
