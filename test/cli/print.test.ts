import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { appraiseAll } from "../../src/cli/commands/files/appraising.js";
import { englishWords } from "../../src/cli/commands/files/print.js";
import { PUZZLES } from "../../src/cli/print/figures.js";
import { layOut } from "../../src/cli/print/layout.js";
import { runsOf, wordsOf } from "../../src/cli/print/scripts.js";
import { illustrator as minesIllustrator } from "../../src/games/mines/look/print.js";
import { illustrator as shipsIllustrator } from "../../src/games/ships/look/print.js";
import { mines, ships } from "../../src/index.js";
import { sandbox } from "../support/cli.js";
import { never } from "../support/games.js";

const AREA = { width: 500, height: 700 };
const CAPTION = { width: 60, height: 19 };

const figuresOf = (sides) =>
  sides.map(([width, height]) => ({
    kind: `${width}x${height}`,
    drawings: [{ width, height, shapes: [] }],
    caption: CAPTION,
  }));

const countsOf = (count, sides, plan = PUZZLES) =>
  layOut(figuresOf(Array(count).fill(sides)), AREA, plan).map((page) => page.length);

test("figures keep their order, stay on the page, never overlap, and leave room to write", () => {
  const side = fc.constantFrom([6, 7], [9, 11], [11, 13], [20, 16], [31, 34], [3, 30]);
  const isApart = (a, b) => a === b || a[2] <= b[0] || b[2] <= a[0] || a[3] <= b[1] || b[3] <= a[1];
  const isOnPage = (box) => box[0] > -0.1 && box[1] > -0.1 && box[2] < AREA.width + 0.1 && box[3] < AREA.height + 0.1;
  const check = (sides) => {
    const figures = figuresOf(sides);
    const pages = layOut(figures, AREA, PUZZLES);
    expect(pages.flat().map(({ figure }) => figures.indexOf(figure))).toEqual([...figures.keys()]);
    for (const page of pages) {
      const boxes = page.map(({ x, y, drawing, cell }) => [
        x,
        y - CAPTION.height,
        x + Math.max(drawing.width * cell, CAPTION.width),
        y + drawing.height * cell,
      ]);
      expect(boxes.every((a) => isOnPage(a) && boxes.every((b) => isApart(a, b)))).toBe(true);
      expect(page.length === 1 || page.every(({ cell }) => cell >= PUZZLES.leastCell)).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(side, { minLength: 1, maxLength: 30 }), check), { numRuns: 60, seed: 1 });
});

test.each([1, 2, 3, 5, 6, 12])("%i to a page fills every page", (perPage) => {
  expect(countsOf(3 * perPage, [11, 13], { ...PUZZLES, perPage })).toEqual([perPage, perPage, perPage]);
});

test("small puzzles fill a page, the last page is not left bare, and a single puzzle is large and centred", () => {
  expect([countsOf(18, [7, 9]), countsOf(12, [7, 9])]).toEqual([
    [9, 9],
    [6, 6],
  ]);
  const [[{ x, cell }]] = layOut(figuresOf([[9, 11]]), AREA, PUZZLES);
  expect(9 * cell).toBeGreaterThan(0.7 * AREA.width);
  expect(2 * x + 9 * cell).toBeCloseTo(AREA.width);
});

test("a line breaks between words, also where a script has no spaces, and never before a closing sign", () => {
  expect(wordsOf("one two, three")).toEqual(["one ", "two, ", "three"]);
  expect(wordsOf("船は（海）です。")).toEqual(["船", "は（海）", "です。"]);
});

test("a line that runs leftwards keeps its numbers and its Latin words the right way round", () => {
  const runs = (line) => runsOf(line, true, () => "font").map(({ text }) => text);
  expect(runs("אב (12) Big Ben!")).toEqual(["!", "Big Ben", " (", "12", "אב )"]);
});

test("docs/words.json is the English of a booklet", async () => {
  expect(JSON.parse(readFileSync("docs/words.json", "utf8"))).toEqual(await englishWords([ships, mines]));
});

test.each([
  [(text) => text.replace('"contents"', '"content"'), 'line 7: "content" is not a known key; "contents" is missing'],
  [(text) => text.replace(/"water": .*/, ""), '"games.ships.key.water" is missing'],
  [(text) => text.replace("{first}", "{from}"), 'line 9: "puzzles" has "{from}", and can fill in {first} and {last}'],
  [(text) => text.replace('"Easy"', "1"), 'line 12: "levels.easy" must be text'],
  [(text) => text.replace('"Contents",', '"Contents"'), "line 8: this is not valid JSON"],
])("a fault in --words is named, and nothing is written (%#)", (spoil, message) => {
  const { run, write, cwd } = sandbox();
  write("words.json", spoil(readFileSync("docs/words.json", "utf8")));
  const { status, stderr } = run(["convert", "puzzle1.txt", "--words", "words.json", "--out", "a.pdf"]);
  expect([status, stderr, existsSync(join(cwd, "a.pdf"))]).toEqual([1, expect.stringContaining(message), false]);
});

test("an SVG shows the answer only when asked, and its labels are those of the hints", () => {
  const { run } = sandbox();
  const svg = (...options) => run(["convert", "puzzle1.txt", "--format", "svg", ...options]).stdout;
  const labelsIn = (text) => [...text.matchAll(/"normal">(\w+)</g)].map(([, label]) => label).join("");
  const [puzzle, answer] = [svg(), svg("--answers", "only", "--labels")];
  expect([labelsIn(puzzle), labelsIn(answer)]).toEqual(["", "abcdefGHIJKL"]);
  // Each has a ruling, a frame and ten ship cells, which the puzzle shows as its fleet. It has two givens too.
  expect([puzzle, answer].map((text) => text.match(/<path/g).length)).toEqual([14, 12]);
});

test("a site numbers puzzles as a booklet does, and one that cannot be printed shifts no number", () => {
  const { json, run, read, write } = sandbox();
  const [hard, easy] = json(["generate", "ships", "--size", "8x8", "--difficulty", "hard,easy", "--seed", "1"]);
  const layout = { game: "mines", name: "layout", layout: ["*.."] };
  const pencil = minesIllustrator.example.puzzle;
  const puzzles = [layout, { ...hard, name: "hard", difficulty: "easy" }, pencil, { ...easy, name: "easy" }];
  write("all.json", puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
  const namesOf = (...options) => {
    run(["web", "--out", "site", "all.json", ...options]);
    return JSON.parse(read("site/collection.json")).map((link) => link.split("/").at(-1));
  };
  expect(namesOf()).toEqual(["easy", "hard", "example", "layout"]);
  expect(namesOf("--keep-order")).toEqual(["hard", "example", "easy", "layout"]);
});

test("a puzzle of a game that has no illustrator is set apart, with the reason", async () => {
  const { puzzle } = shipsIllustrator.example;
  const found = [{ ...ships, illustrator: undefined }, ships].map((game) => ({ game, puzzle, source: "a", line: 1 }));
  const { printable, others } = await appraiseAll(found, 1);
  expect(printable).toMatchObject([{ puzzle: { name: "example-2" } }]);
  expect(others).toMatchObject([{ puzzle: { name: "example" }, refusal: expect.any(Error) }]);
});

test("a puzzle whose link is too long for a QR code is named in a warning", () => {
  const { run, write } = sandbox();
  write("long.json", JSON.stringify({ ...shipsIllustrator.example.puzzle, name: "long" }));
  const { stderr } = run(["convert", "long.json", "--site", `https://e.example/${"a".repeat(520)}`, "--out", "a.pdf"]);
  expect(stderr).toMatch(/^Warning: puzzle 1, "long", gets no QR code, as its link has 5\d\d characters/);
});

test.each([
  [ships, shipsIllustrator],
  [mines, minesIllustrator],
])("the example on the title page has just the answer shown (%#)", (game, { example }) => {
  expect(game.workbench.appraise(example.puzzle, never)).toMatchObject({
    solutions: "one",
    solution: example.solution,
  });
});
