import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { carryOut, glyphRows, mines, viewOf } from "../../../src/index.js";
import { after, FIELD, startOf } from "../../support/games.js";

const [uncover, flag, chord] = ["uncover", "flag", "chord"].map((type) => (cell) => ({ type, cell }));
const rows = (play) => glyphRows(viewOf(play));
const refusalOf = (play, intent) => carryOut(play, [intent], 0).refused?.message;
const small = startOf({ ...FIELD, layout: ["*..", "...", "..."] });

test("the spread leaves flags alone, and a flagged cell cannot be uncovered", () => {
  const play = after(small, flag(2), uncover(8));
  expect(rows(play)).toEqual(["*1F", "110", "000"]);
  expect(refusalOf(play, { command: uncover(2) })).toBe("A3 is flagged. Remove the flag first.");
});

test("an uncovered cell takes no flag, and an unknown command does nothing", () => {
  expect(refusalOf(after(small, uncover(4)), { command: flag(4) })).toBe("B2 is already uncovered.");
  expect(refusalOf(small, { command: { type: "nonsense", cell: 4 } })).toBe('There is no command "nonsense".');
});

test("a chord needs exactly as many flags as its number", () => {
  const play = after(small, uncover(4));
  expect(refusalOf(play, { command: chord(4) })).toBe("B2 shows 1, but has 0 flags around it.");
  expect(refusalOf(after(play, flag(0), flag(1)), { command: chord(4) })).toBe(
    "B2 shows 1, but has 2 flags around it.",
  );
  expect(after(play, flag(0), chord(4)).status).toBe("won");
  expect(rows(after(play, flag(1), chord(4)))).toEqual(["XE0", "110", "000"]);
});

test("a win needs every mine flagged and every other cell uncovered", () => {
  expect(after(small, uncover(8)).status).toBe("playing");
  expect(after(small, flag(0)).status).toBe("playing");
  expect(after(small, flag(2), uncover(8), flag(0)).status).toBe("playing");
  expect(after(small, uncover(8), { type: "flag-rest" }).status).toBe("won");
  expect(refusalOf(small, { command: { type: "flag-rest" } })).toBe("There are still safe cells to uncover.");
});

test("one uncover spreads over the largest board, and undoes as one move", () => {
  const layout = range(255).map((row) => (row === 0 ? "*" : "").padEnd(255, "."));
  const play = after(startOf({ ...FIELD, layout }), uncover(65_024));
  expect(play.board.census["*"]).toBe(1);
  expect(carryOut(play, [{ fact: { type: "undone" } }], 0).play.board.census["*"]).toBe(65_025);
});

test("undo stops after the uncover that lays the mines", () => {
  const play = after(startOf(mines.setter.deal({}, "seed")), flag(0), uncover(40));
  expect(play.board.cells[40]).toBe("0");
  expect(refusalOf(play, { fact: { type: "undone" } })).toBe("There is nothing to undo.");
});

test("with more mines than fit outside the first move's neighbours, that move is still safe", () => {
  for (const cell of range(9))
    expect(after(startOf(mines.setter.deal({ size: "3x3/7", random: true }, "seed")), uncover(cell)).status).toBe(
      "playing",
    );
});

test.each([
  ["9x9/81", "a 9x9 board takes 1 to 80 mines, not 81"],
  ["256x2/1", "the limit is 1x1 to 255x255"],
  ["2x2/1", "--random"],
  ["huge", "WIDTHxHEIGHT/MINES"],
])("the size %s is refused", (size, message) => {
  expect(() => mines.setter.deal({ size }, "seed")).toThrow(message);
});
