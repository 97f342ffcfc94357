import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { carryOut, mines, newLog, playOf } from "../dist/lib/index.js";
import { avf, evf, rawvf, rmv } from "../test/support/replays.js";
import { check, file, jsonLines, range, report, runWithMemory, scratch, time } from "./measure.js";

const REPLAYS = 1000;
const BOARDS = 20;
/** With these, a game has about 10,000 events, as a real expert game has. */
const MOVES_A_CLICK = 25;

/** A won expert game that flags every other mine, and follows each uncover with a chord. */
function expertGame(index) {
  const { layout, start } = mines.setter.generate({ size: "expert", random: true }, "import", index + 1);
  let play = playOf(newLog(mines, { game: "mines", name: "bench", layout }, new Date()));
  const events = [];
  const click = (kinds, type, cell) => {
    for (const kind of [...(events.length > 0 ? range(MOVES_A_CLICK).map(() => "mv") : []), ...kinds])
      events.push([kind, events.length < 2 ? 0 : events.length * 10, (cell % 30) * 16, Math.floor(cell / 30) * 16]);
    play = carryOut(play, [{ command: { type, cell } }], 0).play;
  };
  for (const cell of [start[0] * 30 + start[1], ...range(480)]) {
    if (play.board.cells[cell] !== "*") continue;
    if (layout.join("")[cell] !== "*") {
      click(["lc", "lr"], "uncover", cell);
      click(["rc", "lc", "lr", "rr"], "chord", cell);
    } else if (cell % 2 === 0) click(["rc", "rr"], "flag", cell);
  }
  return { layout, events };
}

const games = range(BOARDS).map(expertGame);
for (const [name, write] of Object.entries({ avf, rmv, evf, rawvf })) {
  // Each copy has a player of its own, written over a name of the same length, and so is a game of its own.
  const written = games.map((game) => write({ ...game, player: "player ####" }));
  mkdirSync(join(scratch, name));
  for (const index of range(REPLAYS)) {
    const bytes = Buffer.from(written[index % BOARDS]);
    bytes.write(`${index}`.padStart(4, "0"), bytes.indexOf("player ####") + "player ".length);
    file(join(name, `${index}.${name}`), bytes);
  }
  const variables = { BATTLESWEEPER_HOME: join(scratch, `${name}-home`) };
  const [first, again] = range(2).map(() => runWithMemory(["import", join(scratch, name), "--json"], { variables }));
  const count = ({ stdout }, isNew) =>
    jsonLines(stdout).filter((line) => line.status === "won" && line.new === isNew).length;
  check(count(first, true) === REPLAYS && count(again, false) === REPLAYS, "every replay is won, and is kept once");
  report(
    `Import ${REPLAYS} expert replays, ${name.toUpperCase()}, ${Math.round(written[0].length / 1000)} kB each`,
    `${time(first.ms)}, ${first.megabytes} MB; again ${time(again.ms)}`,
  );
}
