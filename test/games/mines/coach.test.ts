import { expect, test } from "vitest";
import { positionView } from "../../../src/games/mines/rules/puzzle.js";
import { mines, ships } from "../../../src/index.js";
import { never } from "../../support/games.js";

const ask = (aid, count, board) =>
  mines.coach.advise(aid, { view: positionView({ mines: count, board }), changedAt: new Map(), deadline: never });
const hintAt = (count, ...board) => ask("hint", count, board);

test.each([
  [1, ["*1", "11"], "The 1 at A2 needs 1 mine, with just 1 cell left for it, so A1 is a mine."],
  [1, ["F1*", "11*"], "The 1 at A2 already has its mine at A1, so A3 and B3 are safe."],
  [
    2,
    ["11*", "***", "***"],
    "1-1 pattern. The 1 at A1 needs 1 mine, among B1 and B2. The 1 at A2 needs 1 mine, and gets it from those cells, so A3 and B3 are safe.",
  ],
  [
    1,
    ["1**", "***"],
    "Mine count. The 1 at A1 needs 1 mine, among A2, B1 and B2. That takes the last mine on the board. So A3 and B3 are safe.",
  ],
  [
    1,
    ["1*", "**"],
    "Nothing can be proved. The best guess is A2, with a risk of 33.3%: it is either safe or part of a 50/50 that nothing can ever settle, so waiting cannot help.",
  ],
])("with %i mines, %j gives the simplest proof", (count, board, text) => {
  expect(hintAt(count, ...board).text).toBe(text);
});

test.each([
  ["1-2", ["*****", "12221"], 3],
  ["1-2-1", ["*****", "11211"], 2],
  ["1-2-2-1", ["******", "112211"], 2],
  ["hole", ["***", "*1*", "*1*"], 1],
  ["chain", ["*******", "*1*4*1*", "*******", "*******"], 6],
  ["fifty-fifty", ["**", "11"], 1],
])("a %s is called by its name", (technique, board, count) => {
  expect(hintAt(count, ...board).technique).toBe(technique);
});

test("a hint comes in stages: where to look, the reason link by link, and the move", () => {
  const { nudge, frames, commands } = hintAt(6, "*******", "*1*4*1*", "*******", "*******");
  expect(nudge).toEqual({ text: "Chain: look around B4.", lit: expect.arrayContaining([8, 10, 12]) });
  expect(frames.map(({ ghosts }) => ghosts.length)).toEqual([0, 0, 2, 7, 12]);
  expect(frames[2].text).toMatch(/^The 4 at B4 needs 4 mines\. .* so A4 and C4 are mines\.$/);
  expect(commands.slice(0, 2)).toEqual([3, 17].map((cell) => ({ type: "flag", cell })));
});

test("of two steps that are as easy, the hint takes the one that leads further", () => {
  // A1 and A5 are both mines, but only A5 fills another number.
  expect(hintAt(2, "*101*1*").cells).toEqual([4]);
});

test("a provably wrong flag comes before anything else", () => {
  expect(hintAt(1, "*1F", "11*")).toMatchObject({
    text: expect.stringMatching(/^The flag on A3 is wrong\. The 1 at .* A1 is a mine\./),
    commands: [{ type: "flag", cell: 2 }],
  });
});

test("a flag is not taken for a mine", () => {
  expect(hintAt(1, "1F", "**").text).toMatch(/^Nothing can be proved/);
});

test("no technique shares its name with one of Battleships", () => {
  const names = [mines, ships].flatMap(({ coach }) => coach.techniques.map(({ name }) => name));
  expect(new Set(names).size).toBe(names.length);
});

test("with no count of mines, what the numbers prove is still given", () => {
  expect(hintAt(undefined, "11*", "***", "***").technique).toBe("1-1");
  expect(hintAt(undefined, "1**", "***").text).toMatch(/odds need the count of mines\.$/);
  expect(ask("odds", undefined, ["*1*", "11*"]).text).toBe(
    "There are no odds: odds need the count of mines. Still, A1 is a mine, and A3 and B3 are safe.",
  );
});
