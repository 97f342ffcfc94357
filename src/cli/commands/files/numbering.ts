import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Game } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { inBookletOrder } from "../../print/order.js";
import { withProgress } from "../../terminal/progress.js";
import { runBatch } from "../../workers/runner.js";
import { withDistinctNames } from "./export.js";
import { solutionOf, whyNotOnPaper } from "./picture.js";
import type { Found } from "./puzzles.js";
import { passes } from "./puzzles.js";

/** A puzzle with the number that it has in a booklet, and in a site's collection. */
export interface NumberedPuzzle {
  readonly number: number;
  readonly game: Game;
  /** With a name that no other has, and the level and rating that it was found to have. */
  readonly puzzle: Puzzle;
  /** A puzzle that cannot be solved on paper has none. */
  readonly appraisal?: Appraisal;
}

/**
 * Numbers puzzles as a booklet does. Each is solved and graded afresh, since its file may have been edited, and one
 * with no solution is reported and left out. Those that cannot be printed come last, so the other numbers match a
 * booklet's.
 */
export async function numberedPuzzles(
  found: readonly Found[],
  { keepOrder, threads }: { keepOrder?: boolean; threads?: number },
): Promise<NumberedPuzzle[]> {
  const named = withDistinctNames(found.map(({ puzzle }) => puzzle));
  const [printable, others]: Found[][] = [[], []];
  for (const [index, each] of found.entries())
    ((await whyNotOnPaper(each.game, each.puzzle)) ? others : printable).push({ ...each, puzzle: named[index] });

  const inputs = printable.map(({ game, puzzle }) => ({ game, puzzle }));
  const appraised = [];
  let index = 0;
  for await (const appraisal of withProgress(runBatch("appraise", inputs, threads), inputs.length, "puzzles")) {
    const { game, puzzle } = printable[index];
    const { difficulty, rating } = appraisal;
    if (passes(printable[index++], () => solutionOf(appraisal)))
      appraised.push({ game, puzzle: { ...puzzle, difficulty, rating }, appraisal });
  }
  const unprinted = others.map(({ game, puzzle }) => ({ game, puzzle }));
  return [...inBookletOrder(appraised, keepOrder), ...unprinted].map((each, place) => ({ ...each, number: place + 1 }));
}
