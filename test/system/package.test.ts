import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { jsonLines, sandbox, typed } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";
import { host, visitor } from "../support/site.js";

const folder = mkdtempSync(join(tmpdir(), "battlesweeper-package-"));
const [source, user] = [join(folder, "source"), join(folder, "user")];
const installed = join(user, "node_modules/battlesweeper");
afterAll(() => rmSync(folder, { recursive: true, force: true }), 120_000);

function exec(cwd, [command, ...args], input = "") {
  const env = { ...process.env, BATTLESWEEPER_HOME: join(folder, "home") };
  return execFileSync(command, args, { cwd, env, input, encoding: "utf8", stdio: "pipe" });
}

const node = (...args) => exec(user, [process.execPath, ...args]);
const blocksIn = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(new RegExp(`\`\`\`${language}\\n([\\s\\S]*?)\`\`\``, "g"))].map(
    ([, text]) => text,
  );

// The example's own package, with ours installed in it from a tarball.
beforeAll(() => {
  // Packing here would rebuild dist under the other tests.
  exec(".", ["npm", "run", "build:types"]);
  const { scripts, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const path of [...manifest.files, "README.md", "LICENSE"]) cpSync(path, join(source, path), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  cpSync("examples/towers", user, { recursive: true });
  exec(user, [
    "npm",
    "install",
    "--prefer-offline",
    "@types/node@20",
    join(source, exec(source, ["npm", "pack", "--silent"]).trim()),
  ]);
  exec(user, ["npm", "run", "build"]);
}, 240_000);

test.each([process.execPath, ...(process.env.OTHER_NODES?.split(delimiter) ?? [])])(
  "the command runs on %s",
  (program) => {
    const battlesweeper = (...args) =>
      exec(installed, [program, join(user, "node_modules/.bin/battlesweeper"), ...args]);
    expect(battlesweeper("solve", "fixtures/magazine.txt", "--explain")).toContain("one solution");
    expect(battlesweeper("generate", "ships", "--format", "pdf")).toMatch(/^%PDF/);
    expect(battlesweeper("--inspect")).toContain("MAIN MENU");
    // This is slow enough to go to a thread.
    expect(battlesweeper("mines", "255x255/13000")).toContain("Total Mines");
    expect(exec(user, [program, "main.js", "play", "towers"])).toContain("Cell and key");
  },
);

test("the README's links lead to files of the package", () => {
  const links = [...readFileSync(join(installed, "README.md"), "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(
    ([, path]) => path,
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test("each example of the library's page runs, and compiles as strict TypeScript", () => {
  const names = blocksIn("docs/library.md", "js").map((text, index) => {
    for (const extension of ["js", "ts"]) writeFileSync(join(user, `example-${index}.${extension}`), text);
    return `example-${index}`;
  });
  expect(names.map((name) => node(`${name}.js`, resolve("fixtures/logs/ships-v1.jsonl")))).toEqual([
    expect.stringMatching(/^won 23\n\.\.\?\?\?\?\n/),
    expect.stringMatching(/^won 1[5-9]\d of 200: /),
    "1 step, in 1 log\n",
    "gave-up\n",
  ]);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  expect(exec(user, [join(user, "node_modules/.bin/tsc"), ...flags, ...names.map((name) => `${name}.ts`)])).toBe("");
});

test("the page on adding a game quotes the example as it is", () => {
  const flat = (text) => text.replace(/\s+/g, " ").trim();
  const whole = flat(
    ["towers", "hints", "main"].map((name) => readFileSync(`examples/towers/${name}.ts`, "utf8")).join(),
  );
  const blocks = blocksIn("docs/adding-a-game.md", "ts");
  expect(blocks.length).toBeGreaterThan(5);
  for (const block of blocks) expect(whole).toContain(flat(block));
});

test("a bundler takes only what is imported", () => {
  function bundled(name) {
    const stdin = { contents: `export { ${name} } from "battlesweeper";`, resolveDir: user };
    const [output] = Object.values(
      buildSync({ stdin, bundle: true, format: "esm", write: false, metafile: true }).metafile.outputs,
    );
    return { bytes: output.bytes, files: Object.keys(output.inputs).join() };
  }
  expect(bundled("createGrid").bytes).toBeLessThan(10_000);
  expect(bundled("minesCore").files).toMatch(/mines\/rules/);
  expect(bundled("minesCore").files).not.toMatch(/solver|ships|xstate/);
});

test("the example is played typed, with undo and hints, and is resumed, replayed and counted", () => {
  const towers = (args, ...lines) => exec(user, [process.execPath, "main.js", ...args], typed(...lines));
  const [{ givens }] = jsonLines(towers(["generate", "towers", "--seed", "a", "--json"]));
  const empty = givens.indexOf(".");
  const cell = `${"ABCDE"[Math.floor(empty / 5)]}${(empty % 5) + 1}`;
  expect(towers(["play", "towers", "--seed", "a"], `${cell} 3`, "undo", "hint", "help")).toMatch(/fits|finished/);
  const solution = node(
    "-e",
    `import("./towers.js").then(({ towers, solutionsOf }) => {
    const { givens, clues } = towers.setter.deal({}, "a");
    console.log(solutionsOf([...givens], clues).next().value.join(""));
  })`,
  ).trim();
  const moves = [...solution].map((height, at) => `${"ABCDE"[Math.floor(at / 5)]}${(at % 5) + 1} ${height}`);
  expect(towers(["resume"], ...moves)).toContain("Congratulations!");
  expect(jsonLines(towers(["replay", "--json"]))[0].board.join("")).toBe(solution);
  expect(jsonLines(towers(["stats", "--json"]))).toMatchObject([{ game: "towers", size: "5x5", won: 1 }]);
  expect(jsonLines(node(join(installed, "dist/cli/battlesweeper.cjs"), "logs", "--json"))).toContainEqual(
    expect.objectContaining({ status: "not-installed" }),
  );
});

test("the example's batch is the same on two threads", () => {
  const [alone, shared] = ["1", "2"].map((jobs) =>
    node("main.js", "generate", "towers", "--seed", "b", "--count", "150", "--jobs", jobs, "--json"),
  );
  expect([jsonLines(alone).length, shared]).toEqual([150, alone]);
});

test("the example is played on the full screen, from its home, and replayed", async () => {
  const { shows, press } = fullScreen([], { box: sandbox(join(user, "main.js")) });
  await shows("New Towers game");
  press("enter");
  await shows("5x5 · ungraded");
  press(...Array(75).fill("i"));
  await shows("Congratulations!");
  press("v");
  await shows(/Step \d+ of \d+/);
});

test("the example is played in a browser, with no web code of its own", async () => {
  node("main.js", "web", "--out", "site");
  const { page, press, shows, looksRight } = await (await visitor()).open((await host(join(user, "site"))).address);
  await press("Play Towers");
  await press("4");
  const empty = page.getByRole("gridcell", { name: /empty/ }).first();
  const name = (await empty.getAttribute("aria-label")).split(",")[0];
  await empty.tap();
  await page.getByRole("gridcell", { name: `${name}, 4` }).waitFor();
  for (const action of ["Hint", "Why"]) await press(action);
  await shows(/fits|wrong|finished/);
  await looksRight("towers");
});

test("installed from a git URL, the command is built and runs", { timeout: 240_000 }, () => {
  const other = join(folder, "from-git");
  mkdirSync(other);
  writeFileSync(join(other, "package.json"), "{}");
  exec(other, ["npm", "install", "--prefer-offline", `git+${pathToFileURL(resolve("."))}`]);
  expect(
    exec(other, [join(other, "node_modules/.bin/battlesweeper"), "solve", resolve("fixtures/magazine.txt")]),
  ).toContain("one solution");
});
