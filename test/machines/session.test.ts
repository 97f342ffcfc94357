import { expect, test } from "vitest";
import { createActor, SimulatedClock } from "xstate";
import { carryOut, replayMachine, sessionMachine, shipsPrompts, Timeline } from "../../src/index.js";
import { clockOf } from "../../src/machines/session.js";
import { FIELD, logOf, startOf } from "../support/games.js";

function session(play = startOf()) {
  const clock = { ms: 5000 };
  const [saved, effects] = [[], []];
  const machine = sessionMachine.provide({
    actors: { prompts: shipsPrompts },
    actions: {
      save(_, { events }) {
        saved.push(...events);
        effects.push("save");
      },
      showBoard: () => effects.push("show"),
    },
  });
  const actor = createActor(machine, { input: { play, now: () => clock.ms } }).start();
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
  expect(clockOf(first.actor.getSnapshot())).toBe(1000);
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

test("a hint is logged, and following it plays it", () => {
  const { actor, type, saved } = session();
  type("hint");
  actor.send({ type: "followHint" });
  actor.send({ type: "followHint" });
  expect(saved).toEqual([
    { type: "helped", aid: "hint", ms: 0 },
    { type: "moved", ms: 0, move: { type: "marked", cells: [18, 19, 20, 21, 22, 23], mark: "water" } },
  ]);
});

test("a replay keeps the recorded pace, and its session follows every step and jump", () => {
  const { events } = carryOut(
    startOf(FIELD),
    [0, 1, 2].map((cell) => ({ command: { type: "flag", cell } })),
    0,
  );
  const timeline = new Timeline({
    ...logOf(FIELD),
    events: events.map((event, index) => ({ ...event, ms: 1000 * 2 ** index })),
  });
  const clock = new SimulatedClock();
  const actor = createActor(replayMachine, { input: { timeline }, clock }).start();
  const stepsAfter = (ms) => {
    clock.increment(ms);
    const { context, children } = actor.getSnapshot();
    expect(children.session.getSnapshot().context.play.steps).toBe(context.step);
    return context.step;
  };
  expect([999, 1].map(stepsAfter)).toEqual([0, 1]);
  actor.send({ type: "faster" });
  expect([1000, 999, 1].map(stepsAfter)).toEqual([2, 2, 3]);
  actor.send({ type: "seek", step: 1 });
  expect(stepsAfter(9000)).toBe(1);
  actor.send({ type: "takeOver" });
  expect(actor.getSnapshot().output).toEqual({ takeOverAt: 1 });
});
