import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { LEVELS } from "../../../src/games/contract/technique.js";
import { explain } from "../../../src/games/mines/coach/explain.js";
import { glyphRows, mines, parseLog, viewOf } from "../../../src/index.js";
import { after, ask, logOf, never, startOf } from "../../support/games.js";
import { around } from "../../support/oracles.js";

/** How many layouts fit, up to two, by plain backtracking. */
function layoutsOf(width, cells, count) {
  const near = cells.map((_, cell) => around(width, cells.length / width, cell));
  const isMine = [];
  const canBeMet = (number) => {
    const found = near[number].filter((cell) => isMine[cell]).length;
    const open = near[number].filter((cell) => cell >= isMine.length && cells[cell] === "*").length;
    return cells[number] === "*" || (found <= cells[number] && found + open >= cells[number]);
  };
  function fill(left) {
    const cell = isMine.length;
    if (cell === cells.length || left < 0) return Number(left === 0);
    let ways = 0;
    for (const mine of cells[cell] === "*" ? [0, 1] : [0]) {
      isMine.push(mine);
      if (ways < 2 && near[cell].every(canBeMet)) ways += fill(left - mine);
      isMine.pop();
    }
    return Math.min(ways, 2);
  }
  return fill(count);
}

test.each(LEVELS)("at %s, a pencil puzzle has one layout and no needless number, and is of its level", (difficulty) => {
  for (const index of range(2)) {
    const puzzle = mines.setter.generate({ pencil: true, size: "6x6", difficulty }, "pencil", index);
    const cells = [...puzzle.board.join("")];
    expect(layoutsOf(6, cells, puzzle.mines)).toBe(1);
    for (const cell of range(36).filter((each) => cells[each] !== "*"))
      expect(layoutsOf(6, cells.with(cell, "*"), puzzle.mines)).toBe(2);
    const { steps, rating } = explain(puzzle, never);
    const levels = steps.map(({ rule }) => mines.coach.techniques.find(({ name }) => name === rule).level);
    expect([LEVELS.findLast((level) => levels.includes(level)), rating]).toEqual([difficulty, puzzle.rating]);
  }
});

const POSITION = { game: "mines", name: "paper", mines: 2, board: ["*2*", "1*F", "0**"] };
const PAPER = mines.prepare({ ...POSITION, board: ["*2*", "1**", "0*0"] }, never);
const [uncover, flag] = ["uncover", "flag"].map((type) => (cell) => ({ type, cell }));

test("marks reveal nothing, replace each other, and come off again", () => {
  const play = after(startOf(PAPER), uncover(0), uncover(4), flag(5), uncover(5), flag(7), flag(7));
  expect([play.status, ...glyphRows(viewOf(play))]).toEqual(["playing", "S2*", "1SS", "0*0"]);
});

test("it is won when the flags are the mines, and lost when a full grid is wrong", () => {
  expect(after(startOf(PAPER), flag(0), flag(2)).status).toBe("won");
  const lost = after(startOf(PAPER), flag(0), flag(5), ...[2, 4, 7].map(uncover));
  expect([lost.status, ...glyphRows(viewOf(lost))]).toEqual(["lost", "F2M", "1SE", "0S0"]);
});

test("the hints put a wrong mark right, and then solve it", () => {
  let play = startOf(mines.setter.deal({ pencil: true, size: "6x6", difficulty: "expert" }, "hints"));
  play = after(play, uncover(play.board.numbers.indexOf("X")));
  expect(ask(play, "hint").text).toMatch(/^The safe mark on \w+ is wrong\./);
  for (let hints = 0; play.status === "playing" && hints < 36; hints++)
    play = after(play, ...ask(play, "hint").commands);
  expect(play.status).toBe("won");
});

test("a position with several layouts, or none, cannot be played", () => {
  expect(() => mines.prepare(POSITION, never)).toThrow("A3 may or may not be one");
  expect(() => mines.prepare({ ...POSITION, mines: 0 }, never)).toThrow("impossible");
});

test("a log opens only if its solution fits its board", () => {
  const read = (puzzle) => () => parseLog(`${JSON.stringify(logOf(puzzle).started)}\n`);
  expect(read(PAPER)).not.toThrow();
  expect(read({ ...PAPER, solution: ["*..", "..*", "..."] })).toThrow("does not fit");
});
