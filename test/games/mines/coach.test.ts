import { expect, test } from "vitest";
import { positionView } from "../../../src/games/mines/puzzle.js";
import { mines } from "../../../src/index.js";
import { never } from "../../support/games.js";

const hintAt = (count, ...board) =>
  mines.coach.advise("hint", { view: positionView({ mines: count, board }), changedAt: new Map(), deadline: never });

test.each([
  [1, ["*1", "11"], "The 1 at A2 needs 1 mine and has just 1 covered cell left, so A1 is a mine."],
  [1, ["F1*", "11*"], "The 1 at A2 already has its mine at A1, so A3 and B3 are safe."],
  [
    2,
    ["11*", "***", "***"],
    "The 1 at A1 needs 1 mine among B1 and B2. That is all that the 1 at A2 needs too, so A3 and B3 are safe.",
  ],
  [1, ["1**", "***"], "1 mine is still to be found. In every way to place exactly that many, A3 and B3 are safe."],
  [
    1,
    ["1*", "**"],
    "Nothing can be proved. The best guess is A2, with a risk of 33.3%: nothing will ever tell it from the cell beside it.",
  ],
])("with %i mines, %j gives the simplest proof", (count, board, text) => {
  expect(hintAt(count, ...board).text).toBe(text);
});

test("a small group is named with just the numbers that it needs", () => {
  // The 1s can give the 4 only two mines between them, though neither shows that alone.
  expect(hintAt(6, "*******", "*1*4*1*", "*******", "*******", "1******").text).toMatch(
    /^Take the 1 at B2, the 4 at B4 and the 1 at B6 together\. .* A4 and C4 are mines/,
  );
});

test("a provably wrong flag comes before anything else", () => {
  expect(hintAt(1, "*1F", "11*")).toMatchObject({
    text: expect.stringMatching(/^The flag on A3 is wrong\./),
    commands: [{ type: "flag", cell: 2 }],
  });
});

test("a flag is not taken for a mine", () => {
  expect(hintAt(1, "1F", "**").text).toMatch(/^Nothing can be proved/);
});
