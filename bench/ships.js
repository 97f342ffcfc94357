import {
  carryOut,
  explainShips,
  NO_DEADLINE,
  newLog,
  playOf,
  readPuzzles,
  ships,
  solveShips,
  viewOf,
} from "../dist/index.js";
import {
  check,
  dataPath,
  jsonLines,
  loadData,
  median,
  puzzleFile,
  quantile,
  range,
  report,
  run,
  runProgram,
  setting,
  sum,
  time,
  timed,
  versus,
} from "./measure.js";

const python = setting("CPSAT_PYTHON", "CP-SAT");
const boats = setting("BOATS", "Boats");
const cpSat = (path) => (python ? JSON.parse(runProgram(python, ["bench/cpsat.py", path]).stdout) : undefined);
const meanGivens = (puzzles) =>
  (sum(puzzles.map(({ givens }) => givens.join("").replaceAll("?", "").length)) / puzzles.length).toFixed(2);
const withoutGivens = ({ solution, difficulty, ...puzzle }) => ({
  ...puzzle,
  givens: puzzle.givens.map((row) => "?".repeat(row.length)),
});

function solveAll(work, path, runs) {
  const { ms, stdout } = run(["solve", path, "--json"], { times: runs });
  const peer = cpSat(path);
  const counts = jsonLines(stdout).map(({ solutions }) => solutions);
  check(
    !peer || counts.every((count, index) => count === null || count === peer.solutions[index]),
    "the counts are CP-SAT's",
  );
  const timeouts = counts.filter((count) => count === null).length;
  report(work, `${versus(ms, peer && peer.seconds * 1000, "CP-SAT")}; ${timeouts} timed out`);
}

function solveLarge(work, puzzles) {
  solveAll(work, puzzleFile("large.jsonl", puzzles), 1);
  const each = puzzles.map((puzzle) => {
    const end = performance.now() + 10_000;
    return timed(() => solveShips(puzzle, 2, () => performance.now() > end)).ms;
  });
  report(
    "  each",
    `median ${time(median(each))}, slowest ${time(Math.max(...each))}, ${each.filter((ms) => ms > 1000).length} over 1 s`,
  );
}

function timeHints(puzzles) {
  const [all, slowest] = [[], []];
  for (const puzzle of puzzles) {
    const own = [];
    for (
      let play = playOf(newLog(ships, ships.prepare(puzzle, NO_DEADLINE), new Date()));
      play.status === "playing";
    ) {
      const { ms, result } = timed(() =>
        ships.coach.advise("hint", { view: viewOf(play), changedAt: new Map(), deadline: NO_DEADLINE }),
      );
      own.push(ms);
      play = carryOut(
        play,
        result.commands.map((command) => ({ command })),
        0,
      ).play;
    }
    all.push(...own);
    slowest.push(Math.max(...own));
  }
  report(
    `all ${all.length} hints on the way through the 303`,
    `median ${time(median(all))}, p99 ${time(quantile(all, 0.99))}, slowest ${time(Math.max(...all))}`,
  );
  report("  the slowest hint of each puzzle", `median ${time(median(slowest))}, p99 ${time(quantile(slowest, 0.99))}`);
}

if (setting("PUZZLE_DATA", "the published puzzles")) {
  const [hard, large] = [loadData("ships-csplib-303"), loadData("ships-csplib-large")];
  solveAll("the 303, solved and proved unique", dataPath("ships-csplib-303"), 9);
  solveLarge("the 35 large puzzles", large);
  const seed = process.env.BENCH_SEED ?? "fresh";
  const order = ({ rows, fleet }) => ({ size: `${rows.length}`, fleet: `${fleet}`, difficulty: "easy" });
  solveLarge(
    "70 fresh puzzles of the same sizes and fleets",
    [...large, ...large].map((like, index) => withoutGivens(ships.setter.generate(order(like), seed, index))),
  );

  const counted = run(["solve", puzzleFile("bare.jsonl", hard.map(withoutGivens)), "--count", "--json"], { times: 3 });
  check(sum(jsonLines(counted.stdout).map(({ solutions }) => solutions)) === 653_890, "the count is the published one");
  report("counting all 653,890 solutions", time(counted.ms));

  timeHints(hard);
  const steps = hard.flatMap((puzzle) => explainShips(puzzle, NO_DEADLINE).steps);
  for (const rule of ["what-if", "cases"]) {
    const links = steps.filter((step) => step.rule === rule).map((step) => step.links);
    report(`  ${links.length} ${rule} steps`, `median ${median(links)} links, longest ${Math.max(...links)}`);
  }
}

const BATCH = 5000;
for (const [difficulty, code] of [
  ["easy", "e"],
  ["medium", "n"],
  ["hard", "h"],
]) {
  const ours = run([
    "generate",
    "ships",
    "--difficulty",
    difficulty,
    "--count",
    `${BATCH}`,
    "--seed",
    "bench",
    "--format",
    "boats",
  ]);
  const peer = boats && runProgram(boats, ["--generate", `${BATCH}`, `10x10f4d${code}#bench`]);
  const givens = [ours, peer].flatMap((each) =>
    each ? meanGivens([...readPuzzles(Buffer.from(each.stdout))].map(({ puzzle }) => puzzle)) : [],
  );
  report(
    `generate 10x10 ${difficulty}, each`,
    `${versus(ours.ms / BATCH, peer && peer.ms / BATCH, "Boats")}; givens ${givens.join(" against ")}`,
  );
}

const experts = range(1000).map((index) =>
  timed(() => ships.setter.generate({ difficulty: "expert" }, "bench", index)),
);
const spread = experts.map(({ ms }) => ms);
report(
  "generate 10x10 expert",
  `median ${time(median(spread))}, p99 ${time(quantile(spread, 0.99))}; givens ${meanGivens(experts.map(({ result }) => result))}`,
);
