import fc from "fast-check";
import { expect, test } from "vitest";
import { occasionOf, techniquesOf, toPractise } from "../../src/events/projections/review-techniques.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import { carryOut, mines, playOf, review, viewOf } from "../../src/index.js";
import { after, FIELD, logOf, never, startOf, TWO_WAYS_SOLVED } from "../support/games.js";
import { around, mineLayouts } from "../support/oracles.js";

const FACTS = {
  undo: { type: "undone" },
  bookmark: { type: "bookmarked" },
  check: { type: "helped", aid: "check" },
  waste: { type: "wasted", click: "double", cell: 4 },
  giveUp: { type: "gave-up" },
};

/** Each move takes longer than the one before, so none is taken back at once. */
const reviewOf = (puzzle, ...commands) => reviewAt((index) => 1000 * (index + 1) ** 2 + 1000 * index, puzzle, commands);

function reviewAt(timeOf, puzzle, commands) {
  const log = logOf(puzzle);
  const intents = commands.map((command) =>
    typeof command === "string" ? { fact: FACTS[command] } : command.command ? command : { command },
  );
  const events = carryOut(playOf(log), intents, 0).events.map((event, index) => ({
    ...event,
    ms: timeOf(index),
  }));
  const judging = review({ ...log, events }, () => never);
  const moves = [];
  let next = judging.next();
  for (; !next.done; next = judging.next()) moves.push(next.value);
  return { moves, summary: next.value, verdicts: moves.map(({ step, verdict }) => `${step} ${verdict}`) };
}

const uncover = (cell) => ({ type: "uncover", cell });
const mark = (cell, value) => ({ type: "mark", cells: [cell], mark: value });

test("Minesweeper moves get each of the four verdicts", () => {
  const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];
  const { moves, summary, verdicts } = reviewOf(
    { ...FIELD, layout },
    uncover(0),
    uncover(34),
    uncover(14),
    { type: "flag", cell: 2 },
    uncover(12),
  );
  expect(verdicts).toEqual(["1 forced-guess", "2 needless-guess", "3 proved", "5 blunder"]);
  expect(moves[0]).toMatchObject({ risk: expect.closeTo(3 / 36), leastRisk: expect.closeTo(3 / 36) });
  expect(moves[1].text).toMatch(/but C3 was safe\. Corner\./);
  expect(moves[3]).toMatchObject({ risk: 1, text: expect.stringContaining("C1 is a mine") });
  expect(summary).toMatchObject({ status: "lost", losingStep: 5, keySteps: [5, 2], hints: 0 });
  expect(summary.longestThinks).toEqual([
    { step: 5, ms: 10_000 },
    { step: 4, ms: 8000 },
    { step: 3, ms: 6000 },
  ]);
});

test("the risk of each uncover and chord is what brute force gives", () => {
  const commands = fc.array(
    fc.record({ type: fc.constantFrom("uncover", "flag", "chord", "chord"), cell: fc.nat(11) }),
    { minLength: 12, maxLength: 30 },
  );
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 3 }), commands, (mined, all) => {
      const layout = [0, 4, 8].map((first) =>
        [0, 1, 2, 3].map((column) => (mined.includes(first + column) ? "*" : ".")).join(""),
      );
      let play = startOf({ ...FIELD, layout });
      const [played, expected] = [[], []];
      for (const command of all) {
        const [view, next] = [viewOf(play), after(play, command)];
        const isFatalUncover = command.type === "uncover" && mined.includes(command.cell) && played.length < 4;
        if (
          next.steps === play.steps ||
          isFatalUncover ||
          (command.type === "flag" && /\d/.test(view.cells[command.cell]))
        )
          continue;
        const targets =
          command.type === "chord"
            ? around(4, 3, command.cell).filter((cell) => view.cells[cell] === "*")
            : [command.cell];
        const fitting = mineLayouts(view);
        const risk = fitting.filter((each) => targets.some((cell) => each.includes(cell))).length / fitting.length;
        const isRefuted = view.cells[command.cell] === "*" && risk === 0;
        if (command.type === "flag" && isRefuted) expected.push(1);
        if (command.type !== "flag") expected.push(risk % 1 === 0 ? risk : expect.closeTo(risk, 9));
        played.push(command);
        play = next;
      }
      expect(reviewOf({ ...FIELD, layout }, ...played).moves.map(({ risk }) => risk)).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test("a chord on a flag that is provably wrong is a blunder, though each of its cells might be safe", () => {
  const puzzle = { ...FIELD, layout: ["....", "..*.", "..*."] };
  const { moves } = reviewOf(
    puzzle,
    uncover(1),
    uncover(5),
    uncover(7),
    { type: "flag", cell: 0 },
    { type: "chord", cell: 1 },
  );
  expect(moves.at(-1)).toMatchObject({ verdict: "blunder", risk: 1 });
});

const figuresOf = (...played) =>
  Object.fromEntries(reviewOf(...played).summary.figures.map(({ key, value }) => [key, value]));

test("3BV and its rates run from the first open cell until the last, and a start cell is a click", () => {
  const field = { ...FIELD, layout: [".*..."] };
  expect(figuresOf(field, uncover(4), uncover(0), { type: "flag-rest" })).toMatchObject({
    "3bv": 2,
    "3bvPerSecond": 0.5,
    efficiency: 1,
  });
  expect(figuresOf(field, uncover(4), { type: "flag", cell: 1 }, uncover(0))).toMatchObject({ efficiency: 0.67 });
  expect(figuresOf({ ...field, start: [0, 4] }, uncover(0), { type: "flag-rest" })).toMatchObject({ efficiency: 1 });
});

test("a line of play that is taken back to its bookmark is one trial", () => {
  const wrong = [6, 7, 8].map((cell) => mark(cell, "ship"));
  const { verdicts, summary } = reviewOf(STARTERS[0], "bookmark", ...wrong, "undo", "undo", "undo", {
    type: "fill",
    line: 3,
  });
  expect(verdicts).toEqual(["1 trial", "7 proved"]);
  expect(summary).toMatchObject({ trials: 1, verdicts: { blunder: 0 } });
});

test("a Battleships game is lost at the first blunder that was left standing", () => {
  const ships = [0, 3, 5, 9, 12, 15, 24, 25].map((cell) => mark(cell, "ship"));
  const fills = [2, 0, 1, 3, 4, 5].map((line) => ({ type: "fill", line }));
  const { moves, summary } = reviewOf(STARTERS[0], mark(18, "ship"), "undo", ...ships, ...fills);
  expect(moves.filter(({ verdict }) => verdict !== "proved").map(({ step, verdict }) => `${step} ${verdict}`)).toEqual([
    "1 blunder",
    "11 blunder",
  ]);
  expect(moves[0].text).toBe("Row d has a tally of 0, so it is all water.");
  expect(summary).toMatchObject({ status: "lost", losingStep: 11 });
});

test("with several solutions a mark is a forced guess, whether or not the obvious water is marked", () => {
  const puzzle = TWO_WAYS_SOLVED;
  const fills = [1, 4].map((line) => ({ type: "fill", line }));
  expect(reviewOf(puzzle, mark(2, "ship")).moves).toMatchObject([
    { verdict: "forced-guess", risk: 0.5, leastRisk: 0.5 },
  ]);
  expect(reviewOf(puzzle, ...fills, mark(2, "ship"), mark(6, "ship")).verdicts).toEqual([
    "1 proved",
    "2 proved",
    "3 forced-guess",
    "4 proved",
  ]);
});

test("cycling through water on the way to ship is no blunder", () => {
  expect(reviewOf(STARTERS[0], { type: "cycle", cell: 0 }, { type: "cycle", cell: 0 }).verdicts).toEqual(["2 proved"]);
});

const BEGINNER = {
  game: "mines",
  name: "beginner",
  layout: [
    ".......*.",
    "...**...*",
    "....*....",
    "..*......",
    ".......*.",
    "......*..",
    ".........",
    ".*.*.....",
    ".........",
  ],
  start: [4, 4],
};
const WRONG_FLAG = { type: "flag", cell: 3 };

test("a wrong flag that played no part does not take the blame for a loss", () => {
  const { summary, verdicts } = reviewOf(BEGINNER, WRONG_FLAG, uncover(51));
  expect([verdicts, summary.losingStep]).toEqual([["1 blunder", "2 blunder"], 2]);
});

test("a player is not taken to know why their own wrong flag was wrong", () => {
  const [alone, afterFlag] = [[], [WRONG_FLAG, WRONG_FLAG]].map(
    (moves) => reviewOf(BEGINNER, ...moves, uncover(21)).moves,
  );
  expect(afterFlag).toEqual([expect.objectContaining({ verdict: "blunder" }), { ...alone[0], step: 3 }]);
});

const quickly = (puzzle, ...commands) => reviewAt((index) => 400 * index, puzzle, commands);

test("a mark that is taken back at once is a slip, unless it stood for a while or help pointed it out", () => {
  const slipped = quickly(BEGINNER, WRONG_FLAG, WRONG_FLAG);
  expect(slipped.summary).toMatchObject({ slips: 1, verdicts: { blunder: 0 }, keySteps: [], techniques: [] });
  expect(reviewOf(BEGINNER, WRONG_FLAG, WRONG_FLAG).verdicts).toEqual(["1 blunder"]);
  expect(quickly(STARTERS[0], mark(18, "ship"), "check", "undo").verdicts).toEqual(["1 blunder"]);
  const drag = [18, 19, 20, 21, 22].map((cell) => ({ command: mark(cell, "ship"), joined: cell > 18 }));
  expect(quickly(STARTERS[0], ...drag, "undo").summary).toMatchObject({ slips: 5, keySteps: [] });
});

test("an uncover that is taken back at once has still been seen, and is no slip", () => {
  const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];
  expect(quickly({ ...FIELD, layout }, uncover(0), uncover(34), "undo").verdicts[1]).toBe("2 needless-guess");
});

test("the last water is neither judged nor credited, but a wrong move in its place is judged", () => {
  const { solution, givens } = STARTERS[0];
  const open = [...solution.join("")].flatMap((glyph, cell) => (givens.join("")[cell] === "?" ? [[cell, glyph]] : []));
  const ships = open.flatMap(([cell, glyph]) => (glyph === "." ? [] : mark(cell, "ship")));
  const water = open.flatMap(([cell, glyph]) => (glyph === "." ? mark(cell, "water") : []));
  const { moves, summary } = reviewOf(STARTERS[0], ...ships, ...water);
  expect([summary.status, moves.length, summary.longestThinks[0].step]).toEqual(["won", ships.length, ships.length]);
  const spoiled = reviewOf(STARTERS[0], ...ships, { ...water[0], mark: "ship" });
  expect(spoiled.verdicts.at(-1)).toBe(`${ships.length + 1} blunder`);
});

test("the wasted clicks are listed with their places", () => {
  const { summary } = reviewOf({ ...FIELD, layout: [".*..."] }, uncover(4), "waste", uncover(0), "waste");
  expect(summary.wastedClicks).toEqual([{ step: 1, click: "double", cell: 4 }]);
});

const SIZE = { width: 30, height: 16 };
const proved = (technique, ms = 500, times = 1) =>
  Array(times).fill(occasionOf(SIZE, { cell: 0 }, { verdict: "proved", technique }, ms));
const overlooked = (technique, cell = 31) =>
  occasionOf(SIZE, { cell: 0 }, { verdict: "needless-guess", technique, cells: [cell] }, 500);
const hinted = (technique) => occasionOf(SIZE, { cell: 0 }, { verdict: "proved", technique, hinted: true }, 500);

test.each([
  ["no fault and no pause", [], null],
  ["a pattern missed beside the move", [overlooked("1-2")], "1-2"],
  ["a pattern missed across the board", [overlooked("1-2", 200)], null],
  ["a pattern that a hint gave", [hinted("1-2")], "1-2"],
  ["a pattern missed once and often used", [overlooked("1-2"), ...proved("1-2", 500, 9)], null],
  ["an easy rule missed once", [overlooked("all-mines")], null],
  ["an easy rule missed twice", [overlooked("all-mines"), overlooked("all-mines")], "all-mines"],
  ["an easy rule missed twice and used all game", [overlooked("all-found"), overlooked("all-found")], null],
  ["one long pause", proved("hole", 60_000), null],
  ["a pattern that is slow to see", proved("hole", 9000, 2), "hole"],
  ["long pauses before easy moves", proved("all-mines", 9000, 3), null],
])("the advice after %s", (_, occasions, advice) => {
  expect(toPractise(mines, techniquesOf(mines, [...proved("all-found", 500, 20), ...occasions]))).toBe(advice);
});
