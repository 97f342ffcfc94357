import { carryOut, explainMines, mines, NO_DEADLINE, newLog, playOf, viewOf } from "../dist/lib/index.js";
import { check, median, quantile, range, report, run, runProgram, setting, time, timed, versus } from "./measure.js";

const LEVELS = ["easy", "medium", "hard", "expert"];
const tatham = setting("SGT_MINES", "Tatham's Mines");

const QUICK_LEVELS = ["easy", "medium"];

for (const [size, count, peerCount, levels] of [
  ["30x16/99", 2000, 2000, QUICK_LEVELS],
  ["16x16/40", 10_000, 2000, QUICK_LEVELS],
  ["9x9/10", 20_000, 10_000, QUICK_LEVELS],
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

const BOARDS = 50;
const SEED = process.env.BENCH_SEED ?? "bench";
const levelOf = new Map(mines.coach.techniques.map(({ name, level }) => [name, level]));
/** The count of mines alone, in one link, is no hard step. */
const isHard = ({ rule, links }) => ["hard", "expert"].includes(levelOf.get(rule)) && links > 1;
const tally = (names) =>
  [...new Set(names)]
    .sort()
    .map((name) => `${name} ${names.filter((each) => each === name).length}`)
    .join(", ");

for (const difficulty of ["hard", "expert"]) {
  for (const [size, cells] of [
    ["beginner", 81],
    ["intermediate", 256],
    ["expert", 480],
  ]) {
    const deals = range(BOARDS).map((index) => {
      const cell = Math.floor((index * cells) / BOARDS);
      const dealt = () => startOf(mines.setter.deal({ size, difficulty }, `${SEED} ${index}`));
      return timed(() => after(dealt(), { type: "uncover", cell }).board);
    });
    const games = deals.map(({ result: { numbers, width, start } }) => {
      const layout = numbers
        .replace(/\d/g, ".")
        .replaceAll("X", "*")
        .match(new RegExp(`.{${width}}`, "g"));
      const puzzle = { game: "mines", name: "", layout, start: [Math.floor(start / width), start % width] };
      return explainMines(puzzle, NO_DEADLINE).steps;
    });
    const hard = games.map((steps) => steps.filter(isHard).map(({ rule }) => rule));
    check(
      hard.every((rules) => rules.some((rule) => levelOf.get(rule) === "expert") === (difficulty === "expert")),
      "just the expert boards need a group, or the count with numbers",
    );
    const thirdsOf = (steps) =>
      new Set(steps.flatMap((step, at) => (isHard(step) ? Math.floor((3 * at) / steps.length) : [])));
    const openings = deals.map(({ result }) => result.cells.filter((glyph) => glyph !== "*").length);
    const dealTimes = deals.map(({ ms }) => ms);
    report(
      `${BOARDS} ${difficulty} boards of ${size} size`,
      `median ${median(hard.map(({ length }) => length))} hard steps; ` +
        `${games.filter((steps) => thirdsOf(steps).size === 3).length} with one in each third; ` +
        `a deal takes ${time(median(dealTimes))}, at most ${time(Math.max(...dealTimes))}`,
    );
    report("  hard steps", tally(hard.flat()));
    report("  first steps", tally(games.map(([{ rule }]) => rule)));
    report(
      "  cells in the opening, by quartile",
      [0.25, 0.5, 0.75].map((share) => quantile(openings, share)).join(", "),
    );
  }
}

const hints = range(30).flatMap((index) => {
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
