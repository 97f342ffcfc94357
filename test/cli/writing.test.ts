import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BIN, sandbox, typed } from "../support/cli.js";

/** Runs a shell line in which `"$@"` is the command. */
const inShell = ({ cwd, env }, line, input = "") =>
  spawnSync("sh", ["-c", line, "sh", process.execPath, BIN], { cwd, env, input, encoding: "utf8" });

describe.skipIf(process.platform === "win32")("when a write falls short", () => {
  test("--out fails, and leaves the old file whole and nothing else behind", () => {
    const box = sandbox();
    box.write("keep.json", "the old file");
    const before = readdirSync(box.cwd);
    expect(inShell(box, 'ulimit -f 2; "$@" generate ships --count 100 --out keep.json')).toMatchObject({
      status: 1,
      stderr: "Error: keep.json cannot be written: the file has reached the largest size allowed\n",
    });
    expect([box.read("keep.json"), readdirSync(box.cwd)]).toEqual(["the old file", before]);
  });

  test("the menu keeps the players file, says so, and exits 0", () => {
    const box = sandbox();
    const players = Array.from({ length: 400 }, (_, index) => `${index}: some_puzzle\n`).join("");
    box.write("many.txt", players);
    expect(inShell(box, 'ulimit -f 2; "$@" many.txt', typed("4", "many.txt"))).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("The history was not saved"),
    });
    expect(box.read("many.txt")).toBe(players);
  });

  test("standard output that is a file fails the run", () => {
    expect(inShell(sandbox(), 'ulimit -f 2; "$@" generate ships --count 100 > out.txt')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("standard output cannot be written"),
    });
  });
});

test("--out keeps a file's rights and its link, and refuses a read-only one", () => {
  const { run, read, write, cwd } = sandbox();
  write("real.json", "old");
  chmodSync(join(cwd, "real.json"), 0o600);
  symlinkSync("real.json", join(cwd, "link.json"));
  run(["convert", "puzzle1.txt", "--out", "link.json"]);
  expect([statSync(join(cwd, "real.json")).mode & 0o777, lstatSync(join(cwd, "link.json")).isSymbolicLink()]).toEqual([
    0o600,
    true,
  ]);
  const written = read("real.json");
  expect(written).toContain('"ships"');
  chmodSync(join(cwd, "real.json"), 0o444);
  expect(run(["generate", "mines", "--out", "real.json"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("read-only"),
  });
  expect(read("real.json")).toBe(written);
});

test.each([
  [
    ["--out", "a.epub"],
    "a .epub file cannot be written; end its name in .json, .jsonl, .txt, .svg, .pdf, .mine or .mbf",
  ],
  [["--format", "boats", "--out", "a.json"], "a .json file cannot be written as boats; end its name in .txt"],
  [["--format", "pdf", "--out", "a.txt"], "a .txt file cannot be written as pdf; end its name in .pdf"],
  [["--labels"], "--labels applies only to pdf or svg"],
  [["--site", "example.org", "--out", "a.pdf"], "the site must be an address"],
])("%j is refused", (options, message) => {
  const stderr = expect.stringContaining(message);
  expect(sandbox().run(["generate", "ships", ...options])).toMatchObject({ status: 2, stderr });
});

test("a PDF goes into a folder that is yet to be made", () => {
  const { run, cwd } = sandbox();
  expect(run(["generate", "ships", "--format", "pdf", "--out", "new/"]).status).toBe(0);
  expect(readdirSync(join(cwd, "new"))).toEqual(["ships-001.pdf"]);
});

test.skipIf(process.platform === "win32")("convert never replaces the file on its standard input", () => {
  const box = sandbox();
  const before = box.read("oblong.json");
  expect(inShell(box, '"$@" convert - --format boats --out oblong.json < oblong.json').status).toBe(2);
  expect(box.read("oblong.json")).toBe(before);
});

test("a batch is streamed to its file, and Ctrl-C leaves nothing of it", async () => {
  const { start, cwd } = sandbox();
  const before = readdirSync(cwd);
  const batch = start(["generate", "ships", "--count", "100000000", "--jobs", "1", "--out", "all.json"]);
  await batch.until(() => readdirSync(cwd).some((name) => name.endsWith(".tmp") && statSync(join(cwd, name)).size > 0));
  batch.child.kill("SIGINT");
  expect([await batch.closed, readdirSync(cwd)]).toEqual([[null, "SIGINT"], before]);
});

test("Ctrl-C stops a batch that is filling a folder", async () => {
  const { start, cwd } = sandbox();
  const batch = start(["generate", "ships", "--count", "100000000", "--format", "svg", "--out", "many/"]);
  await batch.until(() => readdirSync(cwd).includes("many") && readdirSync(join(cwd, "many")).length > 20);
  batch.child.kill("SIGINT");
  expect(await batch.closed).toEqual([null, "SIGINT"]);
});

test("solve --record fails when it cannot save", () => {
  const { run, write } = sandbox();
  write("home", "a file where the folder should be");
  expect(run(["solve", "puzzle1.txt", "--record"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("one solution"),
    stderr: expect.stringContaining("not recorded"),
  });
});
