import { carryOut, explainShips, NO_DEADLINE, newLog, playOf, readPuzzles, ships, viewOf } from "../dist/lib/index.js";
import {
  check,
  loadData,
  median,
  quantile,
  range,
  report,
  run,
  runProgram,
  setting,
  sum,
  time,
  versus,
} from "./measure.js";

const boats = setting("BOATS", "Boats");
const share = (items, test) => `${items.filter(test).length} of ${items.length}`;
const meanGivens = (puzzles) =>
  (sum(puzzles.map(({ givens }) => givens.join("").replaceAll("?", "").length)) / puzzles.length).toFixed(2);
const spread = (times) =>
  `median ${time(median(times))}, p99 ${time(quantile(times, 0.99))}, slowest ${time(Math.max(...times))}`;

/** The processor time of some work in this process, which a busy machine disturbs less than it does the clock. */
function spent(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, result };
}

function stepsThrough(puzzles) {
  const explanations = puzzles.map((puzzle) => explainShips(puzzle, NO_DEADLINE));
  check(
    explanations.every(({ difficulty }) => difficulty),
    "every puzzle is explained to the last cell",
  );
  return explanations.map(({ steps }) => steps);
}

function hintTimes(puzzle) {
  const times = [];
  for (let play = playOf(newLog(ships, ships.prepare(puzzle, NO_DEADLINE), new Date())); play.status === "playing"; ) {
    const question = { view: viewOf(play), changedAt: new Map(), deadline: NO_DEADLINE };
    const { ms, result } = spent(() => ships.coach.advise("hint", question));
    times.push(ms);
    play = carryOut(
      play,
      result.commands.map((command) => ({ command })),
      0,
    ).play;
  }
  return times;
}

if (setting("PUZZLE_DATA", "the published puzzles")) {
  const published = stepsThrough(loadData("ships-janko"));
  const isNamed = ({ level, links }) => level !== "expert" && links <= 8;
  report(
    `${published.length} published puzzles, by named techniques of at most 8 links`,
    share(published, (steps) => steps.every(isNamed)),
  );
  report(
    "  with no step over 12 links",
    share(published, (steps) => steps.every(({ links }) => links <= 12)),
  );
  const hard = loadData("ships-csplib-303");
  const totals = stepsThrough(hard).map((steps) => sum(steps.map(({ links }) => links)));
  report("links to explain the 303", `median ${median(totals)}, most ${Math.max(...totals)}`);
  const hints = hard.flatMap(hintTimes);
  report(`all ${hints.length} hints on the way through the 303`, spread(hints));
}

const BATCH = 5000;
for (const [difficulty, code] of [
  ["easy", "e"],
  ["medium", "n"],
  ["hard", "h"],
]) {
  const order = ["--difficulty", difficulty, "--count", `${BATCH}`, "--seed", "bench", "--jobs", "1"];
  const ours = run(["generate", "ships", ...order, "--format", "boats"]);
  const peer = boats && runProgram(boats, ["--generate", `${BATCH}`, `10x10f4d${code}#bench`]);
  const givens = [ours, peer].flatMap((each) =>
    each ? meanGivens([...readPuzzles(Buffer.from(each.stdout))].map(({ puzzle }) => puzzle)) : [],
  );
  report(
    `generate 10x10 ${difficulty}, each`,
    `${versus(ours.ms / BATCH, peer && peer.ms / BATCH, "Boats")}; givens ${givens.join(" against ")}`,
  );
}

for (const { order } of ships.setter.sizes) {
  const made = range(100).map((index) =>
    spent(() => ships.setter.generate({ ...order, difficulty: "expert" }, "bench", index)),
  );
  report(
    `generate ${order.size} expert`,
    `${spread(made.map(({ ms }) => ms))}; givens ${meanGivens(made.map(({ result }) => result))}`,
  );
}

const LARGE = ["--size", "30x30", "--difficulty", "expert", "--count", "20", "--seed", "bench", "--jobs", "1"];
report("generate 20 expert 30x30", time(run(["generate", "ships", ...LARGE]).ms));

const drills = ships.coach.techniques
  .filter(({ lesson }) => lesson)
  .flatMap(({ name }) => range(20).map((index) => spent(() => ships.tutor.drill(name, "bench", index, NO_DEADLINE))));
report(`${drills.length} drills, of every technique`, spread(drills.map(({ ms }) => ms)));

/** The chance of passing a drill by marking water on one of its unknown cells, picked at random. */
function luckOf({ result: { position } }) {
  const cells = [...position.givens.join("").matchAll(/\?/g)].map(({ index }) => index);
  const passes = (cell) => ships.tutor.assess(position, { cell, value: "water" }, NO_DEADLINE).isProved;
  return cells.filter(passes).length / cells.length;
}
report("  passed by water on a random cell", `${((100 * sum(drills.map(luckOf))) / drills.length).toFixed(0)}%`);
