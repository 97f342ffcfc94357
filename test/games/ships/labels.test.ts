import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { cellName, cellNames, lineLabels, parseCell, parseLine } from "../../../src/games/ships/rules/labels.js";

test.each(["bI", "b,i", "B,I", "b, i", "bi", "b i", "i,b"])("%s is row b, column i", (text) => {
  expect(parseCell({ width: 6, height: 6 }, text)).toBe(8);
});

test.each(["a,b", "g,h", "a,m", "a,g,h", "", "1,2"])("%j is no cell", (text) => {
  expect(parseCell({ width: 6, height: 6 }, text)).toBeUndefined();
});

test("labels skip q and go on with aa", () => {
  const size = { width: 30, height: 30 };
  expect(lineLabels(size).slice(14, 28).join(" ")).toBe("o p r s t u v w x y z aa ab ac");
});

test.each([
  [30, 30],
  [15, 15],
  [30, 4],
])("on %ix%i every cell's name reads back, and is no line", (width, height) => {
  const size = { width, height };
  const names = range(width * height).map((cell) => cellName(size, cell));
  expect(names.map((name) => parseCell(size, name))).toEqual(range(width * height));
  expect(names.filter((name) => parseLine(size, name) !== undefined)).toEqual([]);
});

test.each([
  [[8], "bI"],
  [[3, 1, 2], "aH-aJ"],
  [[0, 6, 12, 15], "aG-cG and cJ"],
  [[4, 5, 6, 20], "aK-aL, bG and dI"],
])("the cells %j are %s", (cells, names) => {
  expect(cellNames({ width: 6, height: 6 }, cells)).toBe(names);
});
