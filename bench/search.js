// Prints how many milliseconds the library takes over each puzzle of a file. It is a process of its own, so that
// the times include warming up.
import { readFileSync } from "node:fs";
import { solveShips } from "../dist/index.js";
import { jsonLines, timed } from "./measure.js";

const each = jsonLines(readFileSync(process.argv[2], "utf8")).map((puzzle) => {
  const end = performance.now() + 10_000;
  return timed(() => solveShips(puzzle, 2, () => performance.now() > end)).ms;
});
console.log(JSON.stringify(each));
