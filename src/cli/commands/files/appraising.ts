import { refuse } from "../../../games/common/lines.js";
import { groupBy } from "../../../games/common/lists.js";
import { attempt, Refusal } from "../../../games/common/refusal.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Game } from "../../../games/contract/game.js";
import { abilityOf } from "../../../games/contract/game.js";
import type { Illustrator } from "../../../games/contract/illustrator.js";
import { LEVELS } from "../../../games/contract/technique.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { withDistinctNames } from "../../../games/reading/read.js";
import { withProgress } from "../../terminal/progress.js";
import { runBatch, runJob } from "../../workers/runner.js";
import type { Destination } from "./destination.js";
import type { Found } from "./puzzles.js";
import { passes } from "./puzzles.js";
/** A puzzle that can be printed, with its answer. */
export interface Appraised {
  readonly game: Game;
  readonly puzzle: Puzzle;
  readonly appraisal: Appraisal;
}

export const illustratorOf = (game: Game): Promise<Illustrator<Puzzle>> => abilityOf(game, "illustrator")();

/** Throws a Refusal if there is no answer to print. */
export function solutionOf({ solution, cause }: Appraisal): readonly string[] {
  return (
    solution ?? refuse(cause ? `the puzzle has no solution: ${cause}` : "no solution was found within the time limit")
  );
}

/** Throws a Refusal if the puzzle cannot be solved on paper. */
export async function appraisalFor(game: Game, puzzle: Puzzle, to: Destination): Promise<Appraisal> {
  (await illustratorOf(game)).check?.(puzzle);
  return to.appraisalOf?.(puzzle) ?? runJob("appraise", { puzzle });
}

/**
 * Gives puzzles distinct names, and solves and grades them afresh, since their files may have been edited. One with no
 * solution is reported and left out. Those that are not for paper come apart, each with the reason.
 */
export async function appraiseAll(all: readonly Found[], threads?: number) {
  const [forPaper, others] = [[] as Found[], [] as (Found & { refusal: Refusal })[]];
  for (const [index, puzzle] of withDistinctNames(all.map(({ puzzle }) => puzzle)).entries()) {
    const found = { ...all[index], puzzle };
    const illustrator = await found.game.illustrator?.();
    const refusal = attempt(() => (illustrator ? illustrator.check?.(puzzle) : abilityOf(found.game, "illustrator")));
    if (refusal instanceof Refusal) others.push({ ...found, refusal });
    else forPaper.push(found);
  }
  const [inputs, waiting] = [forPaper.map(({ puzzle }) => ({ puzzle })), forPaper.values()];
  const printable: Appraised[] = [];
  for await (const appraisal of withProgress(runBatch("appraise", inputs, threads), inputs.length, "puzzles")) {
    const [found, { difficulty, rating }] = [waiting.next().value as Found, appraisal];
    const graded = { ...found.puzzle, difficulty, rating };
    if (passes(found, () => solutionOf(appraisal))) printable.push({ game: found.game, puzzle: graded, appraisal });
  }
  return { printable, others };
}

const rankOf = ({ difficulty }: Appraisal) => (difficulty ? LEVELS.indexOf(difficulty) : LEVELS.length);

const byGrade = ({ appraisal: a }: Appraised, { appraisal: b }: Appraised) =>
  rankOf(a) - rankOf(b) || (a.rating ?? 0) - (b.rating ?? 0);

/** The games in the order in which they first come, and within each by level and rating. The ungraded go last. */
export const inBookletOrder = (puzzles: readonly Appraised[], keepOrder?: boolean): readonly Appraised[] =>
  keepOrder ? puzzles : [...groupBy(puzzles, ({ game }) => game.name).values()].flatMap((some) => some.sort(byGrade));
