import { get } from "node:http";
import { longLog } from "./logs.js";
import {
  BIN,
  check,
  converse,
  file,
  median,
  range,
  report,
  run,
  runProgram,
  runWithMemory,
  time,
  times,
} from "./measure.js";

/** The median times of some processes, run in turn so that a drift of the machine falls on all alike. */
function inTurn(rounds, ...works) {
  const results = range(rounds).map(() => works.map((work) => work().ms));
  return works.map((_, index) => median(results.map((round) => round[index])));
}

const [bare, ...starts] = inTurn(
  61,
  () => runProgram(process.execPath, ["-e", "0"]),
  () => run([], { input: "4\n\n" }),
  () => run(["solve", "fixtures/magazine.txt"]),
);
for (const [index, work] of ["start to the menu and quit", "solve one puzzle"].entries())
  report(work, `${time(starts[index])}; node -e 0 ${time(bare)}; ${times(starts[index] / bare)} as long`);

const PARSE =
  'for (const line of require("fs").readFileSync(process.argv[1], "utf8").split("\\n")) if (line) JSON.parse(line)';
for (const game of ["ships", "mines"]) {
  const path = file("long.jsonl", longLog(game, 100_000));
  const args = ["replay", path, "--json"];
  const [parse, ms] = inTurn(
    15,
    () => runProgram(process.execPath, ["-e", PARSE, path]),
    () => run(args),
  );
  const { stdout, megabytes } = runWithMemory(args);
  check(JSON.parse(stdout).steps === 100_000, "every step is replayed");
  report(
    `replay --json of 100,000 steps, ${game}`,
    `${time(ms)}, ${megabytes} MB; parsing alone ${time(parse)}; ${times(ms / parse)} as long`,
  );
}

/** The time of a move or an undo through the typed game, log and all, from piped batches after a warm-up. */
async function moveTime(steps, flags = []) {
  const game = converse(process.execPath, [BIN, "resume", file("resumed.jsonl", longLog("mines", steps)), ...flags]);
  await game.send("", (text) => text.includes("(U)ncover"));
  const address = /http:\S+/.exec(game.stderr())?.[0];
  if (address) get(`${address}events`, (response) => response.resume());
  const batches = [];
  for (const _ of range(30))
    batches.push((await game.send(`${"f p30\nundo\n".repeat(25)}help\n`, (text) => text.includes("Ctrl-D"))).ms / 50);
  await game.end();
  return median(batches.slice(10));
}

const [early, late] = [await moveTime(100), await moveTime(100_000)];
report(
  "a move or an undo",
  `${time(early)} from step 100; ${time(late)} from step 100,000; ${times(late / early)} as long`,
);
const [plain, watched] = [await moveTime(10_000), await moveTime(10_000, ["--inspect"])];
report("what --inspect adds to a move from step 10,000", time(watched - plain));
