import { resolve } from "node:path";
import { carryOut, formatEvents, mines, newLog, playOf, ships } from "../dist/lib/index.js";
import { check, file, jsonLines, range, report, run, runWithMemory, setting, time } from "./measure.js";

function timeReview(work, log) {
  const { ms, stdout, megabytes } = runWithMemory(["review", log, "--json"]);
  const moves = jsonLines(stdout).filter(({ verdict }) => verdict);
  check(moves.length > 0, "the game has moves");
  const unjudged = moves.filter(({ timedOut }) => timedOut).length;
  report(work, `${time(ms)}, ${megabytes} MB; ${moves.length} moves shown, ${unjudged} not judged`);
}

const generated = (...args) => JSON.parse(run(["generate", ...args, "--seed", "review", "--json"]).stdout);

/** The log of the solver's own game. */
function recorded(puzzle) {
  const { stdout } = run(["solve", file("puzzle.json", JSON.stringify(puzzle)), "--record", "--json"]);
  return jsonLines(stdout)[0].log;
}

function logOf(game, puzzle, commands) {
  const log = newLog(game, puzzle, new Date());
  const intents = [...commands.map((command) => ({ command })), { fact: { type: "gave-up" } }];
  const { events } = carryOut(playOf(log), intents, 0);
  return file("game.jsonl", formatEvents([log.started, ...events]));
}

timeReview("an expert Minesweeper game", recorded(generated("mines", "--size", "expert")));
timeReview("a hard 10x10 Battleships game", recorded(generated("ships", "--difficulty", "hard")));

// The slowest games to judge are those of a player who knows the answer, and so guesses where nothing is proved.
const drawn = generated("ships", "--size", "20x20");
const bare = { ...drawn, givens: drawn.givens.map((row) => "?".repeat(row.length)) };
const marks = [...drawn.solution.join("")].map((glyph, cell) => ({
  type: "mark",
  cells: [cell],
  mark: glyph === "." ? "water" : "ship",
}));
timeReview("a 20x20 Battleships game with no givens, copied out cell by cell", logOf(ships, bare, marks));

const { start, ...board } = generated("mines", "--size", "expert", "--random");
const isOnLattice = (cell) => cell % 2 === 1 && Math.floor(cell / 30) % 2 === 1;
const clicks = range(480).filter((cell) => isOnLattice(cell) && board.layout.join("")[cell] === ".");
timeReview(
  "an expert Minesweeper game, opened at every other cell of every other row",
  logOf(
    mines,
    board,
    clicks.map((cell) => ({ type: "uncover", cell })),
  ),
);

if (setting("PUZZLE_DATA", "the advice to strong players")) {
  const games = jsonLines(run(["import", resolve(process.env.PUZZLE_DATA, "replays"), "--json"]).stdout);
  const advised = games.flatMap(
    ({ path }) => jsonLines(run(["review", path, "--json"]).stdout).at(-1).summary.practise ?? [],
  );
  const easy = advised.filter((name) => mines.coach.techniques.find((each) => each.name === name).level === "easy");
  report(
    `${games.length} replays`,
    `${advised.length} are advised a technique (${advised}), ${easy.length} an easy one`,
  );
}
