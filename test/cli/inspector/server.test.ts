import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { Backlog } from "../../../src/app/inspector/backlog.js";
import { sandbox, typed } from "../../support/cli.js";

async function inspected(box, args) {
  const game = box.start([...args, "--inspect"]);
  await game.until(({ stderr }) => /http:\S+\n/.test(stderr));
  return { ...game, address: /http:\S+/.exec(game.seen.stderr)[0] };
}

const open = async (url, options = {}) => (await once(request(url, { agent: false, ...options }).end(), "response"))[0];

async function listen(address) {
  const stream = { text: "" };
  (await open(`${address}events`))
    .setEncoding("utf8")
    .on("error", () => {})
    .on("data", (text) => {
      stream.text += text;
    });
  return stream;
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

/** Two games that look the same to the player must send the same bytes, whatever is hidden in them. */
test.each([
  [
    "mines",
    (layout) => ({ game: "mines", layout }),
    [
      ["*..", "...", "..*"],
      ["*..", "...", "*.."],
    ],
    (name) => [
      ["mines", name],
      ["u a2", "f a1", "hint", "odds", "undo"],
    ],
  ],
  [
    "ships",
    (solution) => ({
      game: "ships",
      fleet: [1, 1],
      rows: [1, 0, 1],
      columns: [1, 0, 1],
      givens: ["???", "???", "???"],
      solution,
    }),
    [
      ["o..", "...", "..o"],
      ["..o", "...", "o.."],
    ],
    (name) => [[], ["2", name, "3", "1", "b,d w", "hint", "check", "undo"]],
  ],
])("nothing hidden in a game of %s is in the stream", async (_, puzzleOf, secrets, runOf) => {
  const streams = [];
  for (const secret of secrets) {
    const box = sandbox();
    box.write("secret.json", JSON.stringify(puzzleOf(secret)));
    const [args, input] = runOf("secret.json");
    const game = await inspected(box, args);
    const stream = await listen(game.address);
    game.child.stdin.end(typed(...input));
    await game.until(() => stream.text.includes("event: end"));
    streams.push(
      // Whether leaving is logged depends on the time, so the last moment is dropped.
      stream.text.replace(/"(at|ms|origin)":[^,}]+/g, "").replace(/^data: .*"type":"leave".*$/gm, ""),
    );
  }
  expect(streams[0]).toContain('"undo"');
  expect(streams[0]).toBe(streams[1]);
});

test("a new board's seed and layout are not in the stream, and definitions come whole", async () => {
  const game = await inspected(sandbox(), ["mines", "--seed", "top-secret"]);
  const stream = await listen(game.address);
  game.child.stdin.end(typed("", "u e5"));
  await game.until(() => stream.text.includes("event: end"));
  expect(stream.text).not.toMatch(/top-secret|layout|numbers|\[Object\]|\[Array\]/);
  const messages = [...stream.text.matchAll(/^data: (.*)$/gm)].map(([, text]) => JSON.parse(text));
  const { definition } = messages.find(({ chart }) => chart?.id === "session");
  expect(JSON.parse(definition).states.left).toMatchObject({ type: "final" });
  expect(stream.text).toContain('"move":{"type":"laid","cell":40}');
});

test("a replay waits for a tab", async () => {
  const game = await inspected(sandbox(), ["replay", "mines-v1.jsonl"]);
  await open(game.address);
  expect(game.seen.stdout).toBe("");
  const stream = await listen(game.address);
  await game.closed;
  expect(game.seen.stdout).toContain("Step 5 of 5");
  expect(stream.text).toContain('"session.gaveUp"');
});

test("a tab that reads nothing stalls neither play nor the end", async () => {
  const box = sandbox();
  const game = await inspected(box, ["mines", "--size", "100x100/2000", "--random"]);
  (await open(`${game.address}events`)).on("error", () => {}).pause();
  // Each moment holds the board, so these are more than the socket can buffer.
  game.child.stdin.end(typed("what").repeat(1000) + typed("f a1"));
  expect(await game.closed).toEqual([0, null]);
  expect(box.json(["logs"])[0].steps).toBe(1);
});

test("the backlog is bounded, but keeps every machine", () => {
  const backlog = new Backlog();
  backlog.add({ number: 1, chart: {} }, 10);
  for (let number = 2; number <= 10_000; number++) backlog.add({ number, stimulus: {} }, 10);
  const kept = () => backlog.after().map(({ number }) => number);
  expect([kept().length, ...kept().slice(0, 2)]).toEqual([2001, 1, 8001]);
  expect(backlog.after(9999)).toHaveLength(1);
  for (const number of [10_001, 10_002]) backlog.add({ number, stimulus: {} }, 9_000_000);
  expect(kept()).toEqual([1, 10_002]);
});
