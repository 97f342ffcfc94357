import { expect, test } from "vitest";
import { createMachine, getInitialMicrosteps, getMicrosteps, initialTransition, StateMachine } from "xstate";
import { getShortestPaths, getStateNodes } from "xstate/graph";
import { newEditLog } from "../../src/events/edit/log.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import * as library from "../../src/index.js";
import { coursesIn } from "../../src/machines/learn/course.js";
import { after, FIELD, logOf, startOf } from "../support/games.js";

const lines = (...texts) => texts.map((text) => ({ type: "line", text }));
const events = (...types) => types.map((type) => ({ type }));
const done = (id, ...outputs) => outputs.map((output) => ({ type: `xstate.done.actor.${id}`, output }));
const commands = (...list) => list.map((command) => ({ type: "command", command }));

const fresh = startOf({ ...FIELD, layout: ["*.."] });
const lost = after(fresh, { type: "uncover", cell: 0 });
const game = { play: fresh, log: "log" };
const log = logOf(FIELD);
const flagged = {
  ...log,
  events: library.carryOut(
    startOf(FIELD),
    [0, 1].map((cell) => ({ command: { type: "flag", cell } })),
    0,
  ).events,
};
const options = [{ type: "new", game: "ships", order: {} }, { type: "again" }].map((request) => ({
  label: "",
  request,
}));
const failed = (id) => ({ type: `xstate.error.actor.${id}`, error: new Error("no") });
const hint = { text: "", nudge: { text: "" }, frames: [{}, {}], commands: [] };
const { mines, ships } = library;
const drill = mines.tutor.primer()[1];
const dealt = { game: "mines", drill, steps: 1 };
const syllabus = (mistakes, unreviewed) => ({ date: 0, standings: [], ratings: {}, primed: [], mistakes, unreviewed });
const { editing } = newEditLog("ships", ships.workbench.begin("12x12"), new Date(0));

const WALKS = [
  [
    "mouse",
    undefined,
    ["left-down", "left-up", "right-down", "right-up", "shift-down"].flatMap((type) => [
      { type },
      { type, isOnCovered: true },
    ]),
  ],
  [
    "drill",
    { game: "ships", drill: ships.tutor.primer()[0], round: { course: { type: "primer" } } },
    [
      ...commands({ type: "cycle", cell: 12 }, { type: "mark", cells: [12], mark: "water" }),
      ...done("assess", { isProved: true }, { isProved: false }),
      ...events("hint", "next", "giveUp"),
    ],
  ],
  [
    "learn",
    { games: [mines], seed: "seed" },
    [
      ...done("readSyllabus", syllabus([], 1)),
      ...["catchUp", "gatherMistakes", "readRating"].flatMap((id) => done(id, syllabus([{ dueAt: 1 }], 0))),
      ...["dealExample", "dealDrill", "recall"].flatMap((id) => done(id, dealt)),

      ...done("drill", {}),
      ...coursesIn(["mines"])
        .slice(0, 4)
        .map((course) => ({ type: "choose", course })),
      ...events("nextLink", "next", "play", "back", "quit", "xstate.after.moment.learn.choosing.waiting"),
    ],
  ],
  [
    "editor",
    { game: ships, editing },
    [
      { type: "change", field: "name" },
      { type: "set", value: "x" },
      { type: "write", target: {} },
      ...events("switch", "hint", "play", "save", "replace", "cancel", "quit", "discard", "leave"),
      ...done("feedback", {}),
      ...done("advise", hint),
      ...done("openGame", game),
      ...done("session", lost),
      ...done("save", { isTaken: true }, {}),
    ],
    [{ game: ships, editing }, done("feedback", { solutions: "one" })],
  ],
  [
    "menu",
    { starters: STARTERS },
    [
      ...lines("1", "2", "3", "4", "", "x"),
      ...done("readPuzzles", []),
      ...done("selection", {}, { play: fresh }),
      ...done("writeHistory", undefined),
    ],
  ],
  [
    "selection",
    { puzzles: [STARTERS[0]] },
    [...lines("0", "1", "2"), ...done("openGame", game), ...done("session", lost)],
  ],
  ["sizing", undefined, [...lines("", "q"), ...done("openGame", game), failed("openGame"), ...done("session", lost)]],
  [
    "session",
    { ...game, asksInitials: true },
    [
      ...commands({ type: "uncover", cell: 0 }, { type: "uncover", cell: 2 }, { type: "flag", cell: 0 }),
      ...events("undo", "redo", "giveUp", "offerToGiveUp", "pause", "carryOn", "leave"),
      ...lines("?", "abc"),
      ...events("explain", "cancel", "release"),
      { type: "ask", aid: "hint" },
      { type: "press", cell: 0, brush: { over: "", command: {} } },
      ...done("advise", hint),
    ],
    [{ ...game, play: startOf(library.mines.setter.deal({}, "seed")) }, commands({ type: "uncover", cell: 0 })],
  ],
  ["screen", undefined, [...events("help", "close"), { type: "read", page: {} }, ...done("main", undefined)]],
  ["review", { log, isFinished: true }, [...events("cancel"), ...done("judgeAll", { moves: [] })]],
  ["shipsPrompts", { view: library.viewOf(startOf()) }, lines("a,g", "a,h", "a", "s", "y", "n", "x")],
  ["learnPrompts", { games: ["mines"] }, [...lines("", "x"), ...events("list", "lesson", "example", "offer")]],
  ["progress", { unreviewed: 1 }, [...done("reviewAll", {}), ...events("close")]],
  ["gesturePrompts", { game: "mines", view: library.viewOf(fresh) }, lines("undo", "x")],
  ["result", { log: "log", play: lost }, events("review", "retry")],
  ["minesPrompts", { view: library.viewOf(fresh) }, lines("u a1", "u z9", "undo", "x")],
  ["picker", { options }, [...events("choose", "back", "quit"), { type: "point", cursor: 1 }]],
  [
    "replay",
    { log: { ...flagged, events: [...flagged.events, { type: "gave-up", ms: 0 }] } },
    [
      ...events("play", "pause", "next", "takeOver", "close", "xstate.after.recordedPause.replay.showing.running"),
      { type: "seek", step: 1 },
      { type: "explain", lastLink: 1 },
    ],
  ],
  [
    "lobby",
    { request: { type: "home" } },
    [
      ...events("home", "new", "result", "watch", "learn", "progress", "edit", "quit"),
      ...["openList", "openResult", "openReplay", "openLesson", "openProgress", "openDesign", "picker"].flatMap((id) =>
        done(id, {}),
      ),
      ...done("openGame", game),
    ],
  ],
];

test.each(WALKS)(
  "every state of %s is reachable, and none but a final one is a dead end",
  (id, input, all, [otherInput, otherEvents] = [input, []]) => {
    const own = Object.values(library).find((each) => each.id === id);
    // Children and messages are left out, so that each machine is walked by itself.
    const sending = Object.entries(own.implementations.actions).filter(([, action]) => action.type === "xstate.sendTo");
    const machine = own.provide({
      actions: Object.fromEntries(sending.map(([name]) => [name, () => {}])),
      actors: Object.fromEntries(
        [
          "session",
          "selection",
          "picker",
          "replay",
          "review",
          "main",
          "learn",
          "progress",
          "drill",
          "editor",
          "result",
        ].map((name) => [name, createMachine({})]),
      ),
    });
    const paths = getShortestPaths(machine, {
      input,
      events: all,
      serializeState: ({ value, context }) =>
        JSON.stringify([
          value,
          context.play?.board.cells,
          context.step,
          context.cursor,
          context.course?.type,
          context.editing?.design === editing.design,
        ]),
      serializeEvent: (event) => `${all.indexOf(event)}`,
    });
    // A state that is only passed through shows in the microsteps.
    const visited = [
      ...getInitialMicrosteps(machine, input),
      ...otherEvents.flatMap((event) => getMicrosteps(machine, initialTransition(machine, otherInput)[0], event)),
      ...paths.flatMap(({ state }) =>
        state.status === "active" ? all.flatMap((event) => getMicrosteps(machine, state, event)) : [],
      ),
    ].flatMap(([snapshot]) => snapshot._nodes.map((node) => node.id));
    expect(
      getStateNodes(machine)
        .map((node) => node.id)
        .filter((state) => !visited.includes(state)),
    ).toEqual([]);
    for (const { state } of paths)
      expect(state.status === "done" || all.some((event) => state.can(event)), JSON.stringify(state.value)).toBe(true);
    for (const node of getStateNodes(machine)) expect(node.description, node.id).toBeTruthy();
  },
);

test("every machine is walked", () => {
  const machines = Object.values(library).filter((each) => each instanceof StateMachine);
  expect(machines.map(({ id }) => id).sort()).toEqual(WALKS.map(([id]) => id).sort());
});
