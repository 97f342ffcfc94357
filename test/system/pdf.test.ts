import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { inflateSync } from "node:zlib";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";
import { TWO_WAYS } from "../support/games.js";

const poppler = (cwd, tool, ...args) => execFileSync(tool, args, { cwd, encoding: "utf8" });

const pagesOf = (cwd, name) => poppler(cwd, "pdftotext", "-raw", name, "-").split("\f").slice(0, -1);

const squeezed = (text) => text.replace(/\s/g, "");

test.each([
  ["a4", "A4"],
  ["letter", "letter"],
])("a booklet on %s has a title page, headings, every puzzle in order of rating, and the answers", (paper, size) => {
  const { run, json, cwd } = sandbox();
  const order = [
    "generate",
    "ships",
    "--count",
    "24",
    "--size",
    "8x8,10x10",
    "--difficulty",
    "hard,easy,medium",
    "--seed",
    "print",
  ];
  expect(run([...order, "--paper", paper, "--title", "Winter", "--out", "sheets.pdf"])).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(poppler(cwd, "pdfinfo", "sheets.pdf")).toContain(`(${size})`);
  expect(poppler(cwd, "pdffonts", "sheets.pdf")).not.toMatch(/Helvetica/);

  const [front, ...pages] = pagesOf(cwd, "sheets.pdf");
  expect(front).toMatch(/^Winter\nBattleships · 24 puzzles · 8x8, 10x10[\s\S]*never touch/);
  for (const [index, page] of pages.entries()) expect(squeezed(page)).toMatch(new RegExp(`Winter${index + 2}$`));
  const pageOf = (heading) => pages.findIndex((page) => page.split("\n")[0].includes(heading)) + 2;
  expect(front).toContain(`Medium puzzles 9 to 16 ${pageOf("Medium")}\n`);
  expect(front).toContain(`Answers ${pageOf("Answers")}`);

  const [puzzles, ...answers] = squeezed(pages.join("")).toLowerCase().split("answers");
  const sorted = json(order).sort((a, b) => a.rating - b.rating);
  for (const [index, { difficulty, rows, columns }] of sorted.entries())
    for (const text of [puzzles, answers.join("")])
      expect(text).toContain(`${index + 1}${difficulty}${columns.join("")}${rows.join("")}`);
});

test("--per-page sets how many share a page, and says when that leaves no room to write", () => {
  const { run, cwd } = sandbox();
  const order = ["generate", "ships", "--count", "14", "--difficulty", "easy", "--answers", "none", "--out", "a.pdf"];
  expect(run([...order, "--per-page", "6"]).stderr).toBe("");
  expect(pagesOf(cwd, "a.pdf").flatMap((page) => page.match(/^\d+ Easy/gm)?.length ?? [])).toEqual([6, 6, 2]);
  expect(run([...order, "--per-page", "24"]).stderr).toMatch(/^Warning: cells of \d\.\d mm are hard to write in/);
});

/** A file of both games, in no order. */
function bothGames({ json, write }) {
  const ships = json(["generate", "ships", "--size", "6x6,10x10", "--difficulty", "hard,easy", "--seed", "both"]);
  const mines = json(["generate", "mines", "--pencil", "--count", "2", "--seed", "both"]);
  const puzzles = [ships[0], mines[0], ...ships.slice(1), mines[1]].map((each, at) => ({ ...each, name: `N${at}` }));
  write("both.json", puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
  return puzzles;
}

/** The decoder finds one code at a time, so it is shown the page piece by piece. */
function codesOn(cwd, name, page) {
  poppler(cwd, "pdftoppm", "-r", "150", "-gray", "-f", page, "-l", page, "-singlefile", name, "page");
  const file = readFileSync(join(cwd, "page.pgm"));
  const [head, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(file.toString("latin1", 0, 20));
  const [side, found] = [260, new Set()];
  const piece = new Uint8ClampedArray(4 * side * side);
  for (let top = 0; top + side / 2 < height; top += side / 2) {
    for (let left = 0; left + side / 2 < width; left += side / 2) {
      for (let at = 0; at < piece.length; at++)
        piece[at] = file[head.length + (top + Math.floor(at / 4 / side)) * width + left + ((at >> 2) % side)] ?? 255;
      found.add(jsQR(piece, side, side, { inversionAttempts: "dontInvert" })?.data);
    }
  }
  return [...found].filter(Boolean);
}

test("each puzzle of both games has a QR code that a picture of the page gives back, and a link to click", () => {
  const box = sandbox();
  const { run, cwd } = box;
  bothGames(box);
  const convert = ["convert", "both.json", "--site", "https://example.org/puzzles"];
  expect(run([...convert, "--keep-order", "--out", "a.pdf"])).toMatchObject({ status: 0, stderr: "" });
  const links = run([...convert, "--format", "link"])
    .stdout.trim()
    .split("\n");
  const clickable = [...poppler(cwd, "pdfinfo", "-url", "a.pdf").matchAll(/(\d+) +Annotation +(\S+)/g)];
  expect(clickable.map(([, , url]) => url)).toEqual(links);
  const pages = new Set(clickable.map(([, page]) => page));
  expect([...pages].flatMap((page) => codesOn(cwd, "a.pdf", page)).sort()).toEqual(links.sort());
});

test("--words replaces every printed word", () => {
  const box = sandbox();
  bothGames(box);
  box.write("two.json", JSON.stringify({ ...TWO_WAYS, name: "N9" }));
  const greek = (_, value) =>
    typeof value === "string" ? value.replace(/\{\w+\}|[a-z]/gi, (x) => (x[1] ? x : "ω")) : value;
  box.write("words.json", JSON.stringify(JSON.parse(readFileSync("docs/words.json", "utf8")), greek));
  const options = ["--words", "words.json", "--site", "https://e.example", "--out", "a.pdf"];
  for (const files of [["both.json", "two.json"], ["two.json"]]) {
    expect(box.run(["convert", ...files, ...options]).status).toBe(0);
    const text = pagesOf(box.cwd, "a.pdf").join("");
    expect([text.includes("ωω"), text.replace(/e\.example|N\d|\dx\d/g, "").match(/[a-z]+/gi)]).toEqual([true, null]);
  }
});

test("the answers can be left out, or stand alone under the same numbers", () => {
  const box = sandbox();
  bothGames(box);
  const textOf = (answers) => {
    box.run(["convert", "both.json", "--answers", answers, "--subtitle", "May", "--author", "Ann", "--out", "a.pdf"]);
    return pagesOf(box.cwd, "a.pdf").join("");
  };
  const [puzzles, answers] = ["none", "only"].map(textOf);
  const captionsIn = (text) => text.match(/^\d (Easy|Medium|Hard)/gm).join();
  expect(puzzles).toMatch(/^Battleships · Minesweeper\nMay\nAnn/);
  expect(puzzles).not.toContain("Answers");
  expect(answers).toMatch(/^Battleships · Minesweeper\nMay · Ann\nAnswers\n1 Easy/);
  expect([captionsIn(puzzles), captionsIn(answers)]).toEqual(
    Array(2).fill("1 Easy,2 Easy,3 Hard,4 Hard,5 Medium,6 Medium"),
  );
});

test("a book has pages in fours, mirrored margins and page numbers, and black ink alone", () => {
  const { run, cwd } = sandbox();
  run(["generate", "mines", "--pencil", "--count", "3", "--paper", "a5", "--book", "--labels", "--out", "a.pdf"]);
  expect(poppler(cwd, "pdfinfo", "a.pdf")).toMatch(/Pages: +8\n[\s\S]*419.53 x 595.28/);
  const pages = poppler(cwd, "pdftotext", "-bbox", "a.pdf", "-").split("<page");
  const edgesOfNumber = (page) => {
    const words = [...pages[page].matchAll(/xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)"[^>]*>(\d+)</g)];
    const [, left, , right, number] = words.reduce((a, b) => (+b[2] > +a[2] ? b : a));
    return [+number, Math.round(page % 2 === 0 ? left : 419.53 - right)];
  };
  expect([3, 4].map(edgesOfNumber)).toEqual([
    [3, 32],
    [4, 32],
  ]);
  const streams = [...readFileSync(join(cwd, "a.pdf"), "latin1").matchAll(/>>\nstream\n([\s\S]*?)\nendstream/g)];
  const drawn = streams.map(([, bytes]) => inflateSync(Buffer.from(bytes, "latin1")).toString("latin1")).join("\n");
  const inks = new Set(drawn.match(/^[\d. ]+ (scn|rg|k|g)$/gim).map((ink) => ink.toLowerCase()));
  expect([...inks].sort()).toEqual(["0 0 0 0.1 scn", "0 0 0 0.47 scn", "0 0 0 1 scn"]);
});

test("a book in a language that is read from the right is bound on the right, and its puzzles begin there", () => {
  const { run, write, cwd } = sandbox();
  write("words.json", readFileSync("docs/words.json", "utf8").replace("How to play", "איך משחקים"));
  const options = [
    "--count",
    "4",
    "--size",
    "6x6",
    "--keep-order",
    "--per-page",
    "4",
    "--book",
    "--words",
    "words.json",
  ];
  run(["generate", "ships", "--difficulty", "easy,hard", ...options, "--out", "a.pdf"]);
  const page = poppler(cwd, "pdftotext", "-bbox", "-f", "3", "-l", "3", "a.pdf", "-");
  const leftOf = (word) => Number([...page.matchAll(new RegExp(`xMin="([\\d.]+)"[^>]*>${word}<`, "g"))].at(-1)[1]);
  expect(leftOf("Easy")).toBeGreaterThan(leftOf("Hard"));
  expect(leftOf("Battleships")).toBeGreaterThan(400);
  expect(readFileSync(join(cwd, "a.pdf"), "latin1")).toContain("/Direction /R2L");
});

test("--font sets the words in another font, and a file that is none is refused", () => {
  const { run, cwd } = sandbox();
  const convert = ["convert", "puzzle1.txt", "--out", "a.pdf", "--font"];
  run([...convert, resolve("node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf")]);
  expect(poppler(cwd, "pdffonts", "a.pdf")).toContain("DejaVuSerif");
  expect(run([...convert, "oblong.json"]).stderr).toMatch(/^Error: oblong.json: this is not a whole TrueType/);
});

test("names are printed as text, in Latin, Greek and Cyrillic, and what cannot be printed is named", () => {
  const { run, read, write, cwd } = sandbox();
  const names = ["café) Tj \\(", "Anna’s Œuvre–1", "Zażółć Ναυμαχία Морской", "東京 の 冬"];
  write("named.json", names.map((name) => JSON.stringify({ ...JSON.parse(read("oblong.json")), name })).join("\n"));
  const { stderr, status } = run(["convert", "named.json", "--out", "named.pdf"]);
  for (const name of names.slice(0, -1)) expect(pagesOf(cwd, "named.pdf").join("")).toContain(name);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Warning: [^\n]*東京 の 冬"[^\n]*--font.\n$/)]);
});

test("a puzzle with several solutions says so whatever its file claims, and one with none is left out", () => {
  const { run, write, cwd } = sandbox();
  write("two.json", JSON.stringify({ ...TWO_WAYS, difficulty: "easy", rating: 1.1 }));
  write("none.json", JSON.stringify({ ...TWO_WAYS, rows: [1, 1, 1] }));
  const { stderr, status } = run(["convert", "two.json", "none.json", "oblong.json", "--out", "mixed.pdf"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(
      /^Error: none.json, line 1: .*no solution.*\nWarning: puzzle 2, "two", has several solutions/,
    ),
  ]);
  expect(pagesOf(cwd, "mixed.pdf").join("")).toMatch(
    /1 \w+ · oblong[\s\S]*2 Several solutions · two[\s\S]*2 One of several/,
  );
});

test("pencil puzzles print with their numbers, and a layout is refused", () => {
  const { run, json, cwd } = sandbox();
  const order = ["generate", "mines", "--pencil", "--seed", "paper"];
  run([...order, "--out", "pencil.pdf"]);
  const [{ board, mines }] = json(order);
  expect(squeezed(pagesOf(cwd, "pencil.pdf")[0])).toContain(`1Medium${board.join("").replace(/\D/g, "")}${mines}`);
  expect(run(["generate", "mines", "--out", "no.pdf"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--pencil"),
  });
});
