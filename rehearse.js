// Runs the bundled command through its usual short jobs, and stores the bytecode that V8 made on the way.
// Compiling that would be a third of a short run, and loading the bytecode of all the rest as much again.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { Script } from "node:vm";
import { bytecodeName } from "./dist/lib/cli/bytecode.js";

const folder = resolve("dist/cli");
const filename = join(folder, "program.js");
const script = new Script(readFileSync(filename, "latin1"), { filename });
const { run } = script.runInThisContext()(createRequire(filename), {}, filename, folder);

const made = (game) => join(process.env.BATTLESWEEPER_HOME, `${game}.json`);
for (const args of [
  ["--starters"],
  ...["ships", "mines"].flatMap((game) => [
    ["generate", game, "--seed", "1", "--count", "3", "--out", made(game)],
    ["solve", made(game), "--json"],
  ]),
  // This has several solutions, and so gets a repair.
  [
    "solve",
    JSON.stringify({
      game: "ships",
      fleet: [1, 1],
      rows: [1, 0, 1],
      columns: [1, 0, 1],
      givens: ["???", "???", "???"],
    }),
    "--json",
  ],
  ["replay", "--json"],
  ["logs"],
])
  await run(args);

writeFileSync(join(folder, bytecodeName()), script.createCachedData());
