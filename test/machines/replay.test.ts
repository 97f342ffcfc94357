import { expect, test } from "vitest";
import { createActor, SimulatedClock, waitFor } from "xstate";
import { replayPage } from "../../src/app/pages/replay.js";
import { savedGames } from "../../src/app/pages/saved.js";
import { summarise } from "../../src/events/projections/summary.js";
import { defineGame } from "../../src/games/contract/define.js";
import { STARTERS } from "../../src/games/ships/rules/starters.js";
import { carryOut, mines, newLog, playOf, replayMachine } from "../../src/index.js";
import { FIELD, logOf, startOf } from "../support/games.js";

test("a replay keeps the recorded pace, and its session follows every step and jump", () => {
  const { events } = carryOut(
    startOf(FIELD),
    [0, 1, 2].map((cell) => ({ command: { type: "flag", cell } })),
    0,
  );
  const log = { ...logOf(FIELD), events: events.map((event, index) => ({ ...event, ms: 1000 * 2 ** index })) };
  const clock = new SimulatedClock();
  const actor = createActor(replayMachine, { input: { log, id: "saved" }, clock }).start();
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
  expect(actor.getSnapshot().output).toEqual({ request: { type: "branch", log: "saved", step: 1 } });
});

const GIVE_UP = { fact: { type: "gave-up" } };
const played = (log, ...intents) => ({ ...log, events: carryOut(playOf(log), intents, 0).events });
const uncover = (cell) => ({ command: { type: "uncover", cell } });

const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];
const wasted = { fact: { type: "wasted", click: "double", cell: 14 } };
/** A forced guess, a needless one, a proved move and a blunder. */
const LOST = played(logOf({ ...FIELD, layout }), uncover(0), uncover(34), uncover(14), wasted, uncover(12));

async function viewer(options) {
  const actor = createActor(replayMachine, options).start();
  await waitFor(actor.getSnapshot().children.review, (review) => !review.matches("judging"));
  const page = () => replayPage(actor.getSnapshot());
  function use(...controls) {
    for (const control of controls) actor.send(page().controls[control].event);
    return page();
  }
  return { actor, page, use };
}

const reviewing = (log) => viewer({ input: { log, id: "saved", step: "end", reviews: true } });

test("a review opens on its summary, and goes through the moves that matter with the weightiest first", async () => {
  const { actor, page, use } = await reviewing(LOST);
  expect(page()).toMatchObject({ part: "summary", keyMoves: [{ step: 4, hasLost: true }, { step: 2 }] });
  expect(page().reading).toContain("Where clicks were wasted: C3.");
  expect([use("keyMove"), use("keyMove"), use("keyMove")].map(({ step }) => step)).toEqual([4, 2, 4]);
  expect(use("back").message.at(-1).text).toBe("Then 1 wasted click: C3.");
  expect([use("on").part, use("on").part, use("nextFault").step]).toEqual(["move", "summary", 1]);
  use("end");
  actor.send(page().controls.retry.event);
  expect(actor.getSnapshot().output.request).toEqual({ type: "retry", log: "saved", step: 4 });
});

test("after giving up, a blunder is shown and explained on the board as it was", async () => {
  const ship = { command: { type: "mark", cells: [18], mark: "ship" } };
  const { page, use } = await reviewing(played(logOf(STARTERS[0]), ship, GIVE_UP));
  const before = startOf().board.cells;
  expect(page().view.cells.join("")).toBe(STARTERS[0].solution.join(""));
  expect(use("keyMove")).toMatchObject({ view: { cells: before.with(18, "S") }, overlay: { clash: [18] } });
  expect(use("why")).toMatchObject({ part: "reason", view: { cells: before }, overlay: { lines: [3] } });
  expect(use("hide").part).toBe("move");
});

test("a snapshot is plain data, and a viewer that is restored from it goes on from the same link", async () => {
  const { actor, use } = await reviewing(LOST);
  const before = use("keyMove", "keyMove", "why", "nextLink");
  const snapshot = JSON.parse(JSON.stringify(structuredClone(actor.getPersistedSnapshot())));
  const restored = await viewer({ snapshot });
  expect(restored.page()).toEqual(before);
  expect([before.earlier.length, restored.use("previousLink").earlier.length, restored.use("hide", "on").move]).toEqual(
    [1, 0, "uncover C3"],
  );
  expect(structuredClone(before)).toEqual(before);
});

test("an unfinished game, and a game with no judge, are replayed without verdicts", async () => {
  const unfinished = await reviewing(played(logOf({ ...FIELD, layout }), uncover(0)));
  expect(unfinished.page()).toMatchObject({ part: "move", step: 1, marks: [], controls: { retry: undefined } });
  const bare = defineGame({ name: "bare", title: "Bare", rules: mines.rules, look: mines.look });
  const { page, use } = await reviewing(played(newLog(bare, { ...FIELD, game: "bare" }, new Date(0)), uncover(0)));
  expect(page()).toMatchObject({ part: "summary", headline: { text: "Lost after 1 step in 0:00." }, message: [] });
  expect(use("back")).toMatchObject({ marks: [], controls: { why: undefined, retry: undefined } });
});

test("every saved game is listed: a finished one to review, and an unfinished one to go on with", () => {
  const listings = [LOST, played(logOf(STARTERS[0]))].map((log, index) => ({
    id: `${index}`,
    summary: summarise({ ...log, play: playOf(log) }),
  }));
  expect(savedGames(listings).options.map(({ request }) => request)).toEqual([
    { type: "watch", log: "0", step: "end" },
    { type: "continue", log: "1" },
  ]);
});
