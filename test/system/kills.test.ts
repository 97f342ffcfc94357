import { expect, test } from "vitest";
import { range } from "../../src/games/common/lists.js";
import { seeded } from "../../src/games/common/random.js";
import { parseLog } from "../../src/index.js";
import { sandbox, typed } from "../support/cli.js";

test("200 kills at random moments lose no shown move", { timeout: 200_000 }, async () => {
  const { run, start, json, read } = sandbox();
  run(["mines", "field.txt"], typed("f a1"));
  const [{ path }] = json(["logs"]);
  const random = seeded("kills");
  let steps = 1;
  for (const _ of range(200)) {
    const { child, seen, closed } = start(["resume", path]);
    child.stdin.write(typed("f a1", "undo", "redo").repeat(300));
    // Most kills come in the thick of the moves, and the rest while it starts.
    const kill = () => setTimeout(() => child.kill("SIGKILL"), random(60));
    if (random(5) === 0) setTimeout(kill, random(50));
    else child.stdout.once("data", kill);
    await closed;
    const shown = Math.max((seen.stdout.match(/Total Mines/g)?.length ?? 0) - 1, 0);
    const { play, damage } = parseLog(read(path));
    expect([damage, seen.stderr]).toEqual([undefined, ""]);
    expect(play.steps).toBeGreaterThanOrEqual(steps + shown);
    steps = play.steps;
  }
  expect(steps).toBeGreaterThan(200);
  expect(json(["logs"])).toHaveLength(1);
});
