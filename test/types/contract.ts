// The type checker runs these: a line under @ts-expect-error fails the check if it compiles.
import { createActor } from "xstate";

import {
  analyseMines,
  carryOut,
  editorMachine,
  extendGame,
  type Game,
  Journal,
  learnMachine,
  memoryStore,
  mines,
  NO_DEADLINE,
  newLog,
  parseLog,
  playOf,
  Refusal,
  readPuzzles,
  replayMachine,
  review,
  sessionFor,
  sessionMachine,
  ships,
  solveShips,
  Timeline,
  viewOf,
} from "../../src/index.js";

const log = newLog(mines, mines.setter.deal({}, "seed"), new Date());
const play = playOf(log);

// A game's types are inferred, and travel with its log, its play and its timeline.
const next = carryOut(play, [{ command: { type: "uncover", cell: 0 } }], 0).play;
analyseMines(viewOf(next), NO_DEADLINE);
analyseMines(viewOf(new Timeline(log).at(0)), NO_DEADLINE);
analyseMines(viewOf(parseLog("", [mines]).play), NO_DEADLINE);

for (const entry of readPuzzles(new Uint8Array(), "", [ships]))
  if (!(entry instanceof Refusal)) solveShips(entry.puzzle, 2, NO_DEADLINE);
for (const entry of readPuzzles(new Uint8Array())) {
  if (entry instanceof Refusal) continue;
  const { game, puzzle } = entry;
  if (puzzle.game === "ships") solveShips(puzzle, 2, NO_DEADLINE);
  const either = playOf(newLog(game, game.prepare(puzzle, NO_DEADLINE), new Date()));
  // @ts-expect-error A command of no game, on a puzzle that was read.
  carryOut(either, [{ command: { type: "nonsense" } }], 0);
}

// What serves every game takes any game's.
review(parseLog(""), () => NO_DEADLINE);
createActor(sessionMachine, { input: { play } });
createActor(replayMachine, { input: { log } });
createActor(learnMachine, {
  input: { games: [ships, mines], seed: "seed", course: { type: "primer", game: mines.name } },
});
const store = memoryStore();
void new Journal(store, log).append(carryOut(play, [], 0).events, 0);
const session = createActor(sessionMachine, { input: { play } });
session.send({ type: "command", command: { type: "uncover", cell: 0 } });
// @ts-expect-error A command that is misspelt.
session.send({ type: "command", command: { type: "uncovr", cell: 0 } });
// @ts-expect-error A command of another game than the session's.
createActor(sessionFor(ships), { input: { play } }).send({ type: "command", command: { type: "flag", cell: 0 } });

// @ts-expect-error A puzzle of another game.
newLog(mines, { game: "ships", name: "x" }, new Date());
// @ts-expect-error A command of no game.
carryOut(play, [{ command: { type: "nonsense" } }], 0);
// @ts-expect-error A command of no game, when the game is either.
carryOut(parseLog("").play, [{ command: { type: "nonsense" } }], 0);
// @ts-expect-error A command of another game.
carryOut(play, [{ command: { type: "fill", line: 0 } }], 0);
// @ts-expect-error A view of another game.
analyseMines(viewOf(parseLog("", [ships]).play), NO_DEADLINE);
// @ts-expect-error An ability of another game.
extendGame(mines, { coach: ships.coach });
// @ts-expect-error A game's types are not forgotten by accident.
export const anyGame: Game = mines;

// The editor needs only a game.
createActor(editorMachine, { input: { game: ships } }).send({ type: "enterClue", clue: 3 });
// @ts-expect-error A keystroke is no event of the shared chart.
createActor(editorMachine, { input: { game: mines } }).send({ type: "backspace" });
