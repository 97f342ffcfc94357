import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { analyseMines, mines, NO_DEADLINE, newLog, playOf } from "../dist/index.js";
import { loadPeer } from "./jsminesweeper.js";
import {
  check,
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
  timed,
  times,
  versus,
} from "./measure.js";

const tatham = setting("SGT_MINES", "Tatham's Mines");
const checkout = setting("JSMINESWEEPER", "JSMinesweeper");
const peer = checkout && loadPeer(checkout);

for (const [size, count, peerCount] of [
  ["30x16/99", 2000, 2000],
  ["30x16/170", 2000, 100],
  ["100x100/2000", 200, 30],
]) {
  const ours = run(
    ["generate", "mines", "--size", size, "--count", `${count}`, "--seed", "bench", "--format", "tatham"],
    { times: 3 },
  );
  const theirs = tatham && runProgram(tatham, ["--generate", `${peerCount}`, `${size.replace("/", "n")}#1`]);
  report(`no-guess ${size}, each`, versus(ours.ms / count, theirs && theirs.ms / peerCount, "Tatham"));
}

const boards = range(10_000).map((index) => mines.setter.generate({ size: "expert" }, "bench", index));
const clicks = boards.map(
  (puzzle) => mines.coach.figures(playOf(newLog(mines, puzzle, new Date())).board, { moves: [], ms: 0 })[0].value,
);
const density = (cells) =>
  times(
    sum(boards.map(({ layout }) => cells.filter(([row, column]) => layout[row][column] === "*").length)) /
      boards.length /
      cells.length /
      (99 / 471),
  );
const edges = [
  ...range(28).flatMap((column) => [
    [0, column + 1],
    [15, column + 1],
  ]),
  ...range(14).flatMap((row) => [
    [row + 1, 0],
    [row + 1, 29],
  ]),
];
report(
  "10,000 expert boards",
  `mean 3BV ${(sum(clicks) / clicks.length).toFixed(1)}; mines on the edges ${density(edges)} and in the corners ${density(
    [
      [0, 0],
      [0, 29],
      [15, 0],
      [15, 29],
    ],
  )} the mean`,
);

if (setting("PUZZLE_DATA", "the odds")) {
  const positions = loadData("mines-positions").filter(({ mines }) => mines === 99);
  /** Each position's median time over 40 rounds. */
  const timesOf = (works) => {
    const rounds = range(40).map(() => works.map((work) => timed(work)));
    check(
      rounds[0].every(({ result }) => result),
      "every position is solved",
    );
    return works.map((_, index) => median(rounds.map((round) => round[index].ms)));
  };
  const views = positions.map(({ board, mines }) => ({
    width: board[0].length,
    height: board.length,
    mines,
    cells: [...board.join("")],
    laid: true,
  }));
  const ours = timesOf(views.map((view) => () => analyseMines(view, NO_DEADLINE)));
  const [theirs, engineAlone] = ["whole", "engine"].map(
    (way) => peer && timesOf(positions.map((position) => peer.prepareOdds(position)[way])),
  );
  for (const [name, share] of [
    ["median", 0.5],
    ["p99", 0.99],
  ]) {
    report(
      `exact odds of ${positions.length} expert positions, ${name}`,
      versus(quantile(ours, share), theirs && quantile(theirs, share), "JSMinesweeper"),
    );
    if (peer)
      report(
        "  against its engine alone",
        versus(quantile(ours, share), quantile(engineAlone, share), "JSMinesweeper"),
      );
  }
}

const GAMES = Number(process.env.BENCH_GAMES ?? 100_000);
const generator = xoroshiro128plus(2027);
generator.jump();
const layouts = range(GAMES).map(() => {
  const cells = Array(480).fill(".");
  for (let laid = 0; laid < 99; ) {
    const cell = uniformInt(generator, 1, 479);
    laid += Number(cells[cell] === ".");
    cells[cell] = "*";
  }
  return { game: "mines", layout: cells.join("").match(/.{30}/g), start: [0, 0] };
});
const played = run(["solve", puzzleFile("random.jsonl", layouts), "--json"]);
const rate = jsonLines(played.stdout).filter(({ won }) => won).length / GAMES;
const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
report(
  `wins in ${GAMES} random expert games from a safe corner`,
  `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)} (95%)`,
);

const PEER_GAMES = 1000;
const start = performance.now();
let peerWins = 0;
for (const seed of peer ? range(PEER_GAMES) : []) peerWins += Number(await peer.play(seed + 1));
check(!peer || peerWins > PEER_GAMES / 3, "JSMinesweeper plays at its strength");
report("one such game", versus(played.ms / GAMES, peer && (performance.now() - start) / PEER_GAMES, "JSMinesweeper"));
