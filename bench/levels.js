import { carryOut, mines, NO_DEADLINE, newLog, playOf, viewOf } from "../dist/index.js";
import { check, quantile, range, report, run, runProgram, setting, time, timed, versus } from "./measure.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const tatham = setting("SGT_MINES", "Tatham's Mines");

for (const [size, count, peerCount, levels] of [
  ["30x16/99", 5000, 2000, LEVELS],
  ["16x16/40", 10_000, 2000, LEVELS],
  ["9x9/10", 20_000, 10_000, LEVELS],
  ["30x16/170", 2000, 100, []],
  ["100x100/2000", 200, 30, []],
]) {
  const theirs = tatham && runProgram(tatham, ["--generate", `${peerCount}`, `${size.replace("/", "n")}#1`]);
  for (const level of [undefined, ...levels]) {
    const order = ["--size", size, ...(level ? ["--difficulty", level] : []), "--count", `${count}`, "--seed", "bench"];
    const ours = run(["generate", "mines", ...order, "--format", "tatham", "--jobs", "1"], { times: 3 });
    report(`${level ?? "no-guess"} ${size}, each`, versus(ours.ms / count, theirs && theirs.ms / peerCount, "Tatham"));
  }
}

const startOf = (puzzle) => playOf(newLog(mines, puzzle, new Date()));
const after = (play, command) => carryOut(play, [{ command }], 0).play;
const slowest = (works) => time(Math.max(...works.map((work) => timed(work).ms)));

const firstUncovers = [
  ["beginner", 81],
  ["intermediate", 256],
  ["expert", 480],
].flatMap(([size, cells]) =>
  LEVELS.flatMap((difficulty) =>
    range(cells).map((cell) => () => {
      const play = after(startOf(mines.setter.deal({ size, difficulty }, `bench ${cell}`)), { type: "uncover", cell });
      check(play.steps === 1, "each first cell gets a board");
    }),
  ),
);
report("the slowest deal, of every level, standard size and first cell", slowest(firstUncovers));

const hints = range(100).flatMap((index) => {
  const times = [];
  let play = startOf(mines.setter.generate({ size: "expert", difficulty: "expert" }, "bench", index));
  while (play.status === "playing") {
    const question = { view: viewOf(play), changedAt: new Map(), deadline: NO_DEADLINE };
    const { ms, result } = timed(() => mines.coach.advise("hint", question));
    times.push(ms);
    play = result.commands.reduce(after, play);
  }
  check(play.status === "won", "the hints win");
  return times;
});
report(`${hints.length} hints in expert games, p99`, time(quantile(hints, 0.99)));

const drills = mines.coach.techniques
  .filter(({ lesson }) => lesson)
  .flatMap(({ name }) => range(100).map((index) => () => mines.tutor.drill(name, "bench", index, NO_DEADLINE)));
report(`the slowest of ${drills.length} drills`, slowest(drills));

for (const level of LEVELS) {
  const { ms } = run([
    "generate",
    "mines",
    "--pencil",
    "--difficulty",
    level,
    "--count",
    "100",
    "--seed",
    "bench",
    "--jobs",
    "1",
  ]);
  report(`100 ${level} pencil puzzles, 9x9/20`, time(ms));
}
