import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { expect, test } from "vitest";
import { parseLog, review } from "../../src/index.js";
import { jsonLines, sandbox } from "../support/cli.js";

const folder = resolve(process.env.PUZZLE_DATA ?? "", "replays");

/** The figures do not depend on the verdicts, so each move is given no time to be judged in. */
function summaryOf(log) {
  const moves = review(log, () => () => true);
  for (;;) {
    const { done, value } = moves.next();
    if (done) return value;
  }
}

test("real replays give the layout, result, time and figures that ms_toollib does", { timeout: 120_000 }, () => {
  const imported = sandbox().json(["import", folder]);
  for (const line of jsonLines(readFileSync(resolve(folder, "expected.jsonl"), "utf8"))) {
    const log = parseLog(readFileSync(imported.find(({ file }) => basename(file) === line.file).path, "utf8"));
    const { status, ms, figures } = summaryOf(log);
    const { layout } = log.events.find(({ move }) => move?.type === "laid").move;
    const found = {
      layout,
      won: status === "won",
      ms,
      ...Object.fromEntries(figures.map(({ key, value }) => [key, value])),
    };
    expect(found, line.file).toMatchObject(line.expect);
  }
});
