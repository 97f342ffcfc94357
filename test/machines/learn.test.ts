import { expect, test } from "vitest";
import { assign, createActor, fromPromise, SimulatedClock, waitFor } from "xstate";
import { drillPage, drillStageOf } from "../../src/app/pages/drill.js";
import { lessonPage } from "../../src/app/pages/lesson.js";
import { defineGame, drillMachine, learnMachine, mines, ships } from "../../src/index.js";
import { courseNamed, coursesIn, NOTHING_LEARNT, techniqueOf } from "../../src/machines/learn/course.js";
import { never } from "../support/games.js";

const games = [ships, mines];

/** A1 and C1 are mines, B1 and D1 are safe, and the last two columns cannot be told. */
const WALL = { game: "mines", name: "wall", mines: 3, board: ["******", "1211**"] };

async function begin(course, { actors, snapshot, ...input } = {}) {
  const [saved, clock] = [[], new SimulatedClock()];
  const machine = learnMachine.provide({
    actions: { save: (_, { events }) => saved.push(...events) },
    actors: {
      readSyllabus: fromPromise(async () => NOTHING_LEARNT),
      drill: drillMachine.provide({ actions: { readClock: assign({ now: () => clock.now() }) } }),
      ...actors,
    },
  });
  const actor = createActor(machine, {
    input: { games, course, seed: "test", ...input },
    clock,
    snapshot,
  }).start();
  const drill = () => actor.getSnapshot().children.drill?.getSnapshot();
  const settled = async () => {
    await waitFor(actor, (snapshot) => !snapshot.hasTag("busy"));
    if (drill()) await waitFor(actor.getSnapshot().children.drill, (snapshot) => !snapshot.hasTag("busy"));
  };
  /** Sends each event to the drill, if there is one. */
  async function send(...events) {
    for (const event of events) {
      (actor.getSnapshot().children.drill ?? actor).send(typeof event === "string" ? { type: event } : event);
      await settled();
    }
  }
  await settled();
  const play = (command) => send({ type: "command", command });
  return { actor, saved, clock, drill, send, play, settled, results: () => saved.map(({ result }) => result) };
}

const named = (name) => courseNamed(name, ["ships", "mines"]);
const wall = { game: "mines", drill: mines.tutor.drillAt(mines.tutor.viewOf(WALL), never) };
const atWall = () =>
  begin({ type: "trainer", game: "mines" }, { count: 1, actors: { dealDrill: fromPromise(async () => wall) } });

test.each([
  [{ type: "flag", cell: 0 }, "right"],
  [{ type: "flag", cell: 2 }, "right"],
  [{ type: "uncover", cell: 1 }, "right"],
  [{ type: "uncover", cell: 10 }, "right"],
  [{ type: "uncover", cell: 0 }, "wrong"],
  [{ type: "flag", cell: 3 }, "wrong"],
  [{ type: "uncover", cell: 5 }, "wrong"],
  [{ type: "flag", cell: 5 }, "wrong"],
])("%o is %s, and is told why", async (command, result) => {
  const { play, drill, results } = await atWall();
  await play(command);
  expect(drill().value).toEqual({ answered: result });
  expect(drill().context.argument.frames.length).toBeGreaterThan(0);
  expect(results()).toEqual([result]);
});

test("only the first try is logged, with its time", async () => {
  const { actor, clock, play, send, saved, drill } = await atWall();
  await play({ type: "uncover", cell: 6 });
  expect([drill().matches("asking"), saved]).toEqual([true, []]);
  clock.increment(1500);
  await play({ type: "uncover", cell: 0 });
  await send("look");
  await play({ type: "flag", cell: 0 });
  expect(drill().value).toEqual({ answered: "right" });
  await send("next");
  expect(saved).toMatchObject([{ type: "drilled", result: "wrong", ms: 1500, rating: expect.any(Number) }]);
  expect(actor.getSnapshot().value).toBe("finished");
});

test("a lesson leads through its example, forwards and back, to drills that follow the seed", async () => {
  const { actor, send, play, drill, results } = await begin(named("1-2-1"), { count: 3 });
  const place = () => [actor.getSnapshot().value.studying, actor.getSnapshot().context.link];
  await send("nextLink", "nextLink");
  expect(place()).toEqual(["example", 1]);
  await send("previousLink", "previousLink");
  expect(place()).toEqual(["lesson", 0]);
  await send("next");
  const { position, advice } = mines.tutor.drill("1-2-1", "test", 1, never);
  expect(drill().context.drill.position).toEqual(position);
  await send("hint");
  await play(advice.commands[0]);
  await send("next", "hint", "hint", "next", "next");
  expect([results(), actor.getSnapshot().value]).toEqual([["hinted", "shown", "skipped"], "finished"]);
});

test.each(games.map((game) => [game.name, game]))("the first lesson of %s is played through", async (name, game) => {
  const { send, play, drill, saved } = await begin(named(name));
  for (const { advice } of game.tutor.primer()) {
    await play(advice.commands[0]);
    expect(drill().value).toEqual({ answered: "right" });
    await send("next");
  }
  expect(saved).toEqual([{ type: "primed", game: name }]);
});

test("a cycled mark is judged only once it has stood", async () => {
  const { send, play, drill, clock, settled } = await begin(named("tally"));
  await send("next");
  while (!drill().context.drill.cells.some(({ value }) => value === "ship")) await send("next");
  const { cell } = drill().context.drill.cells.find(({ value }) => value === "ship");
  for (const value of ["water", "ship"]) {
    clock.increment(600);
    await play({ type: "cycle", cell });
    expect([drill().value, drill().context.claims]).toEqual([{ asking: "cycling" }, [{ cell, value }]]);
  }
  clock.increment(700);
  await settled();
  expect(drill().value).toEqual({ answered: "right" });
});

test("a drill that cannot be dealt is reported in the list", async () => {
  const dealDrill = fromPromise(() => Promise.reject(new Error("no luck")));
  const { actor, send } = await begin(undefined, { actors: { dealDrill } });
  await send({ type: "choose", course: named("ships") });
  expect([actor.getSnapshot().matches("choosing"), actor.getSnapshot().context.problem]).toEqual([true, "no luck"]);
});

test("games that there was no time for are reviewed behind the list", async () => {
  const readSyllabus = fromPromise(async ({ input }) => ({ ...NOTHING_LEARNT, unreviewed: input.isThorough ? 1 : 9 }));
  const { actor, clock } = await begin(undefined, { actors: { readSyllabus } });
  clock.increment(100);
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches({ choosing: "caughtUp" }));
  expect(context.syllabus.unreviewed).toBe(1);
});

test("a drill that was answered and left does not come again", async () => {
  const { send, drill } = await begin(undefined);
  const positions = [];
  for (const _ of [1, 2]) {
    await send({ type: "choose", course: named("1-1") });
    await send("next");
    positions.push(drill().context.drill.position);
    await send("giveUp");
  }
  expect(positions[1]).not.toEqual(positions[0]);
});

test("a player's own position is passed only by the step that they missed", async () => {
  const position = { game: "mines", name: "two corners", mines: 2, board: ["*10001*", "1100011"] };
  const drill = mines.tutor.drillAt(mines.tutor.viewOf(position), never);
  const dealt = { game: "mines", drill: { ...drill, cells: [{ cell: 6, value: "mine" }] } };
  const retry = await begin(
    { type: "retry", log: "log", step: 1 },
    { actors: { recall: fromPromise(async () => dealt) } },
  );
  await retry.play({ type: "flag", cell: 0 });
  expect([retry.drill().matches("asking"), retry.saved]).toEqual([true, []]);
  expect(drillPage("asking", retry.drill().context).headline.text).toContain("not yet the step that you missed");
  await retry.play({ type: "flag", cell: 6 });
  await retry.send("next");
  expect(retry.saved).toMatchObject([{ result: "right", position: expect.any(String) }]);
  expect(retry.actor.getSnapshot().status).toBe("done");
});

test("the trainer names no technique before the answer, and follows the player up", async () => {
  const { drill, play, send, saved } = await begin(named("mines-mixed"));
  for (let count = 0; count < 10; count++) {
    const { game, drill: asked } = drill().context;
    const { title, sentence } = techniqueOf({ game, technique: asked.technique });
    const page = JSON.stringify(drillPage("asking", drill().context));
    for (const secret of [title, sentence]) expect(page).not.toContain(secret);
    await play(asked.advice.commands[0]);
    expect(drillPage("right", drill().context).headline.text).toContain(title);
    await send("next");
  }
  expect(drill().context.round.rating.value).toBeGreaterThan(1400);
  expect(saved.at(-1).rating).toBeGreaterThan(saved[0].rating);
});

test("a lesson's picture lights the place that it speaks of", async () => {
  const { context } = (await begin(named("1-2"))).actor.getSnapshot();
  expect(lessonPage("lesson", context).overlay.lit).toEqual(context.dealt.drill.advice.nudge.lit);
});

test("a game with no tutor has no course", () => {
  defineGame({ ...mines, name: "untaught", tutor: undefined });
  expect([coursesIn(["untaught"]), coursesIn(["untaught", "ships"])]).toEqual([[], coursesIn(["ships"])]);
});

test.each(["ships", "1-2", "ships-mixed"])(
  "a snapshot in %s is plain data, and the drill goes on from it",
  async (name) => {
    const first = await begin(named(name));
    if (!first.drill()) await first.send("next");
    await first.send("hint");
    const snapshot = JSON.parse(JSON.stringify(structuredClone(first.actor.getPersistedSnapshot())));
    const { drill, play, send, actor } = await begin(undefined, { snapshot });
    expect(drillPage(drillStageOf(drill()), drill().context)).toEqual(drillPage("asking", first.drill().context));
    await play(drill().context.drill.advice.commands[0]);
    await send("next");
    expect(actor.getSnapshot().context).toMatchObject({ index: 1, scores: [{ result: "hinted" }] });
  },
);
