import { resolve } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";
import { fullScreen } from "../support/screen.js";

const STARVING = `--max-old-space-size=64 --require "${resolve("test/support/starve-threads.cjs")}"`;
const DIED = /^Error: the thread that was working on this stopped: [^\n]*\n$/;
const LONG_BATCH = ["generate", "ships", "--difficulty", "expert", "--seed", "threads", "--json", "--count"];

test("threads change no byte of a batch", () => {
  const { run } = sandbox();
  const [alone, shared] = ["1", "2"].map((jobs) => run([...LONG_BATCH, "120", "--jobs", jobs]).stdout);
  expect(alone.split("\n")).toHaveLength(121);
  expect(shared).toBe(alone);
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
  const NODE_OPTIONS = `${STARVING} --require "${resolve("test/support/fake-terminal.cjs")}"`;
  const { seen, closed } = fullScreen(["play", "mines", "--size", "255x255/30000"], { variables: { NODE_OPTIONS } });
  expect(await closed).toEqual([1, null]);
  expect(seen.stderr).toMatch(DIED);
  expect(seen.stdout).toContain("\x1b[?1049l");
});
