import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";

const poppler = (cwd, tool, ...args) => execFileSync(tool, args, { cwd, encoding: "utf8" });

test.each([
  ["a4", "A4"],
  ["letter", "letter"],
])("30 puzzles print on %s, each with its tallies, and the answers come last", (paper, size) => {
  const { run, json, cwd } = sandbox();
  const order = ["generate", "ships", "--count", "30", "--difficulty", "hard", "--seed", "print"];
  expect(run([...order, "--paper", paper, "--out", "sheets.pdf"]).status).toBe(0);
  expect(poppler(cwd, "pdfinfo", "sheets.pdf")).toContain(`(${size})`);
  const text = poppler(cwd, "pdftotext", "-raw", "sheets.pdf", "-").replace(/\s/g, "");
  const firstAnswer = text.indexOf("Answers");
  for (const [index, { name, rows, columns }] of json(order).entries()) {
    expect(text.slice(0, firstAnswer)).toContain(`${index + 1}hard·${name}${columns.join("")}${rows.join("")}`);
    expect(text.slice(firstAnswer)).toContain(`${index + 1}hard${columns.join("")}${rows.join("")}`);
  }
});

test("a name is printed as text", () => {
  const { run, read, write, cwd } = sandbox();
  write("named.json", JSON.stringify({ ...JSON.parse(read("oblong.json")), name: "café) Tj \\(" }));
  run(["convert", "named.json", "--out", "one.pdf"]);
  expect(poppler(cwd, "pdftotext", "one.pdf", "-")).toContain("café) Tj \\(");
});
