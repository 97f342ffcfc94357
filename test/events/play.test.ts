import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { branch } from "../../src/events/play/log.js";
import { attempt } from "../../src/games/common/refusal.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import {
  carryOut,
  formatEvents,
  glyphRows,
  mines,
  parseLog,
  playOf,
  Refusal,
  Timeline,
  viewOf,
} from "../../src/index.js";
import { FIELD, logOf } from "../support/games.js";

const history = fc.constantFrom("undone", "undone", "redone").map((type) => ({ fact: { type } }));
const shipsCommands = fc.oneof(
  fc.record({
    type: fc.constant("mark"),
    cells: fc.array(fc.nat(36), { maxLength: 3 }),
    mark: fc.constantFrom("ship", "water", "unknown"),
  }),
  fc.record({ type: fc.constant("fill"), line: fc.nat(11) }),
  fc.record({ type: fc.constant("cycle"), cell: fc.nat(35) }),
);
const minesCommands = fc.record({ type: fc.constantFrom("uncover", "flag", "flag", "chord"), cell: fc.nat(60) });

test.each([
  ["Battleships", STARTERS[0], shipsCommands],
  ["a Minesweeper layout", FIELD, minesCommands],
  ["a new Minesweeper board", mines.setter.deal({}, "seed"), minesCommands],
])("in %s the live board equals the replay of the log at every step", (_, puzzle, commands) => {
  const intents = fc.array(
    fc.oneof(
      history,
      commands.map((command) => ({ command })),
    ),
    { maxLength: 150, size: "max" },
  );
  fc.assert(
    fc.property(intents, (all) => {
      const log = logOf(puzzle);
      const events = [];
      const plays = [playOf(log)];
      // A plain stack of boards says what undo and redo should give.
      const [past, future] = [[], []];
      for (const intent of all) {
        const before = plays.at(-1);
        const { play, events: added } = carryOut(before, [intent], events.length);
        if (added.length === 0) expect(play.board).toBe(before.board);
        if (added.length === 0) continue;
        const [from, to] = intent.fact?.type === "undone" ? [past, future] : [future, past];
        if (intent.fact) expect(play.board.cells).toEqual(from.pop());
        else future.length = 0;
        to.push(before.board.cells);
        events.push(...added);
        plays.push(play);
        const replayed = parseLog(formatEvents([log.started, ...events])).play;
        expect([replayed.board.cells, replayed.status, replayed.steps]).toEqual([
          play.board.cells,
          play.status,
          plays.length - 1,
        ]);
      }
      const timeline = new Timeline({ ...log, events });
      for (const step of [...plays.keys()].reverse())
        expect(timeline.at(step).board.cells).toEqual(plays[step].board.cells);
    }),
    { numRuns: 30 },
  );
});

const [SHIPS_LOG, MINES_LOG] = ["ships", "mines"].map((game) => readFileSync(`fixtures/logs/${game}-v1.jsonl`, "utf8"));

test("the version 1 logs replay", () => {
  const [won, givenUp] = [SHIPS_LOG, MINES_LOG].map((text) => parseLog(text));
  expect([won.damage, givenUp.damage]).toEqual([undefined, undefined]);
  expect(won.play).toMatchObject({ status: "won", steps: 23, initials: "BEC", aidsUsed: 2 });
  expect(glyphRows(viewOf(won.play))).toEqual(STARTERS[0].solution);
  expect(givenUp.play).toMatchObject({ status: "gave-up", steps: 5 });
  expect(glyphRows(viewOf(givenUp.play))).toEqual([
    "E00001M**",
    "0000012**",
    "1110001M*",
    "*M100012*",
    "**200001M",
    "*M100012*",
    "**11111M*",
    "M***M****",
    "M***M***E",
  ]);
});

test("a replay depends on the logged mines, and not on the seed", () => {
  expect(parseLog(MINES_LOG.replace('"fixture"', '"another"')).play.board.cells).toEqual(
    parseLog(MINES_LOG).play.board.cells,
  );
});

test.each([
  ['{"type":"mov', "not valid JSON"],
  ['{"type":"moved","ms":1}', '"move" is missing'],
  ['{"type":"redone","ms":1}', "nothing to redo"],
  ['{"type":"moved","ms":1,"move":{"type":"marked","cells":[1],"mark":"ship"}}', "That location is fixed!"],
  ['{"type":"signed","ms":1,"initials":"ABC"}', "Only a win is signed"],
])("the line %s is damage, and the steps before it stand", (line, message) => {
  const { play, damage } = parseLog(SHIPS_LOG.split("\n").toSpliced(3, 0, line).join("\n"));
  expect(damage).toMatchObject({ line: 4, message: expect.stringContaining(message) });
  expect(play.steps).toBe(1);
});

test("a finished game takes no more moves, but a branch of it does", () => {
  expect(parseLog(`${MINES_LOG}{"type":"undone","ms":9}\n`).damage.message).toContain("The game is over");
  const next = branch(parseLog(MINES_LOG), { id: "old", step: 5 }, new Date(0));
  expect(playOf(next)).toMatchObject({ status: "playing", steps: 5, started: { parent: { id: "old", step: 5 } } });
});

test("a newer version is refused by name", () => {
  expect(() => parseLog(SHIPS_LOG.replace('"version":1', '"version":4'))).toThrow(/version 4/);
});

test("a log cut off anywhere after its first line has no damage", () => {
  for (let length = SHIPS_LOG.indexOf("\n"); length < SHIPS_LOG.length; length++)
    expect(parseLog(SHIPS_LOG.slice(0, length)).damage).toBeUndefined();
});

test("any damage gives a game or one clear error", () => {
  const scraps = fc.constantFrom("", "\n", "null", "-1", "99999", "[]", '"', "*", ".", "0", "}", "\0");
  fc.assert(
    fc.property(
      fc.constantFrom(SHIPS_LOG, MINES_LOG),
      fc.noBias(fc.nat(900)),
      fc.nat(5),
      scraps,
      (text, at, cut, scrap) => {
        const result = attempt(() =>
          glyphRows(viewOf(parseLog(text.slice(0, at) + scrap + text.slice(at + cut)).play)),
        );
        expect(result instanceof Refusal ? result.line : result.length).toBeGreaterThan(0);
      },
    ),
    { numRuns: 3000 },
  );
});
