import { describe, expect, test } from "vitest";
import { createActor, fromPromise, waitFor } from "xstate";
import { newEditLog, parseEditLog } from "../../src/events/edit/log.js";
import { formatEvents } from "../../src/events/store/lines.js";
import { mines, ships } from "../../src/index.js";
import { editorMachine } from "../../src/machines/editor/index.js";

const FORMATS = [
  { name: "json", extension: "json" },
  { name: "board", extension: "txt" },
  { name: "pdf", extension: "pdf" },
];

/** An editor on an empty board, with its log and its files in memory. */
function open(game, size, files = new Map(), actors = {}, guards = {}) {
  const log = newEditLog(game, game.workbench.begin(size), new Date(0));
  let text = formatEvents([log.opened]);
  const save = fromPromise(async ({ input: { path, format, mayReplace } }) => {
    const isTaken = files.has(path) && !mayReplace;
    if (!isTaken) files.set(path, format);
    return { isTaken, isWhole: format !== "pdf", warnings: [] };
  });
  const machine = editorMachine.provide({
    actors: { save, ...actors },
    guards,
    actions: {
      log(_, { events }) {
        text += formatEvents(events);
      },
    },
  });
  const actor = createActor(machine, { input: { game, editing: log.editing, formats: FORMATS } }).start();
  const context = () => actor.getSnapshot().context;
  const send = (...events) => {
    for (const event of events) actor.send(typeof event === "string" ? { type: event } : event);
  };
  return {
    actor,
    context,
    send,
    logged: () => text,
    design: () => context().editing.design,
    type: (keys) => send(...[...keys].map((key) => (key === " " ? "skip" : { type: "type", text: key }))),
    at: (row, column, event) => send({ type: "point", place: { row, column } }, event),
    until: (state) => waitFor(actor, (snapshot) => snapshot.matches({ open: state })),
    diagnosis: async () =>
      (await waitFor(actor, (snapshot) => snapshot.matches({ open: { appraisal: "appraised" } }))).context.diagnosis,
  };
}

describe("typing", () => {
  test("tallies and givens go in order, and each edit is appraised", async () => {
    const { type, send, design, diagnosis } = open(ships, "4x4");
    type("2 0 1 1 2 0 1 1");
    expect(design().tallies).toEqual([2, 0, 1, 1, 2, 0, 1, 1]);
    expect(await diagnosis()).toMatchObject({ solutions: "none" });
    send("clear", { type: "point", place: { row: -1, column: 0 } });
    type("21012011");
    expect(await diagnosis()).toMatchObject({ solutions: "several", count: 3 });
    send("accept");
    expect(await diagnosis()).toMatchObject({ solutions: "one", open: [], suggestion: undefined });
    send("undo");
    expect(design().givens).toEqual(Array(4).fill("????"));
  });

  test("a large board takes tallies of two digits, and no key waits for the appraisal", () => {
    const { type, design } = open(ships, "15x15", new Map(), { diagnose: fromPromise(() => new Promise(() => {})) });
    type("12 1 4 17-10");
    expect(design().tallies.slice(15, 23)).toEqual([12, 1, 4, 1, 7, null, 10, null]);
  });

  test("a new size keeps what still fits, and a bad one is asked for again", () => {
    const { type, send, design, context } = open(ships, "4x4");
    type("12343210o");
    send({ type: "ask", field: "size" }, { type: "type", text: "5x33" }, "confirm");
    expect(context().message).toMatch(/limit/);
    send("backspace", "confirm");
    expect(design()).toMatchObject({ givens: ["o????", "?????", "?????"], tallies: [3, 2, 1, 1, 2, 3, 4, null] });
  });

  test("a Minesweeper position says what is safe", async () => {
    const { type, diagnosis } = open(mines, "3x2");
    type("121");
    expect(await diagnosis()).toMatchObject({ solutions: "one", solution: ["...", "*.*"], remark: "Safe: B2." });
  });
});

describe("drawing", () => {
  test("the tallies, the fleet and the givens follow the picture", async () => {
    const { at, send, design, diagnosis } = open(ships, "4x4");
    send("switch");
    at(0, 0, "draw");
    send("give");
    at(0, 1, "draw");
    at(-1, 0, "give");
    expect(design()).toMatchObject({ quarry: [2], tallies: [2, 0, 0, 0, null, 1, 0, 0] });
    expect(design().givens[0]).toBe("<???");
    expect((await diagnosis()).remark).toBe("For the usual fleet, draw ships of length 1 and 1.");
    at(1, 2, "draw");
    expect(await diagnosis()).toMatchObject({ solutions: "none", clash: [1, 6] });
  });

  test("taking each suggestion makes drawn mines a puzzle with no needless number", async () => {
    const { at, send, diagnosis } = open(mines, "4x4");
    send("switch");
    for (const cell of [0, 6, 7, 13]) at(cell >> 2, cell % 4, "draw");
    for (let turns = 0; turns < 32 && (await diagnosis()).suggestion; turns++) send("accept");
    expect(await diagnosis()).toMatchObject({ solution: ["*...", "..**", "....", ".*.."], suggestion: undefined });
  });
});

test("the log gives back the design and its undos, though its last line is torn", () => {
  const { type, send, logged, context } = open(ships, "4x4");
  type("2101");
  send("undo", "undo", "redo");
  expect(parseEditLog(`${logged()}{"type":"tal`).editing).toEqual(context().editing);
  expect(() => parseEditLog(logged().replace('"tallied"', "tallied"))).toThrow(
    expect.objectContaining({ line: 2, message: "the log is damaged: this is not valid JSON" }),
  );
});

test("edits that the log does not hold cannot be kept for later", () => {
  const { actor, type, send } = open(ships, "4x4", new Map(), {}, { isLogged: () => false });
  type("2");
  send("quit", "keep");
  expect(actor.getSnapshot().matches({ open: { desk: "leaving" } })).toBe(true);
});

describe("saving", () => {
  test("it asks before replacing a file, and leaves once the edits are saved", async () => {
    const files = new Map([["untitled.txt", "old"]]);
    const { actor, type, send, until } = open(ships, "4x4", files);
    type("2");
    send("quit", "save", "nextFormat", "confirm");
    await until({ desk: { saving: "confirming" } });
    expect(files.get("untitled.txt")).toBe("old");
    send("confirm");
    expect((await waitFor(actor, ({ status }) => status === "done")).output).toEqual({ isUnfinished: false });
    expect(files.get("untitled.txt")).toBe("board");
  });

  test("a file that does not hold the whole design does not count as saving", async () => {
    const files = new Map();
    const { actor, type, send, until } = open(ships, "4x4", files);
    type("2");
    send("save", { type: "type", text: "sheet.PDF" }, "confirm");
    await until({ desk: "working" });
    send("leave");
    expect([files.get("sheet.PDF"), actor.getSnapshot().output]).toEqual(["pdf", { isUnfinished: true }]);
  });
});

test("a Minesweeper layout is saved as it was opened, and becomes a position once another number is given", () => {
  const { difficulty, rating, ...puzzle } = mines.setter.generate({ size: "expert" }, "z", 1);
  const design = mines.workbench.designOf(puzzle);
  expect(mines.workbench.puzzleOf(design)).toEqual(puzzle);
  const givens = design.givens.with(0, "1".repeat(30));
  expect(mines.workbench.puzzleOf(mines.workbench.follow({ ...design, givens }, design.picture))).toMatchObject({
    solution: puzzle.layout,
  });
});

test("drawing begins on a cell, so its first key draws", () => {
  const { send, design } = open(ships, "6x6");
  send("switch", "draw");
  expect([design().picture[0], design().tallies.includes(null)]).toEqual(["#.....", false]);
});
