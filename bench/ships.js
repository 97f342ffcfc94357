import { seeded } from "../dist/lib/index.js";
import {
  check,
  dataPath,
  jsonLines,
  loadData,
  puzzleFile,
  range,
  report,
  run,
  runProgram,
  setting,
  sum,
  time,
  versus,
} from "./measure.js";

const python = setting("CPSAT_PYTHON", "CP-SAT");
const random = seeded(process.env.BENCH_SEED ?? "fresh");
const noGivens = (side) => Array(side).fill("?".repeat(side));
const steppedFleet = (longest) => range(longest).flatMap((index) => Array(index + 1).fill(longest - index));

/** Each ship takes a random free place, longest first. The generator is not used, as it picks puzzles that it can grade. */
function placeAtRandom(side, fleet) {
  const [cells, near] = [[], new Set()];
  const at = (row, column) => row * (side + 1) + column;
  for (const length of fleet) {
    const places = range(side).flatMap((line) =>
      range(side - length + 1).flatMap((start) => [
        range(length).map((step) => [line, start + step]),
        range(length).map((step) => [start + step, line]),
      ]),
    );
    const free = places.filter((place) => place.every(([row, column]) => !near.has(at(row, column))));
    if (free.length === 0) return undefined;
    for (const [row, column] of free[random(free.length)]) {
      cells.push([row, column]);
      for (const step of range(9)) near.add(at(row + Math.floor(step / 3) - 1, column + (step % 3) - 1));
    }
  }
  return cells;
}

function freshPuzzle(side, fleet) {
  let cells;
  while (!cells) cells = placeAtRandom(side, fleet);
  const [rows, columns] = [0, 1].map((axis) =>
    range(side).map((line) => cells.filter((at) => at[axis] === line).length),
  );
  return { game: "ships", fleet, rows, columns, givens: noGivens(side) };
}

const solve = (path, options, runs) => run(["solve", path, "--json", "--jobs", "1", ...options], { times: runs });

/** The command is timed as it runs by default, so with a repair for each puzzle that has several solutions. */
function solveAll(work, path, runs) {
  const { ms, stdout } = solve(path, [], runs);
  const peer = python ? JSON.parse(runProgram(python, ["bench/cpsat.py", path]).stdout) : undefined;
  const reports = jsonLines(stdout);
  check(
    reports.every(({ timedOut, solutions, repair }) => !timedOut && (solutions < 2 || repair)),
    "every puzzle was solved, and repaired if it needed that, in time",
  );
  check(
    !peer || reports.every(({ solutions }, index) => solutions === peer.solutions[index]),
    "the counts are CP-SAT's",
  );
  report(work, versus(ms, peer && peer.seconds * 1000, "CP-SAT"));
  const repairs = reports.flatMap(({ repair }) => repair?.length ?? []);
  if (repairs.length === 0) return;
  report("  givens in a repair", (sum(repairs) / repairs.length).toFixed(1));
  report("  with --no-repair", time(solve(path, ["--no-repair"], runs).ms));
}

const solveWithoutGivens = (work, puzzles) => solveAll(work, puzzleFile("bare.jsonl", puzzles), 5);

if (setting("PUZZLE_DATA", "the published puzzles")) {
  const large = loadData("ships-csplib-large");
  solveAll("the 303, solved and proved unique", dataPath("ships-csplib-303"), 9);
  solveAll("the 287 from janko.at", dataPath("ships-janko"), 9);
  solveWithoutGivens("the 35 large puzzles", large);
  solveWithoutGivens(
    "70 fresh puzzles of the same sizes and fleets",
    [...large, ...large].map(({ rows, fleet }) => freshPuzzle(rows.length, fleet)),
  );

  const bare = loadData("ships-csplib-303").map((puzzle) => ({ ...puzzle, givens: noGivens(10) }));
  solveWithoutGivens("the 303 without their givens", bare);
  const counted = solve(puzzleFile("bare.jsonl", bare), ["--count"], 3);
  check(sum(jsonLines(counted.stdout).map(({ solutions }) => solutions)) === 653_890, "the count is the published one");
  report("counting all 653,890 solutions", time(counted.ms));
}

solveWithoutGivens(
  "24 fresh puzzles of 15 ships, 13x13 to 15x15",
  range(24).map((index) => freshPuzzle(13 + (index % 3), steppedFleet(5))),
);
solveWithoutGivens(
  "60 fresh puzzles of usual crowding, 15x15 and 20x20",
  range(30).flatMap(() => [freshPuzzle(15, steppedFleet(5)), freshPuzzle(20, steppedFleet(6))]),
);
