import type { BoardStyle } from "../../common/board-style.js";
import { placeOf, toRows } from "../../common/grid.js";
import { drawCells } from "../../common/lettered-grid.js";
import { Refusal } from "../../common/refusal.js";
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
import { type Analysis, type Certainties, examine, WHY_NO_ODDS } from "../solver/analyse.js";
import { autoplay } from "./autoplay.js";
import { coach } from "./coach.js";
import { explain } from "./explain.js";

/** The board, with each covered cell's chance of a mine in its place. */
export const drawOdds = (view: MinesView, odds: readonly (number | null)[], styles?: BoardStyle): string =>
  drawCells(
    { ...view, cells: odds.map((risk, cell) => (risk === null ? view.cells[cell] : percent(risk, 0))) },
    styles,
  );

interface PositionReport extends Pick<SolveReport, "text"> {
  readonly json: { readonly best: readonly number[] | null; readonly [field: string]: unknown };
}

function withOdds(view: MinesView, analysis: Analysis): PositionReport {
  const best = analysis.best();
  return {
    json: {
      probabilities: toRows(analysis.risks, view.width),
      best: best ? placeOf(view, best.cell) : null,
      timedOut: false,
    },
    text() {
      const advice = !best
        ? "only mines are left"
        : best.risk === 0
          ? `${cellName(view, best.cell)} is safe`
          : `the best guess is ${cellName(view, best.cell)}, with a risk of ${percent(best.risk)}`;
      return `${advice}\n\n${drawOdds(view, analysis.risks)}`;
    },
  };
}

function withoutOdds(view: MinesView, { lacks, safe, mines }: Certainties): PositionReport {
  const placesOf = (cells: readonly number[]) => cells.map((cell) => placeOf(view, cell));
  return {
    json: {
      probabilities: null,
      best: placesOf(safe)[0] ?? null,
      timedOut: lacks === "time",
      lacks,
      proved: { safe: placesOf(safe), mines: placesOf(mines) },
    },
    text() {
      const risks = view.cells.map((): number | null => null);
      for (const cell of safe) risks[cell] = 0;
      for (const cell of mines) risks[cell] = 1;
      const advice = safe.length > 0 ? `${cellName(view, safe[0])} is safe` : "no cell was proved safe";
      const proved = `${plural(safe.length, "safe cell")} and ${plural(mines.length, "mine")}`;
      const isRest = view.cells.some((glyph, cell) => !isOpen(glyph) && risks[cell] === null);
      const rest = isRest ? ` The rest have no figure: ${WHY_NO_ODDS[lacks]}.` : "";
      return `${advice}\n\n${drawOdds(view, risks)}\nProved: ${proved}.${rest}\n`;
    },
  };
}

function reportPosition(position: Position, { explain: explains, deadline }: SolveOptions): SolveReport {
  const view = positionView(position);
  const found = examine(view, deadline);
  const report = "lacks" in found ? withoutOdds(view, found) : withOdds(view, found);
  const hint =
    explains && report.json.best ? coach.advise("hint", { view, changedAt: new Map(), deadline }).text : undefined;
  return {
    json: { ...report.json, hint },
    text: () => `${report.text()}${hint ? `\n${hint}\n` : ""}`,
    commands() {
      throw new Refusal("a position does not say where the mines are, so there is no play to record");
    },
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
    json: {
      ...report.json,
      ...(isCut && { timedOut: true }),
      ...explanationJson(size, explanation),
    },
    text: () =>
      `${report.text()}${explanationText(explanation)}${isCut ? "\nTime ran out, so the steps may stop short.\n" : ""}`,
  };
}
