import type { Deadline } from "../../../games/deadline.js";
import { Refusal } from "../../../games/refusal.js";
import { appraise } from "../../../games/ships/appraise.js";
import { ships } from "../../../games/ships/index.js";
import type { ShipsPuzzle } from "../../../games/ships/puzzle.js";
import { printBooklet } from "../../print/booklet.js";
import type { Paper } from "../../print/sheet.js";
import { notice } from "../../terminal/output.js";
import { illustrator } from "./figure.js";

export async function printSheets(
  puzzles: readonly ShipsPuzzle[],
  paper: string,
  deadline: () => Deadline,
): Promise<Uint8Array> {
  const items = puzzles.map((puzzle) => {
    const { solution, ...appraisal } = appraise(puzzle, deadline());
    if (!solution) throw new Refusal(`${puzzle.name}: ${appraisal.cause ?? "no solution was found in time"}`);
    return { ...appraisal, solution, puzzle };
  });
  const edition = { subject: ships.title, paper: paper.toLowerCase() as Paper };
  const { bytes, warnings } = await printBooklet(illustrator, items, edition);
  for (const warning of warnings) notice(`Warning: ${warning}.`);
  return bytes;
}
