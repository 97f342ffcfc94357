import { type Play, viewOf } from "../../../events/play/play.js";
import type { BoardStyle } from "../../../games/common/board-style.js";
import type { Advice } from "../../../games/contract/coach.js";
import type { Order } from "../../../games/contract/setter.js";
import { levelNamed } from "../../../games/contract/technique.js";
import { drawOdds, reportMines } from "../../../games/mines/coach/report.js";
import { drawBoard } from "../../../games/mines/formats/board.js";
import { tathamId } from "../../../games/mines/formats/tatham.js";
import { mines } from "../../../games/mines/index.js";
import { cellName } from "../../../games/mines/rules/labels.js";
import { playedPuzzle } from "../../../games/mines/rules/layout.js";
import { EXPLODED, type MinesPuzzle, type MinesView } from "../../../games/mines/rules/puzzle.js";
import type { MinesTypes } from "../../../games/mines/rules/types.js";
import { minesPrompts } from "../../../machines/prompts/mines.js";
import type { Kit } from "../kit.js";
import { controls, glyphStyle } from "./controls.js";

function ending(play: Play<MinesTypes>): string {
  const view = viewOf(play);
  const hit = view.cells.indexOf(EXPLODED);
  return play.status === "won" ? "You win!" : hit < 0 ? "Oh no..." : `Boom! ${cellName(view, hit)} was a mine.`;
}

function orderLike(puzzle: MinesPuzzle): Order {
  const { size, level } = mines.rules.category(puzzle);
  const difficulty = levelNamed(puzzle.difficulty);
  return { size, difficulty, random: level === "random", pencil: "board" in puzzle };
}

function share({ board }: Play<MinesTypes>): string | undefined {
  const puzzle = playedPuzzle(board);
  return puzzle && !("board" in puzzle) ? tathamId(puzzle) : undefined;
}

export const minesKit: Kit<MinesTypes> = {
  game: mines,
  prompts: minesPrompts,
  typedAnswers: `U B3 says that B3 is safe to uncover, and F B3 that it is a mine.
* is a covered cell, F a flag, and S a cell that is known to be safe.`,
  drawBoard,
  drawAdvice: (view: MinesView, { odds }: Advice, styles: BoardStyle) =>
    odds ? `\n${drawOdds(view, odds, styles)}\n` : "",
  glyphStyle,
  ending,
  share,
  played: playedPuzzle,
  orderLike,
  asksInitials: false,
  controls,
  solve: reportMines,
  illustrator: async () => (await import("../../../games/mines/look/print.js")).illustrator,
};
