import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

const node = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const command = {
  ...node,
  format: "cjs",
  define: { "import.meta.filename": "__filename", "import.meta.dirname": "__dirname" },
};

/**
 * Yargs sets up much that only its help needs, which takes a tenth of a short run. These replacements put that off, and
 * spare it Node's `assert` and a search for a package.json.
 */
const LIGHTER_YARGS = [
  [/stdColumns:[^}]*/, "get stdColumns() { return process.stdout.columns ?? null; }"],
  [/(cliui|stringWidth):(require\("[\w-]+"\))/g, "get $1() { return $2; }"],
  ['findUp:require("escalade/sync")', "findUp() {}"],
  [
    'require("assert")',
    "{ notStrictEqual(a, b, why) { if (a === b) throw new Error(why); }, strictEqual(a, b, why) { if (a !== b) throw new Error(why); } }",
  ],
];
const lighterYargs = {
  name: "lighter-yargs",
  setup({ onLoad, onEnd }) {
    const unused = new Set(LIGHTER_YARGS.map(([slow]) => slow));
    onLoad({ filter: /yargs.build.index\.cjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [slow, quick] of LIGHTER_YARGS) {
        if (contents.replace(slow, quick) !== contents) unused.delete(slow);
        contents = contents.replace(slow, quick);
      }
      return { contents };
    });
    onEnd(() => ({ errors: [...unused].map((slow) => ({ text: `yargs no longer has ${slow}; mend LIGHTER_YARGS` })) }));
  },
};

await Promise.all([
  build({
    ...command,
    entryPoints: ["src/cli/bin.ts"],
    outfile: "dist/cli/battlesweeper.cjs",
    banner: { js: "#!/usr/bin/env node" },
  }),
  // One function, which bin.ts calls. Each command's modules are still set up only when it is run.
  build({
    ...command,
    entryPoints: ["src/cli/program.ts"],
    outfile: "dist/cli/program.js",
    external: ["pdfkit", "fontkit", "bidi-js", "uqr", "tinypool"],
    plugins: [lighterYargs],
    minify: true,
    lineLimit: 500,
    supported: { "dynamic-import": false },
    banner: { js: "(function (require, module, __filename, __dirname) {" },
    footer: { js: "return module.exports;\n})" },
  }),
  // The library stays a module a file, so that a bundler takes only what is used.
  build({
    ...node,
    bundle: false,
    format: "esm",
    entryPoints: ["src/**/*.ts", "src/**/*.tsx", "src/games/**/*.json", "src/**/*.css", "src/web/public/*"],
    loader: { ".json": "copy", ".css": "copy", ".svg": "copy", ".png": "copy" },
    outdir: "dist/lib",
    supported: { "import-attributes": true },
  }),
  build({
    entryPoints: ["page.tsx", "relay.ts", "index.html"].map((name) => `src/web/inspector/served/${name}`),
    outdir: "dist/inspector",
    bundle: true,
    minify: true,
    loader: { ".html": "copy" },
    logLevel: "warning",
  }),
]);

await (await import("./dist/lib/cli/serving/build-site.js")).buildSite("dist/site");

// With every other character escaped, the bundle is read with no decoding.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync("dist/cli/program.js", readFileSync("dist/cli/program.js", "utf8").replace(/[\u0080-\uffff]/g, escaped));

const home = mkdtempSync(join(tmpdir(), "battlesweeper-build-"));
const rehearse = (runs, input = "") =>
  execFileSync(process.execPath, [resolve("rehearse.js"), JSON.stringify(runs)], {
    cwd: home,
    env: { ...process.env, BATTLESWEEPER_HOME: home },
    input,
    stdio: ["pipe", "ignore", "pipe"],
  });
const generating = ["ships", "mines"].map((game) => ["generate", game, "--seed=1", "--count=3", `--out=${game}.json`]);
const needsRepair = { game: "ships", fleet: [1, 1], rows: [1, 0, 1], columns: [1, 0, 1], givens: Array(3).fill("???") };
const solving = ["solve", "ships.json", "mines.json", JSON.stringify(needsRepair), "--json"];
rehearse([["--starters"], ...generating, solving, ["replay", "--json"], ["logs"]], "3\n1\na,g s\nhint\n");
rehearse([solving, ["solve", resolve("fixtures/magazine.txt")]]);
rehearse([[]], "4\n\n");
rmSync(home, { recursive: true });
chmodSync("dist/cli/battlesweeper.cjs", 0o755);
