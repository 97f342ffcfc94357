import { expect, test } from "vitest";
import { positionView } from "../../../src/games/mines/rules/puzzle.js";
import { autoplayMines, mines, viewOf } from "../../../src/index.js";
import { after, FIELD, never, startOf } from "../../support/games.js";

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

test("a needless guess is shown the simplest safe cell, though a harder one is nearer", () => {
  expect(weigh(4, ["11****0", "*******", "*******"], uncovered(7))).toMatchObject({
    verdict: "needless-guess",
    technique: "all-found",
    text: "B1 had a risk of 50%, but A6 was safe. The 0 at A7 has no mine around it, so A6, B6 and B7 are safe.",
  });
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

test("every uncover of the solver on a hard board is proved, one of them by a chain", () => {
  const puzzle = mines.setter.generate({ difficulty: "hard" }, "judged", 1);
  let play = startOf(puzzle);
  const judge = mines.coach.judge(viewOf(play));
  const judgements = autoplayMines(puzzle, never)
    .commands()
    .filter(({ type }) => type === "uncover")
    .flatMap((command) => {
      if (play.board.cells[command.cell] !== "*") return [];
      const judgement = judge.weigh(viewOf(play), uncovered(command.cell), never);
      play = after(play, command);
      return [judgement];
    });
  expect([...new Set(judgements.map(({ verdict }) => verdict))]).toEqual(["proved"]);
  expect(judgements.map(({ technique }) => technique).join()).toMatch(/corner|chain/);
});
