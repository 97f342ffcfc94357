import { expect, test } from "vitest";
import { assign, createActor, fromPromise, waitFor } from "xstate";
import { mines, sessionMachine, shipsPrompts } from "../../src/index.js";
import { timePlayed } from "../../src/machines/session/context.js";
import { after, FIELD, startOf } from "../support/games.js";

function session(play = startOf(), actors = {}, input = {}) {
  const clock = { ms: 5000 };
  const [saved, effects] = [[], []];
  const machine = sessionMachine.provide({
    actors: { prompts: shipsPrompts, ...actors },
    actions: {
      save(_, { events }) {
        saved.push(...events);
        effects.push("save");
      },
      readClock: assign({ now: () => clock.ms }),
      showBoard: () => effects.push("show"),
    },
  });
  const actor = createActor(machine, { input: { play, ...input } }).start();
  const type = (...texts) => {
    for (const text of texts) actor.getSnapshot().children.prompts.send({ type: "line", text });
  };
  return { actor, clock, saved, effects, type, context: () => actor.getSnapshot().context };
}

test("a move is saved before it is shown, and a refused one is neither", () => {
  const { type, effects, context } = session();
  type("a,g s", "redo");
  expect(effects).toEqual(["show", "save", "show"]);
  expect(context().advice.text).toBe("There is nothing to redo.");
});

test("the clock stops on a pause and between runs", () => {
  const first = session();
  first.clock.ms += 1000;
  first.actor.send({ type: "pause" });
  first.clock.ms += 60_000;
  expect(timePlayed(first.context(), first.clock.ms)).toBe(1000);
  first.actor.send({ type: "carryOn" });
  first.clock.ms += 500;
  first.type("a,g s");
  first.clock.ms += 2000;
  first.actor.send({ type: "leave" });

  const second = session(first.context().play);
  second.clock.ms += 100;
  second.type("undo");
  expect([...first.saved, ...second.saved].map(({ type, ms }) => `${type} ${ms}`)).toEqual([
    "paused 1000",
    "moved 1500",
    "paused 3500",
    "undone 3600",
  ]);
});

test("returning to the bookmark is a run of logged undos, or of redos", () => {
  const { type, saved, context } = session();
  type("a,g s", "bookmark", "b,g s", "d", "y", "return", "undo", "return");
  expect(saved.map((event) => event.type).slice(4)).toEqual(["undone", "undone", "undone", "redone"]);
  expect(context().play.board.cells.join("").slice(0, 7)).toBe("S.?????");
  type("undo", "c,g s", "return");
  expect(context().advice.text).toBe("There is no bookmark to return to.");
});

test("a hint is logged, and following it plays it", async () => {
  const { actor, type, saved } = session();
  type("hint");
  await waitFor(actor, (snapshot) => !snapshot.hasTag("busy"));
  actor.send({ type: "followHint" });
  actor.send({ type: "followHint" });
  expect(saved).toEqual([
    { type: "helped", aid: "hint", ms: 0 },
    { type: "moved", ms: 0, hinted: true, move: expect.objectContaining({ mark: "water" }) },
  ]);
});

const noPrompts = { prompts: fromPromise(() => new Promise(() => {})) };

test("thinking can be cancelled or fail, and then no help is logged", async () => {
  const signals = [];
  const advise = fromPromise(({ signal }) =>
    signals.push(signal) === 1 ? new Promise(() => {}) : Promise.reject(new Error("the thread died")),
  );
  const { actor, saved, context } = session(startOf(), { advise });
  actor.send({ type: "ask", aid: "hint" });
  expect(actor.getSnapshot().value).toEqual({ playing: { active: "thinking" } });
  actor.send({ type: "cancel" });
  expect(signals[0].aborted).toBe(true);
  actor.send({ type: "ask", aid: "hint" });
  await waitFor(actor, (snapshot) => !snapshot.hasTag("busy"));
  expect([context().advice.text, saved]).toEqual(["the thread died", []]);
});

test("a mark or fill that changes nothing is no step, and an unlisted event does nothing", () => {
  const { actor, type, saved, context } = session();
  type("a,g s", "a,g s", "d", "y", "d", "y", "b,g ?");
  actor.send({ type: "nonsense" });
  expect([saved.length, context().play.status]).toEqual([2, "playing"]);
});

test("a drag is logged as it goes, paints only cells like its first, and is undone and redone as one", () => {
  const { actor, type, saved, context } = session();
  const row = () => context().play.board.cells.slice(0, 6).join("");
  type("a,j s");
  actor.send({ type: "press", cell: 0, brush: { over: "?", command: { type: "mark", mark: "water" } } });
  for (const cell of [2, 5]) actor.send({ type: "dragTo", cell });
  expect([row(), saved.length]).toEqual(["...S..", 5]);
  actor.send({ type: "release" });
  type("undo");
  expect(row()).toBe("?.?S??");
  type("redo");
  expect(row()).toBe("...S..");
  type("restart");
  expect(row()).toBe("?.????");
});

test("the Minesweeper clock waits for the first open cell", async () => {
  const { actor, clock, context } = session(startOf(mines.setter.deal({ size: "expert" }, "seed")), noPrompts);
  clock.ms += 9000;
  actor.send({ type: "command", command: { type: "flag", cell: 0 } });
  clock.ms += 9000;
  actor.send({ type: "command", command: { type: "uncover", cell: 100 } });
  await waitFor(actor, (snapshot) => !snapshot.hasTag("busy"));
  clock.ms += 700;
  expect([context().play.ms, timePlayed(context(), clock.ms)]).toEqual([0, 700]);
});

test("a pause at the give-up question stops the clock", () => {
  const { actor, clock, context } = session();
  for (const type of ["offerToGiveUp", "pause"]) actor.send({ type });
  clock.ms += 9000;
  expect(timePlayed(context(), clock.ms)).toBe(0);
});

test("the last flags are placed for a player who wants chores done, also on resuming", () => {
  const cleared = after(startOf({ ...FIELD, layout: ["*.."] }), { type: "uncover", cell: 2 });
  expect([true, false].map((doesChores) => session(cleared, noPrompts, { doesChores }).context().play.status)).toEqual([
    "won",
    "playing",
  ]);
});

test.each([
  ["what a hint says", ["d", "y"], true],
  ["more than that", ["h", "y"], undefined],
  ["something else", ["a,g s"], undefined],
])("a move that does %s by hand is logged as such", async (_, lines, hinted) => {
  const { actor, type, saved } = session();
  type("hint");
  await waitFor(actor, (snapshot) => !snapshot.hasTag("busy"));
  type(...lines);
  expect(saved.map((event) => [event.type, event.hinted])).toEqual([
    ["helped", undefined],
    ["moved", hinted],
  ]);
});

test("a restart also takes off the draft marks and the bookmark", () => {
  const { actor, type, context, saved } = session();
  actor.send({ type: "draft", cell: 8 });
  type("a,g s", "bookmark", "b,g s", "restart");
  const { board, drafts, bookmark } = context().play;
  expect([board.cells, drafts, bookmark]).toEqual([startOf().board.cells, {}, undefined]);
  expect(saved.slice(-4).map((event) => event.type)).toEqual(["undone", "undone", "unbookmarked", "drafted"]);
});
