import { attempt, Refusal } from "../../../games/common/refusal.js";
import { toSvg } from "../../../games/common/svg.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Game } from "../../../games/contract/game.js";
import { abilityOf } from "../../../games/contract/game.js";
import type { Illustrator } from "../../../games/contract/illustrator.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { runJob } from "../../workers/runner.js";
import type { Destination } from "./destination.js";

export const illustratorOf = (game: Game): Promise<Illustrator<Puzzle>> => abilityOf(game, "illustrator")();

/** Why a puzzle cannot be solved on paper, if it cannot. */
export async function whyNotOnPaper(game: Game, puzzle: Puzzle): Promise<Refusal | undefined> {
  const illustrator = await game.illustrator?.();
  const checked = attempt(() => (illustrator ? illustrator.check?.(puzzle) : abilityOf(game, "illustrator")));
  return checked instanceof Refusal ? checked : undefined;
}

/** Throws a Refusal if there is no answer to print. */
export function solutionOf({ solution, cause }: Appraisal): readonly string[] {
  if (solution) return solution;
  throw new Refusal(cause ? `the puzzle has no solution: ${cause}` : "no solution was found within the time limit");
}

/** Throws a Refusal if the puzzle cannot be solved on paper. */
export async function appraisalFor(game: Game, puzzle: Puzzle, to: Destination): Promise<Appraisal> {
  (await illustratorOf(game)).check?.(puzzle);
  return to.appraisalOf?.(puzzle) ?? runJob("appraise", { puzzle });
}

/** A picture of a puzzle, or of its answer. */
export async function svgOf(puzzle: Puzzle, to: Destination): Promise<string> {
  const game = gameCalled(puzzle.game);
  const { drawPuzzle, drawAnswer } = await illustratorOf(game);
  const title = `${game.title}: ${puzzle.name}`;
  if (to.answers !== "only") return toSvg(drawPuzzle(puzzle, to.labels)[0], title);
  const solution = solutionOf(await appraisalFor(game, puzzle, to));
  return toSvg(drawAnswer(puzzle, solution, to.labels), `${title}, the answer`);
}
