import { expect, test } from "vitest";
import { sandbox, typed } from "../../support/cli.js";
import { streamOf } from "../../support/inspector.js";
import { fullScreen } from "../../support/screen.js";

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
    const game = box.start([...args, "--inspect"]);
    const stream = await streamOf(game);
    game.child.stdin.end(typed(...input));
    await stream.has("event: end");
    streams.push(
      // Whether leaving is logged depends on the time, so the last moment is dropped.
      stream.text.replace(/"(at|ms|origin)":[^,}]+/g, "").replace(/^data: .*"type":"leave".*$/gm, ""),
    );
  }
  expect(streams[0]).toContain('"undo"');
  expect(streams[0]).toBe(streams[1]);
});

test("a new board's seed and layout are not in the stream, and definitions come whole", async () => {
  const game = sandbox().start(["mines", "--seed", "top-secret", "--inspect"]);
  const stream = await streamOf(game);
  game.child.stdin.end(typed("", "u e5"));
  await stream.has("event: end");
  expect(stream.text).not.toMatch(/top-secret|layout|numbers|\[Object\]|\[Array\]/);
  const { definition } = stream.messages().find(({ chart }) => chart?.id === "session");
  expect(JSON.parse(definition).states.left).toMatchObject({ type: "final" });
  expect(stream.text).toContain('"move":{"type":"laid","cell":40}');
});

test("a drill of a mistake keeps the fatal move back until it is answered", async () => {
  const box = sandbox();
  const layout = ["*.*...", "......", "......", "......"];
  box.write("board.json", JSON.stringify({ game: "mines", layout, start: [3, 0] }));
  box.run(["mines", "board.json"], typed("u a1"));
  const game = box.start(["learn", "--mistakes", "--inspect"]);
  const stream = await streamOf(game);
  await game.say("y");
  await stream.has('"drill.asking"');
  expect(game.seen.stdout).toContain("You made a blunder");
  expect(stream.text).not.toMatch(/A1|Your move|"(cell|cursor)":0|uncovered/);
  game.child.stdin.end(typed("u a2"));
  await game.closed;
  expect(game.seen.stdout).toContain("Your move was uncover A1");
});

test("a hint's reason and its cells come only with their stage, and a pause hides the board", async () => {
  const game = fullScreen(["play", "puzzle1.txt", "--inspect"]);
  const stream = await streamOf(game);
  const boardIn = async (state, key) => {
    game.press(key);
    await stream.has(new RegExp(`"active":\\[[^\\]]*\\.${state}".*\\n`));
    return stream.messages().at(-1).board;
  };
  await game.shows("hint");
  const nudge = await boardIn("nudging", "i");
  const sentSoFar = stream.text;
  const reason = await boardIn("explaining", "i");
  await game.shows(reason.words[0].slice(0, 30));
  expect(reason.words).not.toEqual(nudge.words);
  expect(reason.drawing.overlay.targets.length).toBeGreaterThan(0);
  expect(sentSoFar).not.toContain(reason.words[0].slice(-30));
  expect(nudge.drawing.overlay.targets).toBeUndefined();
  expect((await boardIn("paused", "p")).drawing).toBeUndefined();
});
