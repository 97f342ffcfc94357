// Runs the bundled command with each of the argument lists that it is given as JSON, and stores the bytecode that V8 made
// on the way. Compiling that would be a third of a short run, and loading the bytecode of all the rest as much again.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";
import { bytecodeName } from "./dist/lib/cli/bytecode.js";

const folder = join(import.meta.dirname, "dist/cli");
const filename = join(folder, "program.js");
const script = new Script(readFileSync(filename, "latin1"), { filename });
const { run } = script.runInThisContext()(createRequire(filename), {}, filename, folder);

const runs = JSON.parse(process.argv[2]);
for (const args of runs) await run(args);
writeFileSync(join(folder, bytecodeName(runs[0])), script.createCachedData());
