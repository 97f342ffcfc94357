import { execFileSync } from "node:child_process";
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
  expect(front).toMatch(/^Winter\n24 Battleships puzzles[\s\S]*never touch/);
  for (const [index, page] of pages.entries()) expect(squeezed(page)).toMatch(new RegExp(`^Winter${index + 2}`));
  const pageOf = (heading) => pages.findIndex((page) => page.includes(`\n${heading}\n`)) + 2;
  expect(front).toContain(`Medium puzzles 9 to 16 page ${pageOf("Medium")}\n`);
  expect(front).toContain(`answers begin on page ${pageOf("Answers")}.`);

  const [puzzles, ...answers] = squeezed(pages.join("")).split("Answers");
  const sorted = json(order).sort((a, b) => a.rating - b.rating);
  for (const [index, { name, difficulty, rating, rows, columns }] of sorted.entries()) {
    const tallies = columns.join("") + rows.join("");
    expect(puzzles).toContain(`${index + 1}${difficulty}·ref.${name}${tallies}`);
    expect(answers.join("")).toContain(`${index + 1}${difficulty}·rating${rating.toFixed(3)}${tallies}`);
  }
});

test("--per-page sets how many share a page", () => {
  const { run, cwd } = sandbox();
  run(["generate", "ships", "--count", "14", "--difficulty", "easy", "--per-page", "6", "--out", "six.pdf"]);
  expect(pagesOf(cwd, "six.pdf").flatMap((page) => page.match(/ships-/g)?.length ?? [])).toEqual([6, 6, 2]);
});

test("where a caption has no room for its reference, it keeps the level", () => {
  const { run, cwd } = sandbox();
  const { stderr } = run(["generate", "ships", "--count", "24", "--per-page", "24", "--out", "small.pdf"]);
  expect([stderr, pagesOf(cwd, "small.pdf")[0].match(/medium/g).length]).toEqual(["", 24]);
});

test("names are printed as text, in Latin, Greek and Cyrillic, and what cannot be printed is named", () => {
  const { run, read, write, cwd } = sandbox();
  const names = ["café) Tj \\(", "Anna’s Œuvre–1", "Zażółć Ναυμαχία Морской", "東京"];
  write("named.json", names.map((name) => JSON.stringify({ ...JSON.parse(read("oblong.json")), name })).join("\n"));
  const { stderr, status } = run(["convert", "named.json", "--out", "named.pdf"]);
  for (const name of names.slice(0, -1)) expect(pagesOf(cwd, "named.pdf").join("")).toContain(name);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Warning: "東京" cannot be printed[^\n]*\n$/)]);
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
    /1 \w+ · oblong[\s\S]*2 several solutions · two[\s\S]*2 one of several/,
  );
});

test("pencil puzzles print with their numbers, and a layout is refused", () => {
  const { run, json, cwd } = sandbox();
  const order = ["generate", "mines", "--pencil", "--seed", "paper"];
  run([...order, "--out", "pencil.pdf"]);
  const [{ name, board, mines }] = json(order);
  expect(squeezed(pagesOf(cwd, "pencil.pdf")[0])).toContain(`${name}${board.join("").replace(/\D/g, "")}${mines}`);
  expect(run(["generate", "mines", "--out", "no.pdf"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--pencil"),
  });
});
