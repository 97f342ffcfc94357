import { Refusal } from "../../../games/common/refusal.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Game } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { kitOf } from "../../kits/index.js";
import { type Booklet, type Item, printBooklet } from "../../print/booklet.js";
import type { Paper } from "../../print/sheet.js";
import { thinker } from "../hosting/jobs.js";
import type { Destination } from "./destination.js";
import type { Puzzles } from "./export.js";

/** A PDF is put together in memory. */
const MOST_PRINTED = 5000;

export function checkPrintCount(count: number): void {
  if (count > MOST_PRINTED) throw new Refusal(`the limit for one PDF is ${MOST_PRINTED} puzzles`);
}

/** Throws a Refusal if there is no answer to print. */
export function itemOf(puzzle: Puzzle, appraisal: Appraisal): Item<Puzzle> {
  const { solution, cause } = appraisal;
  if (solution) return { ...appraisal, solution, puzzle };
  throw new Refusal(cause ? `the puzzle has no solution: ${cause}` : "no solution was found within the time limit");
}

export async function bookletOf(game: Game, puzzles: Puzzles, to: Destination): Promise<Booklet> {
  const illustrator = await kitOf(game).illustrator();
  const items: Item<Puzzle>[] = [];
  for await (const puzzle of puzzles) {
    illustrator.check?.(puzzle);
    items.push(itemOf(puzzle, to.appraisalOf?.(puzzle) ?? (await thinker.think("appraise", { game, puzzle }))));
  }
  const { title, perPage, paper = "a4" } = to;
  return printBooklet(illustrator, items, { subject: game.title, title, perPage, paper: paper as Paper });
}
