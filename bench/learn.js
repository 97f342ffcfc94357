import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { carryOut, formatEvents, mines, NO_DEADLINE, newLog, playOf, ships, viewOf } from "../dist/lib/index.js";
import { BIN, check, converse, env, median, quantile, range, report, run, time } from "./measure.js";

const [GAMES, SITTINGS, DRILLS] = [5000, 500, 12];
const HOUR = 3_600_000;
const KINDS = [
  [ships, "6x6"],
  [ships, "10x10"],
  [mines, "beginner"],
  [mines, "intermediate"],
  [mines, "expert"],
];

/** The events of a game that follows the hints, but for one flag or mark that is wrong and is taken back late. */
function playThrough(game, puzzle) {
  let play = playOf(newLog(game, puzzle, new Date()));
  const events = [];
  let isLate = false;
  const make = (intents) => {
    const done = carryOut(play, intents, events.length * 700 + (isLate ? 5000 : 0));
    play = done.play;
    events.push(...done.events);
    return done.events.length > 0;
  };
  for (let turn = 0; play.status === "playing"; turn++) {
    const question = { view: viewOf(play), changedAt: new Map(), deadline: NO_DEADLINE };
    const [command, ...rest] = game.coach.advise("hint", question).commands ?? [{ type: "flag-rest" }];
    const wrong = { ...command, ...(game === mines ? { type: "flag" } : { mark: "ship" }) };
    if (turn === 3 && make([{ command: wrong }])) {
      isLate = true;
      make([{ fact: { type: "undone" } }]);
    }
    if (!make([command, ...rest].map((command) => ({ command })))) make([{ fact: { type: "gave-up" } }]);
  }
  return events;
}

function fillHome(folder, count, textOf) {
  mkdirSync(join(env.BATTLESWEEPER_HOME, folder), { recursive: true });
  for (const index of range(count))
    writeFileSync(
      join(env.BATTLESWEEPER_HOME, folder, `${index}.jsonl`),
      textOf(new Date(Date.now() - index * HOUR), index),
    );
}

const techniques = run(["learn", "--json"]).stdout.match(/(?<="technique":")[^"]+/g);
const isPrompt = (text) => text.endsWith(": ");
const [firsts, nexts] = [[], []];
for (const name of [...techniques, "ships-mixed", "mines-mixed"]) {
  const typed = converse(process.execPath, [BIN, "learn", name, "--seed", "bench"]);
  firsts.push({ name, ...(await typed.send("", isPrompt)) });
  for (const _ of range(DRILLS)) nexts.push({ name, ...(await typed.send("skip\n", isPrompt)) });
  await typed.end("q\n");
}
for (const [work, waits] of [
  ["from the command to its lesson", firsts],
  ["from a key to the next drill", nexts],
]) {
  const times = waits.map(({ ms }) => ms);
  const slowest = waits.find(({ ms }) => ms === Math.max(...times));
  report(
    work,
    `median ${time(median(times))}, p95 ${time(quantile(times, 0.95))}, slowest ${time(slowest.ms)} (${slowest.name})`,
  );
}

rmSync(env.BATTLESWEEPER_HOME, { recursive: true, force: true });
const played = range(200).map((index) => {
  const [game, size] = KINDS[index % KINDS.length];
  const puzzle = game.setter.generate({ size }, "bench", index);
  return { game, puzzle, events: playThrough(game, puzzle) };
});
fillHome("logs", GAMES, (at, index) => {
  // The latest games are the first at their puzzles, so that they count as wins of record.
  const { game, puzzle, events } = played[index < 100 ? index : 100 + (index % 100)];
  return formatEvents([newLog(game, puzzle, at).started, ...events]);
});
fillHome("practice", SITTINGS, (at, index) => {
  const drilled = { type: "drilled", technique: techniques[index % techniques.length], result: "right", ms: 5000, at };
  return formatEvents([{ type: "opened", version: 1, at }, ...range(20).map(() => drilled)]);
});
run(["logs"]);
run(["learn", "--json"]);
const saved = `${GAMES} games and ${SITTINGS} sittings`;
for (const name of ["learn", "stats"])
  report(`${name}, ${saved}, reviews still to do`, time(run([name], { times: 3 }).ms));
const mistakes = run(["learn", "--mistakes", "--json"]);
check(mistakes.stdout !== "", "the games have mistakes");
report(`learn --mistakes --json, reviewing the rest`, time(mistakes.ms));
run(["stats", "--review"]);
for (const args of [["learn"], ["stats"], ["learn", "--mistakes"]])
  report(`${args.join(" ")}, ${saved}, all reviewed`, time(run(args, { times: 5 }).ms));
