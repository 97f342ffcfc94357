import { refuse } from "../../games/common/lines.js";
import { Refusal } from "../../games/common/refusal.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import type { Puzzle } from "../../games/contract/types.js";
import { PDF } from "../../games/reading/file-kinds.js";
import { formatsOf } from "../../games/reading/read.js";
import { defineCommand, jobs } from "./arguments/options.js";
import type { Destination } from "./files/destination.js";
import { checkNotRead, destinationOf, MIXED_FORMATS, writing } from "./files/destination.js";
import { checkPrintCount, exportPuzzles, withDistinctNames } from "./files/export.js";
import { numberedPuzzles } from "./files/numbering.js";
import { whyNotOnPaper } from "./files/picture.js";
import { type Found, passes, puzzlesIn, readable } from "./files/puzzles.js";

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

/** The puzzles that can be solved on paper, with their answers. */
async function answered(
  all: readonly Found[],
  to: Destination,
  threads?: number,
): Promise<Map<Puzzle, Appraisal | undefined>> {
  if (to.format === PDF) checkPrintCount(all.length);
  const printable: Found[] = [];
  for (const found of all) {
    const refusal = await whyNotOnPaper(found.game, found.puzzle);
    if (passes(found, () => refusal && refuse(refusal.message))) printable.push(found);
  }
  const numbered = await numberedPuzzles(printable, { keepOrder: true, threads });
  return new Map(numbered.map(({ puzzle, appraisal }) => [puzzle, appraisal]));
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
    const appraisals = to.format === PDF || to.answers === "only" ? await answered(found, to, argv.jobs) : undefined;
    const puzzles = appraisals ? [...appraisals.keys()] : withDistinctNames(found.map(({ puzzle }) => puzzle));
    const appraisalOf = (puzzle: Puzzle) => appraisals?.get(puzzle);
    if (puzzles.length > 0) await exportPuzzles(found[0].game, puzzles, puzzles.length, { ...to, appraisalOf });
  },
});
