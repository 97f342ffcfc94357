import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { Backlog } from "../../../src/app/inspector/backlog.js";
import { sandbox, typed } from "../../support/cli.js";
import { addressOf, open, streamOf } from "../../support/inspector.js";

async function inspected(box, args) {
  const game = box.start([...args, "--inspect"]);
  return { ...game, address: await addressOf(game) };
}

test("the server wants its token, its own Host and Origin, and GET, and ends with the game", async () => {
  const { address, child, closed } = await inspected(sandbox(), ["mines", "field.txt"]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{22}\/$/);
  const answers = await Promise.all([
    open(address),
    open(new URL("/events", address)),
    open(new URL(`/${"x".repeat(22)}/events`, address)),
    open(`${address}events`, { headers: { host: "example.test" } }),
    open(`${address}events`, { headers: { origin: "http://example.test" } }),
    open(`${address}events`, { method: "POST" }),
    open(`${address}constructor`),
  ]);
  expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 403, 403, 403, 403, 405, 404]);
  expect(await text(answers[1])).toContain("not its whole address");
  child.stdin.end();
  expect(await closed).toEqual([0, null]);
});

test("a replay waits for a tab", async () => {
  const game = await inspected(sandbox(), ["replay", "mines-v1.jsonl"]);
  await open(game.address);
  expect(game.seen.stdout).toBe("");
  const stream = await streamOf(game);
  await game.closed;
  expect(game.seen.stdout).toContain("Step 5 of 5");
  expect(stream.text).toContain('"session.gaveUp"');
});

test("a tab that reads nothing stalls neither play nor the end", async () => {
  const box = sandbox();
  const game = await inspected(box, ["mines", "--size", "100x100/2000", "--random"]);
  (await open(`${game.address}events`)).on("error", () => {}).pause();
  // Each moment holds the board, so these are more than the socket can buffer.
  game.child.stdin.end(typed("what").repeat(300) + typed("f a1"));
  expect(await game.closed).toEqual([0, null]);
  expect(box.json(["logs"])[0].steps).toBe(1);
});

test("the backlog is bounded, but keeps every machine", () => {
  const backlog = new Backlog();
  backlog.add({ number: 1, chart: {} });
  for (let number = 2; number <= 10_000; number++) backlog.add({ number, stimulus: {} });
  const kept = () => backlog.after().map(({ number }) => number);
  expect([kept().length, ...kept().slice(0, 2)]).toEqual([2001, 1, 8001]);
  expect(backlog.after(9999)).toHaveLength(1);
  const board = { drawing: { picture: { cells: { length: 3_000_000 } } } };
  for (const number of [10_001, 10_002]) backlog.add({ number, stimulus: {}, board });
  expect(kept()).toEqual([1, 10_002]);
});

test("another package's game gets the page, and its own board", async () => {
  const box = sandbox();
  const alias = { battlesweeper: resolve("dist/lib/index.js"), "battlesweeper/cli": resolve("dist/lib/cli/index.js") };
  const outfile = join(box.cwd, "towers.mjs");
  const external = Object.values(alias);
  await build({ entryPoints: ["examples/towers/main.ts"], outfile, bundle: true, format: "esm", alias, external });
  const game = sandbox(outfile).start(["play", "towers", "--seed", "a", "--inspect"]);
  expect((await open(`${await addressOf(game)}page.js`)).statusCode).toBe(200);
  const stream = await streamOf(game);
  game.child.stdin.end(typed("a1 2"));
  await stream.has("event: end");
  const { picture, changed } = stream.messages().findLast(({ board }) => board).board.drawing;
  expect([picture.cells[0], picture.clues.length, changed]).toEqual(["2", 10, [0]]);
});
