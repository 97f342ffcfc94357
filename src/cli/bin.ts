import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { bytecodeName } from "./bytecode.js";

const isThread = require.main?.filename !== import.meta.filename;
const args = isThread ? ["thread"] : process.argv.slice(2);

// The build stores V8's bytecode for the usual jobs beside the bundle. V8 would take the bytecode of another Node 20
// and crash, so the file is named for the very Node that made it, and any other compiles as usual.
const filename = join(import.meta.dirname, "program.js");
const bytecode = join(import.meta.dirname, bytecodeName(args));
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const load = new Script(readFileSync(filename, "latin1"), { filename, cachedData }).runInThisContext();
const program: typeof import("./program.js") = load(require, {}, filename, import.meta.dirname);

/** A thread of the pool loads this same file, for this. */
export const { work } = program;

if (!isThread) void program.run(args);
