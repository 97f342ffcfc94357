import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { longLog } from "./logs.js";
import {
  BIN,
  check,
  converse,
  file,
  jsonLines,
  median,
  quantile,
  range,
  report,
  run,
  scratch,
  time,
} from "./measure.js";

/** Runs the command on a pseudo-terminal, which `script` from util-linux provides. */
async function onTerminal(args, readyText, { home = join(scratch, "home"), window = "80x24" } = {}) {
  const [columns, rows] = window.split("x");
  const command = `stty rows ${rows} cols ${columns}; BATTLESWEEPER_HOME='${home}' exec '${process.execPath}' '${BIN}' ${args}`;
  const game = converse("script", ["-qefc", command, "/dev/null"]);
  const { ms } = await game.send("", (text) => text.includes(readyText));
  return { ...game, startMs: ms };
}

/** Times each key until its frame arrives. Keys come as fast as a held key repeats. */
async function timeKeys(work, game, keys) {
  const frames = [];
  for (const key of keys) {
    frames.push(await game.send(key, (text) => text.includes("\x1b[2K")));
    await delay(15);
  }
  await game.end("\x03");
  const spread = frames.map(({ ms }) => ms);
  const rows = median(frames.map(({ text }) => text.split("\x1b[2K").length - 1));
  report(work, `median ${time(median(spread))}, p99 ${time(quantile(spread, 0.99))}; ${rows} rows sent`);
}

const lap = (across, down) => [..."l".repeat(across), ..."j".repeat(down), ..."h".repeat(across), ..."k".repeat(down)];
for (const [size, path, window] of [
  ["expert", lap(12, 6), "80x24"],
  ["expert", lap(12, 6), "200x55"],
  ["255x255/13000", lap(50, 25), "80x24"],
  ["255x255/13000", lap(50, 25), "200x55"],
]) {
  const { stdout } = run(["generate", "mines", "--size", size, "--seed", "bench", "--json"]);
  const { start, ...puzzle } = JSON.parse(stdout);
  const game = await onTerminal(`play '${file("board.json", JSON.stringify(puzzle))}'`, "mines left", { window });
  await timeKeys(
    `key to frame, ${size}, at ${window}`,
    game,
    range(300).flatMap((index) => [path[index % path.length], "f", "u"]),
  );
}

for (const [name, readyText] of [
  ["ships", "Battleships"],
  ["mines", "mines left"],
]) {
  const game = await onTerminal(`play ${name} --difficulty easy --seed bench`, readyText);
  if (name === "mines") await game.send(" ", () => true);
  const waits = [];
  for (const _ of range(8)) {
    await delay(100);
    waits.push((await game.send("i", (text) => text.includes("why"))).ms);
    await game.send("ii", () => true);
  }
  await game.end("\x03");
  report(`an easy hint, ${name}`, `the first ${time(waits[0])}, median ${time(median(waits))}`);
}

for (const size of ["expert", "255x255/13000"]) {
  const game = await onTerminal(`replay '${file("watched.jsonl", longLog("mines", 10_000, size))}' --to 0`, "Step 0");
  await timeKeys(
    `a jump in a 10,000-step replay, ${size}`,
    game,
    range(300).map((index) => `${((index + 1) * 3571) % 10_000}\r`),
  );
}

const board = run(["generate", "mines", "--size", "expert", "--seed", "bench", "--json"]).stdout;
const [{ log, won }] = jsonLines(run(["solve", "-", "--record", "--json"], { input: board }).stdout);
check(won, "the recorded game is whole");

const home = join(scratch, "crowded");
mkdirSync(join(home, "logs"), { recursive: true });
const texts = [readFileSync(log), readFileSync("fixtures/logs/ships-v1.jsonl"), longLog("ships", 60)];
for (const index of range(5000)) writeFileSync(join(home, "logs", `game-${index}.jsonl`), texts[index % texts.length]);
const variables = { BATTLESWEEPER_HOME: home };
report("logs with 5,000 games, building the cache", time(run(["logs"], { variables }).ms));
for (const command of ["logs", "stats"])
  report(`${command} with 5,000 games`, time(run([command], { variables, times: 5 }).ms));
const picker = await onTerminal("play", "Continue", { home });
await picker.end("q");
report("the picker with 5,000 games", time(picker.startMs));
