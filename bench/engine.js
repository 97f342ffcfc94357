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

const bare = runProgram(process.execPath, ["-e", "0"], { times: 31 }).ms;
const menu = run([], { input: "4\n\n", times: 31 }).ms;
report("start to the menu and quit", `${time(menu)}; node -e 0 ${time(bare)}; ${times(menu / bare)} as long`);

const PARSE =
  'for (const line of require("fs").readFileSync(process.argv[1], "utf8").split("\\n")) if (line) JSON.parse(line)';
for (const game of ["ships", "mines"]) {
  const path = file("long.jsonl", longLog(game, 100_000));
  const parse = runProgram(process.execPath, ["-e", PARSE, path], { times: 9 }).ms;
  const { ms, stdout, megabytes } = runWithMemory(["replay", path, "--json"], { times: 9 });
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
