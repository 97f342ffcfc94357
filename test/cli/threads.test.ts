import { resolve } from "node:path";
import { expect, test } from "vitest";
import { workThrough } from "../../src/cli/workers/batch.js";
import { range } from "../../src/games/common/lists.js";
import { sandbox } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

const preload = (...names) => names.map((name) => `--require "${resolve(`test/support/${name}.cjs`)}"`).join(" ");
const STARVING = `--max-old-space-size=64 ${preload("starve-threads")}`;
const DIED = /^Error: the thread that was working on this stopped: [^\n]*\n$/;
const LONG_BATCH = ["generate", "ships", "--difficulty", "expert", "--seed", "threads", "--json", "--count"];

test("threads change no byte of a batch", () => {
  const { run, env, read } = sandbox();
  Object.assign(env, { NODE_OPTIONS: preload("fast-clock", "count-threads"), TEST_THREADS: "threads" });
  const [alone, shared] = ["1", "2"].map((jobs) => run([...LONG_BATCH, "60", "--jobs", jobs]).stdout);
  expect(alone.split("\n")).toHaveLength(61);
  expect(shared).toBe(alone);
  expect(read("threads")).toBe("1\n");
});

/** Doubles numbers. The first takes so long that the rest seem worth sharing. */
function doubling(count, failsAt) {
  const shared = [];
  function double(number) {
    if (number === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    if (number === failsAt) throw new Error("failed");
    return 2 * number;
  }
  async function elsewhere(numbers) {
    shared.push(...numbers);
    await new Promise((resolve) => setTimeout(resolve, 5));
    return numbers.map(double);
  }
  return { shared, outputs: workThrough(range(count), { here: double, elsewhere, helpers: 2 }) };
}

test.each([
  ["a long batch is shared with this thread", 200, true],
  ["a short one stays on this thread", 5, false],
])("%s, and comes in order", async (_, count, isShared) => {
  const { shared, outputs } = doubling(count);
  const doubles = [];
  for await (const output of outputs) doubles.push(output);
  expect(doubles).toEqual(range(count).map((number) => 2 * number));
  expect([shared.length > 0, shared.length < count - 1]).toEqual([isShared, true]);
});

test("a failure on this thread waits for what the others have before it", async () => {
  const { outputs } = doubling(200, 3);
  const doubles = [];
  const gathering = async () => {
    for await (const output of outputs) doubles.push(output);
  };
  await expect(gathering()).rejects.toThrow("failed");
  expect(doubles).toEqual([0, 2, 4]);
});

test("a thread that dies fails its batch in one line, and the old file stays", () => {
  const { run, env, read, write } = sandbox();
  write("kept.json", "old");
  const args = [...LONG_BATCH, "5000", "--jobs", "2", "--out", "kept.json"];
  const { status, stderr } = run(args, "", { env: { ...env, NODE_OPTIONS: STARVING } });
  expect([status, read("kept.json")]).toEqual([1, "old"]);
  expect(stderr).toMatch(DIED);
});

test("a thread that dies on the full screen gives the terminal back, with one line", async () => {
  const NODE_OPTIONS = `${STARVING} ${preload("fake-terminal")}`;
  const { seen, closed } = fullScreen(["play", "mines", "--size", "255x255/30000"], { variables: { NODE_OPTIONS } });
  expect(await closed).toEqual([1, null]);
  expect(seen.stderr).toMatch(DIED);
  expect(seen.stdout).toContain("\x1b[?1049l");
});
