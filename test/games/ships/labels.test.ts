import { expect, test } from "vitest";
import { range } from "../../../src/games/common/lists.js";
import { cellName, cellNames, lineLabels, parseCell } from "../../../src/games/ships/rules/labels.js";

test.each(["b,i", "B,I", "b, i", "bi", "b i", "i,b"])("%s is row b, column i", (text) => {
  expect(parseCell({ width: 6, height: 6 }, text)).toBe(8);
});

test.each(["a,b", "g,h", "a,m", "a,g,h", "", "1,2"])("%j is no cell", (text) => {
  expect(parseCell({ width: 6, height: 6 }, text)).toBeUndefined();
});

test("labels skip q and go on with aa, and every cell's name reads back", () => {
  const size = { width: 30, height: 30 };
  expect(lineLabels(size).slice(14, 28).join(" ")).toBe("o p r s t u v w x y z aa ab ac");
  expect(range(900).map((cell) => parseCell(size, cellName(size, cell)))).toEqual(range(900));
});

test.each([
  [[8], "b,i"],
  [[3, 1, 2], "a,h-a,j"],
  [[0, 6, 12, 15], "a,g-c,g and c,j"],
  [[4, 5, 6, 20], "a,k-a,l, b,g and d,i"],
])("the cells %j are %s", (cells, names) => {
  expect(cellNames({ width: 6, height: 6 }, cells)).toBe(names);
});
