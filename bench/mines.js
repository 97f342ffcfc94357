import { analyseMines, carryOut, mines, NO_DEADLINE, newLog, playOf, viewOf } from "../dist/lib/index.js";
import { loadPeer } from "./jsminesweeper.js";
import {
  check,
  file,
  jsonLines,
  loadData,
  median,
  quantile,
  range,
  report,
  run,
  setting,
  sum,
  time,
  timed,
  times,
  versus,
} from "./measure.js";

const checkout = setting("JSMINESWEEPER", "JSMinesweeper");
const peer = checkout && loadPeer(checkout);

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
  /** Each position's median time over 200 rounds, by when V8 has compiled both sides fully. */
  const timesOf = (works) => {
    const rounds = range(200).map(() => works.map((work) => timed(() => Boolean(work()))));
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

const GAMES = Number(process.env.BENCH_GAMES ?? 20_000);
const deal = (count, ...options) =>
  run([
    "generate",
    "mines",
    "--random",
    ...options,
    "--size",
    "expert",
    "--count",
    `${count}`,
    "--seed",
    "bench",
    "--json",
  ]).stdout;
const [played] = [["a safe corner", "--start", "corner"], ["a zero in the middle"]].map(([start, ...options]) => {
  const result = run(["solve", file("random.jsonl", deal(GAMES, ...options)), "--json", "--jobs", "1"]);
  report(`random expert games from ${start}`, result.stderr.trim());
  return result;
});

const guessTimes = jsonLines(deal(1000, "--start", "corner")).flatMap((puzzle) => {
  const taken = [];
  for (let play = playOf(newLog(mines, puzzle, new Date())); play.status === "playing"; ) {
    const { risks, best } = analyseMines(viewOf(play), NO_DEADLINE);
    const { ms, result } = timed(best);
    if (!result) break;
    if (result.risk > 0) taken.push(ms);
    const cells = result.risk > 0 ? [result.cell] : risks.flatMap((risk, cell) => (risk === 0 ? cell : []));
    for (const cell of cells) play = carryOut(play, [{ command: { type: "uncover", cell } }], 0).play;
  }
  return taken;
});
report(
  `each of ${guessTimes.length} best guesses`,
  `median ${time(median(guessTimes))}, p99 ${time(quantile(guessTimes, 0.99))}`,
);

const PEER_GAMES = 1000;
const start = performance.now();
let peerWins = 0;
for (const seed of peer ? range(PEER_GAMES) : []) peerWins += Number(await peer.play(seed + 1));
check(!peer || peerWins > PEER_GAMES / 3, "JSMinesweeper plays at its strength");
report("one such game", versus(played.ms / GAMES, peer && (performance.now() - start) / PEER_GAMES, "JSMinesweeper"));
