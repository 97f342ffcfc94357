import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { expect, test } from "vitest";
import { parseLog, review } from "../../src/index.js";
import { jsonLines, sandbox } from "../support/cli.js";

/** The figures do not depend on the verdicts, so each move is given no time to be judged in. */
function summaryOf(log) {
  const moves = review(log, () => () => true);
  for (;;) {
    const { done, value } = moves.next();
    if (done) return value;
  }
}

test.each(["replays", "more-replays"])(
  "the %s give the layout, result, time and figures that other readers do",
  { timeout: 120_000 },
  (name) => {
    const folder = resolve(process.env.PUZZLE_DATA ?? "", name);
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
  },
);
