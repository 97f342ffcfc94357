import { expect, test } from "vitest";
import { sandbox } from "../support/cli.js";
import { avf, eventsOf } from "../support/replays.js";

test("a review leads with the moves that matter, and lists the proved ones only when asked", () => {
  const { run, json, write } = sandbox();
  const layout = ["..*...", "......", "*.....", "......", ".....*", "......"];
  write("game.avf", avf({ layout, events: eventsOf("lc lr A1; lc lr B2; lc lr F5; lc lr C3; lc lr C1") }));
  const stepsIn = (text) => [...text.matchAll(/^ +(\d) {2}(\S+)/gm)].map(([, step, verdict]) => `${step} ${verdict}`);
  const { stdout } = run(["review", "game.avf"]);
  expect(stdout).toMatch(
    /^The moves that matter:\n[\s\S]*\nLost after 4 steps[\s\S]*Where clicks were wasted: B2\.\n$/,
  );
  expect(stepsIn(stdout)).toEqual(["4 blunder", "2 needless-guess"]);
  const all = ["1 proved", "2 needless-guess", "3 proved", "4 blunder"];
  expect(stepsIn(run(["review", "game.avf", "--all"]).stdout).slice(2)).toEqual(all);
  const lines = json(["review", "game.avf"]);
  expect(lines.pop().summary).toMatchObject({
    wasted: 1,
    wastedClicks: [{ step: 1, click: "left", row: 1, column: 1 }],
  });
  expect(lines.map(({ step, verdict }) => `${step} ${verdict}`)).toEqual(all);
});
