import { describe, expect, test } from "vitest";
import {
  and,
  assign,
  createActor,
  enqueueActions,
  fromPromise,
  not,
  raise,
  SimulatedClock,
  sendParent,
  sendTo,
  setup,
} from "xstate";
import { isMoment } from "../../../src/app/inspector/moment.js";
import { eventName, stateNames } from "../../../src/app/inspector/names.js";
import { recordTo } from "../../../src/app/inspector/recorder.js";

function record(machine) {
  const messages = [];
  const clock = new SimulatedClock();
  const { inspect, flush } = recordTo((message) => messages.push(message));
  const actor = createActor(machine, { inspect, clock }).start();
  const moments = () => {
    flush();
    return messages.filter(isMoment);
  };
  return { actor, clock, messages, moments, last: () => moments().at(-1) };
}

const outline = (moment, reaction = moment.stimulus, depth = 0) => [
  `${"  ".repeat(depth)}${moment.actors.find(({ id }) => id === reaction.actor).name} ${eventName(reaction.event.type)}`,
  ...reaction.caused.flatMap((effect) => outline(moment, effect, depth + 1)),
];
const standing = ({ actors }) =>
  actors.map(({ name, status, machine }) => [name, status, ...stateNames(machine?.value)].join(" "));

describe("a moment is one stimulus and all that it caused", () => {
  const child = setup({}).createMachine({
    id: "child",
    initial: "waiting",
    states: {
      waiting: { on: { ping: { actions: sendParent({ type: "pong" }) }, end: "over" } },
      over: { type: "final" },
    },
  });
  const parent = (work = async () => "the layout") =>
    setup({ actors: { child, work: fromPromise(work) } }).createMachine({
      id: "parent",
      initial: "calling",
      states: {
        calling: {
          invoke: { id: "child", src: "child", onDone: "working" },
          on: {
            call: { actions: sendTo("child", { type: "ping" }) },
            pong: { actions: sendTo("child", { type: "end" }) },
          },
        },
        working: {
          invoke: { src: "work", input: "the solution", onDone: "resting", onError: "resting" },
          on: { cancel: "resting" },
        },
        resting: { after: { 100: "calling" } },
      },
    });

  test("causes come first, even through a busy actor's queue", () => {
    const { actor, moments } = record(parent());
    actor.send({ type: "call" });
    actor.send({ type: "cancel" });
    expect(moments().map((moment) => outline(moment))).toEqual([
      ["parent start", "  child start"],
      [
        "parent call",
        "  child ping",
        "    parent pong",
        "      child end",
        "        parent done",
        "          work start",
      ],
      ["parent cancel", "  work stop"],
    ]);
    expect(moments().map(standing)).toEqual([
      ["parent active calling", "child active waiting"],
      ["parent active working", "work active", "child done over"],
      ["parent active resting", "work stopped"],
    ]);
  });

  test.each([
    ["finished", "done", async () => "the layout"],
    ["failed", "error", () => Promise.reject("the layout")],
  ])(
    "an actor that has %s, a timer and a stop are stimuli, and no input or output is sent",
    async (how, event, work) => {
      const { actor, clock, moments } = record(parent(work));
      actor.send({ type: "call" });
      await expect.poll(() => actor.getSnapshot().value).toBe("resting");
      clock.increment(100);
      actor.stop();
      expect(
        moments()
          .slice(2)
          .map((moment) => outline(moment)),
      ).toEqual([
        [`work ${how}`, `  parent ${event}`],
        ["parent after 100", "  child start"],
        ["parent stop", "  child stop"],
      ]);
      expect(JSON.stringify(moments())).not.toMatch(/the layout|the solution/);
    },
  );

  test("an actor that throws does not swallow the next stimulus", () => {
    const broken = setup({}).createMachine({ id: "broken", on: { go: { actions: () => JSON.parse("") } } });
    const { actor, moments } = record(
      setup({ actors: { broken } }).createMachine({
        id: "parent",
        invoke: { id: "broken", src: "broken", onError: {} },
        on: { go: { actions: sendTo("broken", { type: "go" }) } },
      }),
    );
    actor.send({ type: "go" });
    actor.send({ type: "other" });
    expect(
      moments()
        .slice(1)
        .map((moment) => outline(moment)),
    ).toEqual([["parent go", "  broken go", "    parent error"], ["parent other"]]);
  });
});

describe("microsteps", () => {
  /** Every guard and action notes that it ran, so that what is reported can be held against what XState did. */
  function traced() {
    const ran = { guards: [], actions: [] };
    const action = (name) => [name, () => ran.actions.push(name)];
    const guard = (name, passed) => [name, () => ran.guards.push({ name, passed }) && passed];
    const state = (name, rest = {}) => ({ [name]: { entry: `+${name}`, exit: `-${name}`, ...rest } });
    const names = ["root", "both", "left", "right", "a", "b", "c", "d", "passing", "away", "over"];
    const machine = setup({
      actions: Object.fromEntries([...names.flatMap((name) => [`+${name}`, `-${name}`]), "act"].map(action)),
      guards: Object.fromEntries([guard("no", false), guard("never", false), guard("yes", true)]),
    }).createMachine({
      id: "root",
      ...state("root").root,
      initial: "both",
      on: { reset: ".both", end: ".over", ignored: { guard: "never" } },
      states: {
        ...state("both", {
          type: "parallel",
          on: { leave: { target: "passing", actions: "act" }, again: { target: "both", reenter: true } },
          states: {
            ...state("left", {
              initial: "a",
              on: { go: { guard: "yes", target: ".b" } },
              states: {
                ...state("a", { on: { go: { guard: "no" }, self: { target: "a", actions: "act" } } }),
                ...state("b"),
                last: { type: "history" },
              },
            }),
            ...state("right", { initial: "c", states: { ...state("c", { on: { go: "d" } }), ...state("d") } }),
          },
        }),
        ...state("passing", { always: [{ guard: "never", target: "over" }, { target: "away" }] }),
        ...state("away", { on: { back: "both.left.last" } }),
        ...state("over", { type: "final" }),
      },
    });
    return { machine, ran };
  }

  test("list the guards and actions that XState ran, in its order", () => {
    const { machine, ran } = traced();
    const { actor, last } = record(machine);
    for (const type of [undefined, "self", "ignored", "go", "leave", "back", "again", "go", "reset", "end"]) {
      if (type) actor.send({ type });
      const { microsteps } = last().stimulus;
      expect([type, microsteps.flatMap(({ guards }) => guards)]).toEqual([type, ran.guards.splice(0)]);
      expect([type, microsteps.flatMap(({ actions }) => actions)]).toEqual([type, ran.actions.splice(0)]);
    }
    expect(standing(last())).toEqual(["root done over"]);
  });

  test("name raised events, enqueued effects, and guards and actions however they are written", () => {
    const { actor, last } = record(
      setup({
        guards: { isOpen: () => true, isLate: () => false },
        actions: { ring: () => {}, plan: enqueueActions(({ enqueue }) => enqueue("ring")), say: () => {} },
      }).createMachine({
        id: "door",
        on: {
          knock: { guard: and(["isOpen", not("isLate")]), actions: ["plan", raise({ type: "enter" })] },
          enter: { guard: () => true, actions: [assign({}), { type: "say", params: { word: "hello" } }, () => {}] },
        },
      }),
    );
    actor.send({ type: "knock" });
    expect(last().stimulus.microsteps).toMatchObject([
      { guards: [{ name: "isOpen and not isLate" }], actions: ["plan", "raise"], enqueued: ["ring"] },
      { raised: "enter", guards: [{ name: "inline" }], actions: ["assign", "say(hello)", "inline"], enqueued: [] },
    ]);
  });
});

test("only listed fields leave a context, an event or a log's line", () => {
  const hush = { seed: "hush", advice: { text: "hush" }, move: { type: "laid", layout: ["hush"] }, answer: 7777 };
  const { actor, last, messages } = record(
    setup({ actions: { save: () => {} } }).createMachine({
      id: "drill",
      context: { ...hush, link: 3, cursor: 7777, place: { row: 1, under: { mine: "hush" } } },
      on: { dealt: { actions: { type: "save", params: ({ event }) => ({ events: [event] }) } } },
    }),
  );
  actor.send({ type: "dealt", cell: 4, ...hush });
  const { actors, stimulus } = last();
  expect(actors[0].machine.context).toEqual({ link: 3, place: { row: 1 } });
  expect(actors[0].machine.withheld).toEqual(["seed", "advice", "move", "answer", "cursor"]);
  expect(stimulus.event).toEqual({ type: "dealt", cell: 4 });
  expect(stimulus.microsteps[0].lines[0].event).toEqual({ type: "dealt", cell: 4, move: { type: "laid" } });
  expect(JSON.stringify(messages)).not.toMatch(/hush|7777/);
});
