import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// The build stores V8's bytecode for the usual jobs beside the bundle.
// V8 ignores bytecode from another version of itself, and compiles as usual.
const filename = join(import.meta.dirname, "program.js");
const cachedData = readFileSync(join(import.meta.dirname, "program.bytecode"));
const load = new Script(readFileSync(filename, "latin1"), { filename, cachedData }).runInThisContext();
const program: typeof import("./program.js") = load(require, {}, filename, import.meta.dirname);

/** A thread of the pool loads this same file, for this. */
export const { work } = program;

if (require.main?.filename === import.meta.filename) void program.run(process.argv.slice(2));
