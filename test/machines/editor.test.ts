import { describe, expect, test } from "vitest";
import { createActor, fromPromise, waitFor } from "xstate";
import { editorKeys } from "../../src/app/pages/editor-keys.js";
import { newEditLog, parseEditLog } from "../../src/events/edit/log.js";
import { formatEvents } from "../../src/events/store/lines.js";
import { mines, ships } from "../../src/index.js";
import { editorMachine } from "../../src/machines/editor/index.js";

/** An editor on an empty board, with its log and its files in memory. */
function open(game, size, files = new Map(), actors = {}, guards = {}) {
  const log = newEditLog(game.name, game.workbench.begin(size), new Date(0));
  let text = formatEvents([log.opened]);
  const save = fromPromise(async ({ input: { editing, path, format, mayReplace } }) => {
    const isTaken = files.has(path) && !mayReplace;
    if (!isTaken) files.set(path, format);
    return { isTaken, inFile: format === "pdf" ? undefined : editing.design };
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
  const actor = createActor(machine, { input: { game, editing: log.editing } }).start();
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
    machine,
    type(text) {
      for (const key of [...text].map((each) => (each === " " ? "space" : each)))
        send(
          ...editorKeys(context())
            .find(({ keys }) => keys.includes(key))
            .eventsOf(key),
        );
    },
    at: (row, column, event) => send({ type: "point", place: { row, column } }, event),
    until: (state) => waitFor(actor, (snapshot) => snapshot.matches({ open: state })),
    feedback: async () =>
      (await waitFor(actor, (snapshot) => snapshot.matches({ open: { feedback: "ready" } }))).context.feedback,
  };
}

describe("typing", () => {
  test("tallies and givens go in order, and each edit is appraised", async () => {
    const { type, send, design, feedback } = open(ships, "4x4");
    type("2 0 1 1 2 0 1 1");
    expect(design().lineClues).toEqual([2, 0, 1, 1, 2, 0, 1, 1]);
    expect(await feedback()).toMatchObject({ solutions: "none" });
    send("clear", { type: "point", place: { row: -1, column: 0 } });
    type("21012011");
    expect(await feedback()).toMatchObject({ solutions: "several", count: 3 });
    send("accept");
    expect(await feedback()).toMatchObject({ solutions: "one", open: [], suggestion: undefined });
    send("undo");
    expect(design().givens).toEqual(Array(4).fill("????"));
  });

  test("a large board takes tallies of two digits, and no key waits for the appraisal", () => {
    const { type, design } = open(ships, "15x15", new Map(), { feedback: fromPromise(() => new Promise(() => {})) });
    type("12 1 4 17-10");
    expect(design().lineClues.slice(15, 23)).toEqual([12, 1, 4, 1, 7, null, 10, null]);
  });

  test("a new size keeps what still fits, and a bad one is asked for again", () => {
    const { type, send, design, context } = open(ships, "4x4");
    type("12343210o");
    send({ type: "change", field: "size" }, { type: "set", value: "5x33" });
    expect(context().message).toMatch(/limit/);
    send({ type: "set", value: "5x3" });
    expect(design()).toMatchObject({ givens: ["o????", "?????", "?????"], lineClues: [3, 2, 1, 1, 2, 3, 4, null] });
  });

  test("a Minesweeper position says what is safe", async () => {
    const { type, feedback } = open(mines, "3x2");
    type("121");
    expect(await feedback()).toMatchObject({ solutions: "one", solution: ["...", "*.*"], remark: "Safe: B2." });
  });
});

describe("drawing", () => {
  test("the tallies, the fleet and the givens follow the drawing", async () => {
    const { at, send, design, feedback } = open(ships, "4x4");
    send("switch");
    at(0, 0, "draw");
    send("give");
    at(0, 1, "draw");
    at(-1, 0, "give");
    expect(design()).toMatchObject({ settings: { fleet: [2] }, lineClues: [2, 0, 0, 0, null, 1, 0, 0] });
    expect(design().givens[0]).toBe("<???");
    expect((await feedback()).remark).toBe("For the usual fleet, draw ships of length 1 and 1.");
    at(1, 2, "draw");
    expect(await feedback()).toMatchObject({ solutions: "none", clash: [1, 6] });
  });

  test("taking each suggestion makes drawn mines a puzzle with no needless number", async () => {
    const { at, send, feedback } = open(mines, "4x4");
    send("switch");
    for (const cell of [0, 6, 7, 13]) at(cell >> 2, cell % 4, "draw");
    for (let turns = 0; turns < 32 && (await feedback()).suggestion; turns++) send("accept");
    expect(await feedback()).toMatchObject({ solution: ["*...", "..**", "....", ".*.."], suggestion: undefined });
  });
});

test("the log gives back the design and its undos, though its last line is torn", () => {
  const { type, send, logged, context } = open(ships, "4x4");
  type("2101");
  send("undo", "undo", "redo");
  expect(parseEditLog(`${logged()}{"type":"tal`).editing).toEqual(context().editing);
  expect(() => parseEditLog(logged().replace('"clued"', "clued"))).toThrow(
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
    send("quit", "save", { type: "write", target: { path: "untitled.txt", format: "board" } });
    await until({ desk: { savingToLeave: "confirming" } });
    expect(files.get("untitled.txt")).toBe("old");
    send("replace");
    expect((await waitFor(actor, ({ status }) => status === "done")).output).toEqual({ isUnfinished: false });
    expect(files.get("untitled.txt")).toBe("board");
  });

  test("a file that does not hold the whole design does not count as saving", async () => {
    const files = new Map();
    const { actor, type, send, until } = open(ships, "4x4", files);
    type("2");
    send("save", { type: "write", target: { path: "sheet.PDF", format: "pdf" } });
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
  expect(mines.workbench.puzzleOf(mines.workbench.follow({ ...design, givens }, design.answer))).toMatchObject({
    solution: puzzle.layout,
  });
});

test("drawing begins on a cell, so its first key draws", () => {
  const { send, design } = open(ships, "6x6");
  send("switch", "draw");
  expect([design().answer[0], design().lineClues.includes(null)]).toEqual(["#.....", false]);
});

test("a stroke skips no cell and is undone as one, also after its log is read again", () => {
  const { send, design, logged, context } = open(ships, "6x6");
  send("switch", "draw", { type: "drawTo", cell: 2 }, { type: "drawTo", cell: 2 });
  expect(design().answer[0]).toBe("###...");
  send("undo");
  expect(design().answer[0]).toBe("......");
  send("redo");
  expect([design().settings.fleet, parseEditLog(logged()).editing]).toEqual([[3], context().editing]);
});

test.each([
  ["JSON", (snapshot) => JSON.parse(JSON.stringify(snapshot))],
  ["structuredClone", structuredClone],
])("a snapshot that went through %s goes on, with its feedback and its undos", async (_, copy) => {
  const { actor, machine, type, send, feedback } = open(ships, "4x4");
  type("21012011");
  await feedback();
  const restored = createActor(machine, { snapshot: copy(actor.getPersistedSnapshot()) }).start();
  restored.send({ type: "accept" });
  const { context } = await waitFor(restored, (snapshot) => snapshot.matches({ open: { feedback: "ready" } }));
  expect(context.feedback.solutions).toBe("one");
  for (const type of ["undo", "undo"]) restored.send({ type });
  expect(restored.getSnapshot().context.editing.design.lineClues).toEqual([2, 0, 1, null, 2, 1, 0, 1]);

  // In the middle of slow work, and hundreds of edits deep.
  send("switch");
  for (let edits = 0; edits < 600; edits++) send("draw");
  const deep = createActor(machine, { snapshot: copy(actor.getPersistedSnapshot()) }).start();
  await waitFor(deep, (snapshot) => snapshot.matches({ open: { feedback: "ready", desk: { working: "drawing" } } }));
});

test("what dropping a Minesweeper number is said to do to the level is what it does", async () => {
  const changes = new Set();
  for (const seed of "abc") {
    const { send, feedback } = open(mines, "6x6");
    const { layout } = mines.setter.generate({ size: "6x6/7" }, seed, 1);
    const { workbench } = mines;
    const drawn = workbench.designOf({ game: "mines", name: "x", layout });
    const { givens } = workbench.follow({ ...drawn, givens: layout.map(() => "111111") }, drawn.answer);
    send({ type: "load", puzzle: { game: "mines", name: "x", mines: 7, board: givens } });
    for (let before = await feedback(); before.suggestion; before = await feedback()) {
      send("accept");
      const [was, now] = [before.difficulty, (await feedback()).difficulty];
      expect(before.suggestion.text).toContain(was === now ? `stays ${was}.` : `goes from ${was} to ${now}.`);
      changes.add(was === now);
    }
  }
  expect(changes.size).toBe(2);
});
