import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { topOf } from "../../../src/events/store/stack.js";
import { groupBy, range } from "../../../src/games/common/lists.js";
import { pick, seeded, shuffle } from "../../../src/games/common/random.js";
import { positionView } from "../../../src/games/mines/rules/puzzle.js";
import { autoplayMines, explainMines, glyphRows, mines, parseLog, review, viewOf } from "../../../src/index.js";
import { after, FIELD, never, startOf } from "../../support/games.js";
import { around, mineLayouts, mineRisks } from "../../support/oracles.js";

const weigh = (count, board, move, pencil) => {
  const view = { ...positionView({ mines: count, board }), pencil };
  return mines.coach.judge(view).weigh(view, move, never);
};
const uncovered = (cell) => ({ type: "uncovered", cell });

test("a proved move is named for the hardest technique that it rests on", () => {
  expect(weigh(1, ["*1*", "11*"], uncovered(2))).toEqual({
    verdict: "proved",
    risk: 0,
    technique: "all-found",
    text: "The 1 at A2 already has its mine at A1, so A3 and B3 are safe.",
  });
  expect(weigh(2, ["11*", "***", "***"], uncovered(2))).toMatchObject({ verdict: "proved", technique: "1-1" });
});

test("a flag is judged only if the numbers refute it", () => {
  const flag = (cell) => weigh(2, ["11*", "***", "***"], { type: "flagged", cells: [cell] });
  expect(flag(2)).toMatchObject({ verdict: "blunder", text: expect.stringMatching(/^The flag on A3 is wrong\. 1-1/) });
  expect(flag(3)).toBeUndefined();
});

test("a needless guess is shown the safe cell nearest to it, though a simpler one is further off", () => {
  const board = ["11****0", "*******", "*******"];
  expect(weigh(4, board, uncovered(7))).toMatchObject({ verdict: "needless-guess", technique: "1-1", cells: [2, 9] });
  expect(weigh(4, board, uncovered(20))).toMatchObject({ verdict: "needless-guess", technique: "all-found" });
});

test("a sealed 50/50 is forced, though other cells are safe", () => {
  const log = parseLog(readFileSync("fixtures/inputs/sealed-pair.jsonl", "utf8"));
  expect([...review(log, () => never)].at(-1)).toMatchObject({
    verdict: "forced-guess",
    text: "B1 had a risk of 50%, and no safe move could ever have told you more.",
  });
});

/** Whether a cell's risk is ever different after uncovering cells that are safe in all the layouts still possible. */
function isEverInformed({ width, height }, layouts, cell) {
  const riskIn = (some) => some.filter((layout) => layout.includes(cell)).length / some.length;
  const near = range(width * height).map((each) => around(width, height, each));
  function changes(some) {
    const safe = range(width * height).filter((each) => some.every((layout) => !layout.includes(each)));
    const shown = (layout) => `${safe.map((each) => near[each].filter((other) => layout.includes(other)).length)}`;
    const parts = [...groupBy(some, shown).values()];
    return riskIn(some) !== riskIn(layouts) || (parts.length > 1 && parts.some(changes));
  }
  return changes(layouts);
}

test("with a safe cell on offer, a guess is forced just when no safe move could ever inform it", () => {
  const random = seeded("informed");
  const met = { "forced-guess": 0, "needless-guess": 0 };
  while (met["forced-guess"] < 40) {
    const [width, height] = pick(
      [
        [7, 2],
        [5, 3],
        [4, 4],
      ],
      random,
    );
    const mined = shuffle(range(width * height), random).slice(0, 2 + random(3));
    const number = (cell) => around(width, height, cell).filter((other) => mined.includes(other)).length;
    const cells = range(width * height).map((cell) => (mined.includes(cell) || random(2) ? "*" : `${number(cell)}`));
    const view = positionView({ mines: mined.length, board: glyphRows({ cells, width }) });
    const [layouts, risks] = [mineLayouts(view), mineRisks(view)];
    for (const cell of risks.includes(0) ? range(cells.length).filter((each) => risks[each] % 1) : []) {
      const { verdict } = mines.coach.judge(view).weigh(view, uncovered(cell), never);
      expect(verdict, `${cells.join("")} ${cell}`).toBe(
        isEverInformed(view, layouts, cell) ? "needless-guess" : "forced-guess",
      );
      met[verdict]++;
    }
  }
  expect(met["needless-guess"]).toBeGreaterThan(40);
});

test("a sealed pair is forced however much of a large board is left", () => {
  const board = range(16).map((row) => (["**F2", "13F2", "0111"][row] ?? "").padEnd(30, "*"));
  const verdicts = [0, 479].map((cell) => weigh(99, board, uncovered(cell)).verdict);
  expect(verdicts).toEqual(["forced-guess", "needless-guess"]);
});

test("a right mark that only a long argument reaches is luck, until the marks before it are made", () => {
  const flagLast = (row) => weigh(6, [row], { type: "flagged", cells: [23] }, true);
  expect(flagLast("0*1*1*1*1*1*1*1*1*1*1*1*")).toMatchObject({ verdict: "needless-guess", risk: 0 });
  expect(flagLast("0*1F1*1F1*1F1*1F1*1*1*1*").verdict).toBe("proved");
});

test("on paper, a mark that follows from a wrong one is no new blunder", () => {
  expect(weigh(1, ["0*1*"], { type: "cleared", cells: [3] }, true).verdict).toBe("blunder");
  expect(weigh(1, ["0F1*"], { type: "cleared", cells: [3] }, true).verdict).toBe("follow-on");
});

test("a mark that replaces a right one is judged like any other", () => {
  expect(weigh(1, ["0S1*"], { type: "flagged", cells: [1] }, true).text).toMatch(/^The flag on A2 is wrong\. The 0/);
});

test("a flag that an old log puts on an uncovered cell is not judged", () => {
  expect(weigh(1, ["01*"], { type: "flagged", cells: [0] })).toBeUndefined();
});

test("after an undo, the judge forgets what the move showed", () => {
  const start = startOf({ ...FIELD, layout: ["*.......*"], start: [0, 1] });
  const judge = mines.coach.judge(viewOf(start));
  const verdictOn = (play, cell) => judge.weigh(viewOf(play), uncovered(cell), never).verdict;
  const opened = after(start, { type: "uncover", cell: 4 });
  const verdicts = [verdictOn(start, 4), verdictOn(opened, 0), verdictOn(start, 0)];
  expect(verdicts).toEqual(["forced-guess", "blunder", "forced-guess"]);
});

/** The verdicts on some commands, less those on cells that a spread has opened first. */
function verdictsOn(puzzle, commands) {
  let play = startOf(puzzle);
  const judge = mines.coach.judge(viewOf(play));
  return commands.flatMap((command) => {
    const view = viewOf(play);
    if (view.cells[command.cell] !== "*") return [];
    play = after(play, command);
    return judge.weigh(view, topOf(play.done).move, never)?.verdict ?? [];
  });
}

test("the solver's own play of an expert board is proved throughout", () => {
  const puzzle = mines.setter.generate({ size: "intermediate", difficulty: "expert" }, "judged", 1);
  expect([...new Set(verdictsOn(puzzle, autoplayMines(puzzle, never).commands()))]).toEqual(["proved"]);
});

test("on paper, marking every cell of a long step is no guess, though the first mark opens easier steps", () => {
  const puzzle = mines.setter.deal({ pencil: true, difficulty: "expert" }, "f13");
  const cells = explainMines(puzzle, never).steps.flatMap((step) => step.cells);
  const commands = cells.map(({ cell, value }) => ({ type: value === "mine" ? "flag" : "uncover", cell }));
  expect([...new Set(verdictsOn(puzzle, commands))]).toEqual(["proved"]);
});
