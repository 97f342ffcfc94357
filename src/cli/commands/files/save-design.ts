import { lstatSync } from "node:fs";
import { haveSameClues } from "../../../events/edit/editing.js";
import { Refusal } from "../../../games/common/refusal.js";
import { listOf } from "../../../games/common/words.js";
import { abilityOf } from "../../../games/contract/game.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { UNTITLED } from "../../../games/contract/workbench.js";
import { formatsOf, readPuzzles } from "../../../games/reading/read.js";
import type { SaveRequest, SaveResult } from "../../../machines/editor/context.js";
import { THINKING_TIME_LIMIT_S } from "../../../machines/work.js";
import { within } from "../../errors.js";
import { runJob } from "../../workers/runner.js";
import { destinationOf, isFolder } from "./destination.js";
import { exportPuzzles } from "./export.js";
import { nameOfFile } from "./replays.js";

/** What of a design would not come back from its file. A drawing that is the only solution comes back by solving. */
function lostIn({ game, editing, path, format }: SaveRequest, puzzle: Puzzle, isUnique: boolean): string[] {
  const { design, kept } = editing;
  const content = formatsOf(game)
    .find(({ name }) => name === format)
    ?.write(puzzle);
  const [entry] = content === undefined ? [] : readPuzzles(Buffer.from(content), nameOfFile(path), [game]);
  if (!entry || entry instanceof Refusal) return ["a puzzle that can be opened again"];
  const back = abilityOf(game, "workbench").designOf(entry.puzzle);
  return [
    ...(haveSameClues(back, design) ? [] : ["all of the clues"]),
    ...(!design.picture || isUnique || `${back.picture}` === `${design.picture}` ? [] : ["the drawing"]),
    ...(design.name === kept.name || back.name === design.name ? [] : ["the name"]),
  ];
}

/** A file that keeps a puzzle's level gets it too, and a design with no name takes the file's. */
export async function saveDesign(request: SaveRequest): Promise<SaveResult> {
  const { game, editing, path, format, mayReplace } = request;
  const { design } = editing;
  if (within(path, () => isFolder(path))) throw new Refusal(`${path} is a folder; name a file`);
  const to = destinationOf({ format, out: path === "-" ? "./-" : path });
  const bare = abilityOf(game, "workbench").puzzleOf(
    design.name === UNTITLED ? { ...design, name: nameOfFile(path) } : design,
  );
  const appraisal = await runJob("appraise", { puzzle: bare, seconds: THINKING_TIME_LIMIT_S });
  const puzzle = { ...bare, difficulty: appraisal.difficulty, rating: appraisal.rating };
  const lost = lostIn(request, puzzle, appraisal.solutions === "one");
  if (!mayReplace && within(path, () => lstatSync(path, { throwIfNoEntry: false })))
    return { isTaken: true, isWhole: false, warnings: [] };
  const warnings: string[] = [];
  await exportPuzzles(game, [puzzle], 1, { ...to, appraisalOf: () => appraisal, warn: (text) => warnings.push(text) });
  if (lost.length > 0)
    warnings.unshift(
      `It does not hold ${listOf(lost, { joiner: "or" })}, so the edits are still unsaved; json holds it all.`,
    );
  return { isTaken: false, isWhole: lost.length === 0, warnings };
}
