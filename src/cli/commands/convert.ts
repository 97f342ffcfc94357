import { Refusal } from "../../games/common/refusal.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Puzzle } from "../../games/contract/types.js";
import { PDF } from "../../games/reading/file-kinds.js";
import { formatsOf, withDistinctNames } from "../../games/reading/read.js";
import { report } from "../errors.js";
import { defineCommand, jobs } from "./arguments/options.js";
import { appraiseAll } from "./files/appraising.js";
import { checkNotRead, destinationOf, MIXED_FORMATS, writing } from "./files/destination.js";
import { checkPrintCount, exportPuzzles } from "./files/export.js";
import { type Found, passes, puzzlesIn, readable, refusalAt } from "./files/puzzles.js";

function writableIn(sources: readonly string[], formatName: string): Found[] {
  const good: Found[] = [];
  for (const source of sources) {
    for (const found of readable(puzzlesIn(source, { takesLogs: true }))) {
      const { game, puzzle } = found;
      const check = () => {
        if (game !== (good[0] ?? found).game && !MIXED_FORMATS.includes(formatName))
          throw new Refusal(`this is a ${game.title} puzzle, and the ${formatName} format takes one game at a time`);
        return formatsOf(game)
          .find(({ name }) => name === formatName)
          ?.write(puzzle);
      };
      if (passes(found, check)) good.push(found);
    }
  }
  return good;
}

/** The puzzles that can be solved on paper, with their answers. The others are reported. */
async function answered(all: readonly Found[], threads?: number): Promise<Map<Puzzle, Appraisal>> {
  const { printable, others } = await appraiseAll(all, threads);
  for (const { refusal, ...found } of others) report(refusalAt(found, refusal));
  return new Map(printable.map(({ puzzle, appraisal }) => [puzzle, appraisal]));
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
    if (to.format === PDF) checkPrintCount(found.length);
    const appraisals = to.format === PDF || to.answers === "only" ? await answered(found, argv.jobs) : undefined;
    const puzzles = appraisals ? [...appraisals.keys()] : withDistinctNames(found.map(({ puzzle }) => puzzle));
    const appraisalOf = (puzzle: Puzzle) => appraisals?.get(puzzle);
    if (puzzles.length > 0) await exportPuzzles(found[0].game, puzzles, puzzles.length, { ...to, appraisalOf });
  },
});
