import type { BoardStyle } from "../../common/board-style.js";
import { placeOf, toRows } from "../../common/grid.js";
import { drawCells } from "../../common/lettered-grid.js";
import { refuse } from "../../common/lines.js";
import { percent, plural } from "../../common/words.js";
import type { SolveOptions, SolveReport } from "../../contract/solve-report.js";
import { explanationJson, explanationText } from "../../contract/solve-report.js";
import { cellName } from "../rules/labels.js";
import {
  dimensionsOf,
  isOpen,
  type Layout,
  type MinesFile,
  type MinesView,
  type Position,
  positionView,
} from "../rules/puzzle.js";
import type { Examination } from "../solver/analyse.js";
import { examine, WHY_NO_ODDS } from "../solver/analyse.js";
import { autoplay } from "./autoplay.js";
import { coach } from "./coach.js";
import { explain } from "./explain.js";

/** The board, with each covered cell's chance of a mine in its place. */
export const drawOdds = (view: MinesView, odds: readonly (number | null)[], styles?: BoardStyle): string =>
  drawCells(
    { ...view, cells: odds.map((risk, cell) => (risk === null ? view.cells[cell] : percent(risk, 0))) },
    styles,
  );

/** A safe cell or the best guess, and under it the board with every figure that is known. */
function positionText(view: MinesView, found: Examination): string {
  if ("risks" in found) {
    const best = found.best();
    const name = best && cellName(view, best.cell);
    const advice = best?.risk ? `the best guess is ${name}, with a risk of ${percent(best.risk)}` : `${name} is safe`;
    return `${best ? advice : "only mines are left"}\n\n${drawOdds(view, found.risks)}`;
  }
  const { lacks, safe, mines } = found;
  const risks = view.cells.map((): number | null => null);
  for (const cell of safe) risks[cell] = 0;
  for (const cell of mines) risks[cell] = 1;
  const advice = safe.length > 0 ? `${cellName(view, safe[0])} is safe` : "no cell was proved safe";
  const proved = `${plural(safe.length, "safe cell")} and ${plural(mines.length, "mine")}`;
  const isRest = view.cells.some((glyph, cell) => !isOpen(glyph) && risks[cell] === null);
  const rest = isRest ? ` The rest have no figure: ${WHY_NO_ODDS[lacks]}.` : "";
  return `${advice}\n\n${drawOdds(view, risks)}\nProved: ${proved}.${rest}\n`;
}

function reportPosition(position: Position, { explain: explains, deadline }: SolveOptions): SolveReport {
  const view = positionView(position);
  const found = examine(view, deadline);
  const placesOf = (cells: readonly number[]) => cells.map((cell) => placeOf(view, cell));
  const cell = "risks" in found ? found.best()?.cell : found.safe.at(0);
  const best = cell === undefined ? null : placeOf(view, cell);
  const hint = explains && best ? coach.advise("hint", { view, changedAt: new Map(), deadline }).text : undefined;
  const proved = { safe: placesOf(found.safe), mines: placesOf(found.mines) };
  return {
    json:
      "risks" in found
        ? { probabilities: toRows(found.risks, view.width), best, timedOut: false, hint }
        : { probabilities: null, best, timedOut: found.lacks === "time", lacks: found.lacks, proved, hint },
    text: () => `${positionText(view, found)}${hint ? `\n${hint}\n` : ""}`,
    commands: () => refuse("a position does not say where the mines are, so there is no play to record"),
  };
}

function reportLayout(layout: Layout, { deadline }: SolveOptions): SolveReport {
  const { won, guesses, timedOut, commands } = autoplay(layout, deadline);
  const result = timedOut ? "timed out, so this is incomplete, after" : won ? "won with" : "lost after";
  return {
    won: timedOut ? null : won,
    json: { won: timedOut ? null : won, guesses, timedOut },
    text: () => `${result} ${guesses === 0 ? "no guess" : plural(guesses, "guess", "guesses")}\n`,
    commands,
  };
}

export function reportMines(puzzle: MinesFile, options: SolveOptions): SolveReport {
  const report = "layout" in puzzle ? reportLayout(puzzle, options) : reportPosition(puzzle, options);
  if (!options.explain) return report;
  const explanation = explain(puzzle, options.deadline);
  const size = "layout" in puzzle ? dimensionsOf(puzzle) : positionView(puzzle);
  const isCut = options.deadline();
  return {
    ...report,
    json: { ...report.json, ...(isCut && { timedOut: true }), ...explanationJson(size, explanation) },
    text: () =>
      `${report.text()}${explanationText(explanation)}${isCut ? "\nTime ran out, so the steps may stop short.\n" : ""}`,
  };
}
