import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// Compiling the bundle would take a third of a short run, so the build stores V8's bytecode beside it.
// V8 ignores bytecode from another version of itself, and compiles as usual.
const filename = join(import.meta.dirname, "main.js");
const cachedData = readFileSync(join(import.meta.dirname, "main.bytecode"));
new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(
  require,
  filename,
  import.meta.dirname,
);
