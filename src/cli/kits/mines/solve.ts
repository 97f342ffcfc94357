import type { BoardStyle } from "../../../games/board-style.js";
import { placeOf, toRows } from "../../../games/grid.js";
import { analyse } from "../../../games/mines/analyse.js";
import { autoplay } from "../../../games/mines/autoplay.js";
import { coach } from "../../../games/mines/coach.js";
import { drawCells } from "../../../games/mines/formats/board.js";
import { cellName } from "../../../games/mines/labels.js";
import {
  type Layout,
  type MinesFile,
  type MinesView,
  type Position,
  positionView,
} from "../../../games/mines/puzzle.js";
import { Refusal } from "../../../games/refusal.js";
import { percent, plural } from "../../../games/words.js";
import type { Solution, SolveOptions } from "../kit.js";

/** The board, with each covered cell's chance of a mine in its place. */
export const drawOdds = (view: MinesView, odds: readonly (number | null)[], styles?: BoardStyle): string =>
  drawCells(
    { ...view, cells: odds.map((risk, cell) => (risk === null ? view.cells[cell] : percent(risk, 0))) },
    styles,
  );

function solvePosition(position: Position, { explain, deadline }: SolveOptions): Solution {
  const view = positionView(position);
  const analysis = analyse(view, deadline);
  const best = analysis?.best();
  const hint = explain && best ? coach.advise("hint", { view, changedAt: new Map(), deadline }).text : undefined;
  return {
    json: {
      probabilities: analysis ? toRows(analysis.risks, view.width) : null,
      best: best ? placeOf(view, best.cell) : null,
      timedOut: !analysis,
      hint,
    },
    text() {
      if (!analysis) return "too tangled to finish in time, so no odds are given\n";
      const advice = !best
        ? "only mines are left"
        : best.risk === 0
          ? `${cellName(view, best.cell)} is safe`
          : `the best guess is ${cellName(view, best.cell)}, with a risk of ${percent(best.risk)}`;
      return `${advice}\n\n${drawOdds(view, analysis.risks)}${hint ? `\n${hint}\n` : ""}`;
    },
    commands() {
      throw new Refusal("a position does not say where the mines are, so there is no play to record");
    },
  };
}

function solveLayout(layout: Layout, { deadline }: SolveOptions): Solution {
  const { won, guesses, timedOut, commands } = autoplay(layout, deadline);
  const result = timedOut ? "timed out, so this is incomplete, after" : won ? "won with" : "lost after";
  return {
    json: { won: timedOut ? null : won, guesses, timedOut },
    text: () => `${result} ${guesses === 0 ? "no guess" : plural(guesses, "guess", "guesses")}\n`,
    commands,
  };
}

export const solveMines = (puzzle: MinesFile, options: SolveOptions): Solution =>
  "layout" in puzzle ? solveLayout(puzzle, options) : solvePosition(puzzle, options);
