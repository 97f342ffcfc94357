import type { Editing } from "../../events/edit/editing.js";
import { haveSameClues } from "../../events/edit/editing.js";
import { workbenchOf } from "../../events/edit/log.js";
import { attempt, Refusal } from "../../games/common/refusal.js";
import { toSvg } from "../../games/common/svg.js";
import { listOf, safeName } from "../../games/common/words.js";
import type { Appraisal } from "../../games/contract/appraisal.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Grade } from "../../games/contract/grade.js";
import type { Puzzle } from "../../games/contract/types.js";
import type { Design } from "../../games/contract/workbench.js";
import { UNTITLED } from "../../games/contract/workbench.js";
import { PDF, SVG } from "../../games/reading/file-kinds.js";
import { formatsOf, readPuzzles } from "../../games/reading/read.js";
import type { SaveRequest, SaveResult, SaveTarget } from "../../machines/editor/context.js";
import { THINKING_TIME_LIMIT_S } from "../../machines/work.js";
import type { Runner } from "../ports.js";
/** Where a shell puts the designs that are saved. */
export interface DesignFiles {
  /** Throws a Refusal if it cannot. A download is only `offered`, since a page never learns what became of it. */
  write(target: SaveTarget, bytes: Uint8Array, mayReplace: boolean): Promise<"written" | "offered" | "taken">;
  /** Without it, there is no PDF. */
  pdfOf?(puzzle: Puzzle, appraisal: Appraisal): Promise<{ bytes: Uint8Array; warnings: readonly string[] }>;
  /** What to say when the editor is left with edits that are not saved. */
  readonly keptNote?: string;
}

const stemOfPath = (path: string) => safeName(path.replace(/^.*[\\/]|(?<=[^\\/])\.[^.\\/]*$/g, ""));

/** The design in a file, if that is all of the file: saving it again would lose nothing but a grade, which is worked out afresh. */
export function wholeDesignIn(game: Game, path: string, bytes: Uint8Array): Design | undefined {
  const [entry] = readPuzzles(bytes, stemOfPath(path), [game]);
  if (entry instanceof Refusal || !entry.isWhole) return undefined;
  const { designOf, puzzleOf } = abilityOf(game, "workbench");
  const design = designOf(entry.puzzle);
  const { difficulty, rating, ...fields } = entry.puzzle as Puzzle & Partial<Grade>;
  const again = attempt(() => ({ ...puzzleOf(design) }) as Record<string, unknown>);
  if (again instanceof Refusal) return undefined;
  const isKept = ([key, value]: [string, unknown]) => JSON.stringify(value) === JSON.stringify(again[key]);
  return Object.entries(fields).every(isKept) ? design : undefined;
}

/** What of a design would not come back from its file. An answer that is the only solution comes back by solving. */
function lostIn(inFile: Design | undefined, { design, kept }: Editing, { solutions }: Appraisal): string[] {
  if (!inFile) return ["a puzzle that can be opened again"];
  return [
    ...(haveSameClues(inFile, design) ? [] : ["all of the clues"]),
    ...(!design.answer || solutions === "one" || `${inFile.answer}` === `${design.answer}` ? [] : ["the drawing"]),
    ...(design.name === kept.name || inFile.name === design.name ? [] : ["the name"]),
  ];
}

async function contentOf(game: Game, puzzle: Puzzle, appraisal: Appraisal, name: string, { pdfOf }: DesignFiles) {
  if (name === PDF && pdfOf) return pdfOf(puzzle, appraisal);
  const format = formatsOf(game).find((each) => each.name === name);
  const drawn = async () => (await abilityOf(game, "illustrator")()).drawPuzzle(puzzle)[0];
  const content = format ? format.write(puzzle) : toSvg(await drawn(), `${game.title}: ${puzzle.name}`);
  const omitted = format?.omits?.(puzzle);
  return {
    bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
    warnings: omitted ? [`the ${name} format cannot hold ${omitted}, so that is left out`] : [],
  };
}

/** A file that keeps a puzzle's level gets it too, and a design with no name takes the file's. */
export async function saveDesign(request: SaveRequest, runner: Runner, files: DesignFiles): Promise<SaveResult> {
  const { editing, path, format, mayReplace } = request;
  const [game, workbench, stem] = [gameCalled(request.game), workbenchOf(request), stemOfPath(path)];
  const bare = workbench.puzzleOf(
    editing.design.name === UNTITLED ? { ...editing.design, name: stem } : editing.design,
  );
  const appraisal = await runner("appraise", { puzzle: bare, seconds: THINKING_TIME_LIMIT_S });
  const puzzle = { ...bare, difficulty: appraisal.difficulty, rating: appraisal.rating };
  const { bytes, warnings } = await contentOf(game, puzzle, appraisal, format, files);
  const outcome = await files.write({ path, format }, bytes, mayReplace);
  if (outcome === "taken") return { isTaken: true };

  const [entry] = format === PDF || format === SVG ? [] : readPuzzles(bytes, stem, [game]);
  const inFile = entry && !(entry instanceof Refusal) ? workbench.designOf(entry.puzzle) : undefined;
  const lost = lostIn(inFile, editing, appraisal);
  const [done, unsaved] = outcome === "written" ? ["Wrote", ", so the edits are still unsaved"] : ["Downloaded", ""];
  const message = [
    `${done} ${path}.`,
    ...(lost.length > 0 ? [`It does not hold ${listOf(lost, { joiner: "or" })}${unsaved}; json holds it all.`] : []),
    ...warnings.map((warning) => `Warning: ${warning}.`),
  ].join(" ");
  return { message, inFile: lost.length === 0 && outcome === "written" ? inFile : undefined };
}
