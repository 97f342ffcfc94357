import { attempt, Refusal } from "../../games/common/refusal.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Puzzle } from "../../games/contract/types.js";
import { formatsOf } from "../../games/reading/read.js";
import { report } from "../errors.js";
import { kitOf } from "../kits/index.js";
import { withProgress } from "../terminal/progress.js";
import { defineCommand, jobs } from "./arguments/options.js";
import { checkNotRead, destinationOf, PDF, writing } from "./files/destination.js";
import { exportPuzzles, withDistinctNames } from "./files/export.js";
import { about, type Found, puzzlesIn } from "./files/puzzles.js";
import { thinker } from "./hosting/jobs.js";

/** Whether a puzzle passes a check. If not, that is reported with its file and line, and the rest go on. */
function passes(found: Found, check: () => unknown): boolean {
  const result = attempt(() => about(found, check));
  if (result instanceof Refusal) report(result);
  return !(result instanceof Refusal);
}

function writableIn(sources: readonly string[], formatName: string): Found[] {
  const good: Found[] = [];
  for (const source of sources) {
    for (const found of puzzlesIn(source, { takesLogs: true })) {
      if (found instanceof Refusal) {
        report(found);
        continue;
      }
      const { game, puzzle } = found;
      const check = () => {
        if (game !== (good[0] ?? found).game)
          throw new Refusal(`this is a ${game.title} puzzle, and puzzles are converted one game at a time`);
        return formatsOf(game)
          .find(({ name }) => name === formatName)
          ?.write(puzzle);
      };
      if (passes(found, check)) good.push(found);
    }
  }
  return good;
}

/** The puzzles that can be printed. Each is solved and graded afresh, since a file may have been edited by hand. */
async function appraised(all: readonly Found[], threads?: number): Promise<Map<Puzzle, Appraisal>> {
  const { checkPrintCount, itemOf } = await import("./files/print.js");
  checkPrintCount(all.length);
  const { check } = await kitOf(all[0].game).illustrator();
  const printable = all.filter((found) => passes(found, () => check?.(found.puzzle)));
  const inputs = printable.map(({ game, puzzle }) => ({ game, puzzle }));
  const appraisals = new Map<Puzzle, Appraisal>();
  let index = 0;
  for await (const appraisal of withProgress(thinker.batch("appraise", inputs, threads), inputs.length, "puzzles")) {
    const found = printable[index++];
    if (passes(found, () => itemOf(found.puzzle, appraisal))) appraisals.set(found.puzzle, appraisal);
  }
  return appraisals;
}

export const command = defineCommand({
  positionals: {
    puzzles: {
      type: "string",
      array: true,
      demandOption: true,
      describe: "Files, IDs, URLs, replays, logs, or - for standard input",
    },
  },
  options: { ...writing, jobs },
  examples: [["$0 convert puzzle.txt --format puzzlink"], ["$0 convert *.txt --title Winter --out booklet.pdf"]],
  async run(argv) {
    const to = destinationOf(argv);
    for (const source of argv.puzzles) checkNotRead(source, to);
    const found = writableIn(argv.puzzles, to.format);
    if (found.length === 0) return;
    const named = withDistinctNames(found.map(({ puzzle }) => puzzle));
    const all = found.map((each, index) => ({ ...each, puzzle: named[index] }));
    const appraisals = to.format === PDF ? await appraised(all, argv.jobs) : undefined;
    const puzzles = appraisals ? [...appraisals.keys()] : named;
    const appraisalOf = (puzzle: Puzzle) => appraisals?.get(puzzle);
    if (puzzles.length > 0) await exportPuzzles(all[0].game, puzzles, puzzles.length, { ...to, appraisalOf });
  },
});
