import { expect, test } from "vitest";
import { createActor, fromPromise, SimulatedClock, waitFor } from "xstate";
import { learnMachine, mines, ships } from "../../src/index.js";
import { courseNamed } from "../../src/machines/learn/course.js";
import { never } from "../support/games.js";

const games = [ships, mines];
const SYLLABUS = { date: 0, standings: [], primed: [], mistakes: [], unreviewed: 0 };

/** A1 and C1 are mines, B1 and D1 are safe, and the last two columns cannot be told. */
const WALL = { game: "mines", name: "wall", mines: 3, board: ["******", "1211**"] };

async function begin(course, { actors, ...input } = {}) {
  const [saved, clock] = [[], new SimulatedClock()];
  const machine = learnMachine.provide({
    actions: { save: (_, { events }) => saved.push(...events) },
    actors: { readSyllabus: fromPromise(async () => SYLLABUS), ...actors },
  });
  const actor = createActor(machine, {
    input: { games, course, seed: "test", now: () => clock.now(), lingers: true, ...input },
    clock,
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

const atWall = () => begin({ type: "position", game: mines, view: mines.tutor.viewOf(WALL) });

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

test("only the first try is logged, with its time, and a retried position ends by itself", async () => {
  const { actor, clock, play, send, saved, drill } = await atWall();
  await play({ type: "uncover", cell: 6 });
  expect([drill().matches("asking"), saved]).toEqual([true, []]);
  clock.increment(1500);
  await play({ type: "uncover", cell: 0 });
  await send("look");
  await play({ type: "flag", cell: 0 });
  expect(drill().value).toEqual({ answered: "right" });
  await send("next");
  expect(saved).toMatchObject([{ type: "drilled", result: "wrong", ms: 1500, position: expect.any(String) }]);
  expect(actor.getSnapshot().status).toBe("done");
});

test("a lesson leads through its example, forwards and back, to drills that follow the seed", async () => {
  const { actor, send, play, drill, results } = await begin(courseNamed("1-2-1", games), { count: 3 });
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
  const { send, play, drill, saved } = await begin({ type: "primer", game });
  for (const { advice } of game.tutor.primer()) {
    await play(advice.commands[0]);
    expect(drill().value).toEqual({ answered: "right" });
    await send("next");
  }
  expect(saved).toEqual([{ type: "primed", game: name }]);
});

test("a cycled mark is judged only once it has stood", async () => {
  const { send, play, drill, clock, settled } = await begin({ type: "primer", game: ships });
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
  await send("choose");
  expect([actor.getSnapshot().matches("choosing"), actor.getSnapshot().context.problem]).toEqual([true, "no luck"]);
});

test("games that there was no time for are reviewed behind the list", async () => {
  const readSyllabus = fromPromise(async ({ input }) => ({ ...SYLLABUS, unreviewed: input.isThorough ? 1 : 9 }));
  const { actor, clock } = await begin(undefined, { actors: { readSyllabus } });
  clock.increment(100);
  const { context } = await waitFor(actor, (snapshot) => snapshot.matches({ choosing: "caughtUp" }));
  expect(context.syllabus.unreviewed).toBe(1);
});

test("a drill that was answered and left does not come again", async () => {
  const { send, drill } = await begin(undefined);
  const positions = [];
  for (const _ of [1, 2]) {
    await send({ type: "line", text: "1-1" });
    await send("next");
    positions.push(drill().context.drill.position);
    await send("giveUp");
  }
  expect(positions[1]).not.toEqual(positions[0]);
});
